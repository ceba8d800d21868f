/**
 * Finds terms that earlier terms already say. Going through them in order, a Cholesky factor of their cross
 * products gives the share of each one's variance that the earlier ones leave unexplained.
 */
import type { Workspace } from '../../kernel/workspace';
import type { Note } from '../../note';
import { listed, quoted } from '../../words/format';
import { designOf, type Overlaps } from './design';
import { Likelihood } from '../fit/likelihood';
import type { Predictor, Study } from './study';
import { predictorsOf, type Term } from './terms';

/** Below this share, what is left is rounding. */
const REPEATED = 1e-11;
/** Below this share (a variance inflation factor of 100), a term's own effect is hard to tell from the others'. */
const NEARLY_REPEATED = 0.01;

/** The terms kept so far, each with its row of the Cholesky factor. Null is the intercept. */
type Kept = { term: Term | null; row: number[] }[];
type Product = (a: Term | null, b: Term | null) => number;

function regress(term: Term, kept: Kept, product: Product) {
  const row: number[] = [];
  for (const [at, earlier] of kept.entries()) {
    let sum = product(term, earlier.term);
    for (let before = 0; before < at; before++) sum -= row[before] * earlier.row[before];
    row.push(sum / earlier.row[at]);
  }
  const variance = product(term, term) - row[0] ** 2;
  const rest = row.reduce((left, part) => left - part * part, product(term, term));
  const amounts = () => {
    const solved = [...row];
    for (let at = kept.length - 1; at >= 0; at--) {
      solved[at] /= kept[at].row[at];
      for (let before = 0; before < at; before++) solved[before] -= solved[at] * kept[at].row[before];
    }
    return kept.map(({ term: other }, at): [Term | null, number] => [other, solved[at]]);
  };
  const partners = () => {
    const matters = (other: Term, amount: number) => amount ** 2 * product(other, other) > 1e-8 * variance;
    const others = amounts().flatMap(([other, amount]) => (other && matters(other, amount) ? other : []));
    return predictorsOf(others).filter((predictor) => predictor !== term.predictor);
  };
  return { row: [...row, Math.sqrt(rest)], unexplained: rest / variance, amounts, partners };
}

function repeatNote(predictor: Predictor, repeated: Map<Term, Predictor[]>, whole: boolean): Note {
  const names = listed([...new Set([...repeated.values()].flat())].map(({ name }) => quoted(name)));
  const values = [...repeated.keys()].flatMap((term) =>
    'level' in term ? quoted(term.predictor.levels[term.level]) : [],
  );
  const column = quoted(predictor.name);
  const message = whole
    ? `${column} repeats ${names}, so it is left out of the table. To see it instead, untick what it repeats and fit again.`
    : `Whether ${column} is ${listed(values)} follows from ${names}, so the table has no line for that.`;
  return { code: whole ? 'repeated-column' : 'repeated-value', message, column: predictor.name };
}

function productsOf(workspace: Workspace, study: Study, terms: Term[]): Product {
  return workspace.scoped(() => {
    const design = { ...designOf(workspace, study, terms), equations: 1 };
    const products = new Likelihood(workspace, design).crossProducts();
    const { featureOf, features } = design;
    const feature = (term: Term | null) => (term && featureOf.get(term)) ?? 0;
    return (a, b) => products[feature(a) * features + feature(b)];
  });
}

export function withoutRepeats(workspace: Workspace, study: Study, all: Term[]) {
  const product = productsOf(workspace, study, all);
  const kept: Kept = [{ term: null, row: [Math.sqrt(product(null, null))] }];
  const overlaps: Overlaps = new Map();
  const notes: Note[] = [];
  const linesOf = (predictor: Predictor) => kept.filter(({ term }) => term?.predictor === predictor).length;
  for (const predictor of predictorsOf(all)) {
    const start = kept.length;
    const repeated = new Map<Term, Predictor[]>();
    for (const term of all.filter((each) => each.predictor === predictor)) {
      const { row, unexplained, amounts, partners } = regress(term, kept, product);
      if (unexplained < REPEATED) {
        repeated.set(term, partners());
        continue;
      }
      if (unexplained < NEARLY_REPEATED && !('level' in term)) overlaps.set(term, amounts());
      kept.push({ term, row });
    }
    if (repeated.size === 0) continue;
    // A column that holds all of an earlier one, as towns hold regions, would leave that one's lines meaningless.
    const alone = [...repeated.values()].filter((partners) => partners.length === 1).flat();
    const holdsAnother = alone.some(
      (other) => alone.filter((each) => each === other).length >= linesOf(other),
    );
    if (holdsAnother) kept.length = start;
    notes.push(repeatNote(predictor, repeated, kept.length === start));
  }
  if (overlaps.size > 0) {
    const names = listed([...overlaps.keys()].map(({ predictor }) => quoted(predictor.name)));
    const message = `Other columns all but repeat ${names}. Such columns get wide intervals and large opposite estimates, so read their lines with care.`;
    notes.push({ code: 'nearly-repeated', message });
  }
  return { terms: kept.flatMap(({ term }) => term ?? []), overlaps, notes };
}
