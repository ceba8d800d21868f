/**
 * Finds aliased regressors: those that earlier ones already say. Going through them in order, a Cholesky factor of
 * their cross products gives the share of each one's variance that the earlier ones leave unexplained.
 */
import type { Workspace } from '../../kernel/workspace';
import type { Note } from '../../note';
import { capitalised, listed, quoted } from '../../words/format';
import { crossProducts } from '../fit/multinomial';
import { constantNote } from '../notes';
import type { StudyMatrix } from './matrix';
import type { Overlaps } from './residualise';
import { isDense, type Regressor, type StudyTerm, termsOf } from './terms';

/** Below this share, what is left is rounding. */
const REPEATED = 1e-11;
/** Below this share (a variance inflation factor of 100), a regressor's own effect is hard to tell from the others'. */
const NEARLY_REPEATED = 0.01;
/** A variance below this share of the mean square is the rounding of a constant. */
const CONSTANT = 1e-14;

/** The regressors kept so far, each with its row of the Cholesky factor. Null is the intercept. */
type Kept = { regressor: Regressor | null; row: number[] }[];
type Product = (a: Regressor | null, b: Regressor | null) => number;

function productsOf(workspace: Workspace, matrix: StudyMatrix): Product {
  const products = crossProducts(workspace, matrix);
  const { featureOf, features } = matrix;
  const feature = (regressor: Regressor | null) => (regressor && featureOf.get(regressor)) ?? 0;
  return (a, b) => products[feature(a) * features + feature(b)];
}

/** The row that a regressor would add to the factor, short of its diagonal, and the sums of squares that it gives. */
function regress(regressor: Regressor, kept: Kept, product: Product) {
  const row: number[] = [];
  for (const [at, earlier] of kept.entries()) {
    let sum = product(regressor, earlier.regressor);
    for (let before = 0; before < at; before++) sum -= row[before] * earlier.row[before];
    row.push(sum / earlier.row[at]);
  }
  const squares = product(regressor, regressor);
  const variance = squares - row[0] ** 2;
  const residual = row.reduce((left, part) => left - part * part, squares);
  return { row, variance, residual, constant: variance <= CONSTANT * squares };
}

/** The least-squares coefficients on the kept regressors, by back substitution. */
function coefficientsOn(kept: Kept, row: number[]): [Regressor | null, number][] {
  const solved = [...row];
  for (let at = kept.length - 1; at >= 0; at--) {
    solved[at] /= kept[at].row[at];
    for (let before = 0; before < at; before++) solved[before] -= solved[at] * kept[at].row[before];
  }
  return kept.map(({ regressor }, at) => [regressor, solved[at]]);
}

/** The terms that a repeated regressor follows from. */
function sourcesOf(kept: Kept, row: number[], variance: number, product: Product): StudyTerm[] {
  const sources = coefficientsOn(kept, row).flatMap(([other, amount]) =>
    other && amount ** 2 * product(other, other) > 1e-8 * variance ? other : [],
  );
  return termsOf(sources);
}

/** A factor that holds all of an earlier term, as towns hold regions, would leave that one's lines meaningless. */
function holdsAnother(repeated: Map<Regressor, StudyTerm[]>, kept: Kept): boolean {
  const soleSources = [...repeated.values()].filter((sources) => sources.length === 1).flat();
  return soleSources.some((source) => {
    const lines = kept.filter(({ regressor }) => regressor?.term === source);
    return soleSources.filter((each) => each === source).length >= lines.length;
  });
}

function repeatNote(term: StudyTerm, repeated: Map<Regressor, StudyTerm[]>, whole: boolean): Note {
  const { name: column, phrase } = term;
  const sources = listed([...new Set([...repeated.values()].flat())].map((source) => source.phrase));
  if (whole && !sources) return constantNote(column, phrase);
  if (whole) {
    const message = `${capitalised(phrase)} repeats ${sources}, so it is left out of the table. To see it instead, untick what it repeats.`;
    return { code: 'repeated-column', message, column };
  }
  const features = listed([...repeated.keys()].map(({ name }) => quoted(name ?? column)));
  const subject = isDense(term) ? `In ${phrase}, ${features}` : `Whether ${phrase} is ${features}`;
  const verb = isDense(term) && repeated.size > 1 ? 'follow' : 'follows';
  const message = `${subject} ${verb} from ${sources || 'the rest of it'}, so the table has no line for that.`;
  return { code: 'repeated-value', message, column };
}

function overlapNote(terms: StudyTerm[]): Note {
  const names = listed(terms.map(({ phrase }) => phrase));
  const message = `Other columns all but repeat ${names}. Such columns get wide intervals and large opposite estimates, so read their lines with care.`;
  return { code: 'nearly-repeated', message };
}

export function withoutRepeats(workspace: Workspace, matrix: StudyMatrix) {
  const all = matrix.regressors;
  const product = productsOf(workspace, matrix);
  const kept: Kept = [{ regressor: null, row: [Math.sqrt(product(null, null))] }];
  const overlaps: Overlaps = new Map();
  const notes: Note[] = [];
  for (const term of termsOf(all)) {
    const start = kept.length;
    const repeated = new Map<Regressor, StudyTerm[]>();
    for (const regressor of all.filter((each) => each.term === term)) {
      const { row, variance, residual, constant } = regress(regressor, kept, product);
      if (constant || residual < REPEATED * variance) {
        const sources = constant ? [] : sourcesOf(kept, row, variance, product);
        repeated.set(
          regressor,
          sources.filter((source) => source !== term),
        );
        continue;
      }
      if (isDense(term) && residual < NEARLY_REPEATED * variance)
        overlaps.set(regressor, coefficientsOn(kept, row));
      kept.push({ regressor, row: [...row, Math.sqrt(residual)] });
    }
    if (repeated.size === 0) continue;
    if (!isDense(term) && holdsAnother(repeated, kept)) kept.length = start;
    notes.push(repeatNote(term, repeated, kept.length === start));
  }
  // A curve or an interaction always resembles its own columns, and no harm comes of it.
  const overlapping = termsOf([...overlaps.keys()]).filter(({ column }) => column);
  if (overlapping.length > 0) notes.push(overlapNote(overlapping));
  return { regressors: kept.flatMap(({ regressor }) => regressor ?? []), overlaps, notes };
}
