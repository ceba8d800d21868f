/** Whether an estimate rests on a row or a few. The model is fitted again without each suspect. */
import { figure, percent } from '../../words/format';
import { contrastOf } from '../design/matrix';
import { fitCost } from '../design/size';
import { isOwnTerm, type Regressor, type StudyTerm } from '../design/terms';
import { labelOf, mainEffects } from '../design/values';
import { standardErrorOf } from '../estimate/effects';
import { testOfTerm } from '../estimate/table';
import { applyContrast } from '../fit/algebra';
import { type Fitted, fromRefit, methodOf } from '../fit/fit';
import { Tester } from '../fit/tests';
import { columnNamed, partOf, type Study, type StudyInput } from '../study';
import type { CheckOf, Influence, SheetRow } from './result';
import { pullingRows, type Suspect, wildRows } from './suspects';
import { influenceWords, strayWords } from './words';

/** For all refits together. The first suspect with a wild value gets one at any cost. */
const MOST_COST = 4e9;
/** Rows carry an estimate that moves by so many standard errors without them, */
const MOST_SHIFT = 1.5;
/** and by so many times what chance would do, given their share of the information. */
const MOST_BY_CHANCE = 3;
/** So do wild values that hold this share of it. */
const MOST_SHARE = 0.9;

type Files = StudyInput['files'];

function sheetRow(files: Files, index: number, value: string | null): SheetRow {
  let [file, offset] = [0, index];
  while (offset >= files[file].rowNumbers.length) offset -= files[file++].rowNumbers.length;
  return {
    index,
    row: files[file].rowNumbers[offset],
    file: files.length > 1 ? files[file].fileName : null,
    value,
  };
}

function sheetRows(study: Study, { positions }: Suspect, term: StudyTerm, files: Files): SheetRow[] {
  const column = term.column && columnNamed(study, term.name);
  const valueAt = (row: number) =>
    column &&
    labelOf(term, column.kind === 'category' ? column.levels[column.codes[row]] : column.values[row]);
  return positions.map((at) => study.rows[at]).map((row) => sheetRow(files, row, valueAt(row)));
}

function lineFigures({ likelihood, estimate, covariance }: Fitted, regressor: Regressor, equation: number) {
  const contrast = contrastOf(likelihood.matrix, regressor, equation);
  return {
    estimate: applyContrast(contrast, estimate.weights),
    standardError: standardErrorOf(covariance, contrast),
    variance: standardErrorOf(estimate.covariance, contrast) ** 2,
  };
}

function compared(whole: Fitted, without: Fitted, suspect: Suspect, files: Files): Influence | null {
  const { regressors, equations } = whole.likelihood.matrix;
  // Without a value's only row, the other lines mean something else.
  if (without.likelihood.matrix.regressors.length < regressors.length) return null;
  const carried = regressors
    .flatMap((regressor) =>
      Array.from({ length: equations }, (_, equation) => {
        const [before, after] = [whole, without].map((fitted) => lineFigures(fitted, regressor, equation));
        const shift = Math.abs(before.estimate - after.estimate) / after.standardError;
        const share = Math.max(0, 1 - before.variance / after.variance);
        const isWild = suspect.column !== null && isOwnTerm(regressor.term, suspect.column);
        return { term: regressor.term, shift, share, isWild };
      }),
    )
    .filter(
      ({ shift, share, isWild }) =>
        shift > Math.max(MOST_SHIFT, MOST_BY_CHANCE * Math.sqrt(share)) || (isWild && share > MOST_SHARE),
    )
    .sort((a, b) => Number(b.isWild) - Number(a.isWild) || b.shift - a.shift);
  if (carried.length === 0) return null;

  const [{ shift, share, term: moved }] = carried;
  const term = mainEffects(regressors).find(({ name }) => isOwnTerm(moved, name)) ?? moved;
  const { chiSquare, df, p } = testOfTerm(without, new Tester(without), term);
  return {
    rows: sheetRows(whole.study, suspect, term, files),
    column: term.name,
    shift,
    share,
    without: { chiSquare, df, p },
  };
}

function sizeWords({ rows, shift, share }: Influence): string {
  const [them, they] = rows.length > 1 ? ['them', 'They hold'] : ['it', 'That row holds'];
  return shift > MOST_SHIFT
    ? `Without ${them}, the estimate moves by ${figure(shift, 2)} standard errors.`
    : `${they} ${percent(share)} of all that is known of it.`;
}

export function influence(fitted: Fitted, files: Files): CheckOf<'influence'> {
  const { study, likelihood } = fitted;
  const { regressors } = likelihood.matrix;
  const wild = wildRows(fitted);
  const affordable = Math.floor(MOST_COST / fitCost(study, regressors, methodOf(fitted)));
  const suspects = [...wild, ...pullingRows(fitted)];
  const tried = suspects.slice(0, Math.max(affordable, Math.min(1, wild.length)));
  const found: Influence[] = [];
  const named = new Set<number>();
  for (const suspect of tried) {
    if (suspect.column === null && named.has(suspect.positions[0])) continue;
    const dropped = new Set(suspect.positions);
    const rest = partOf(
      study,
      study.rows.map((_, at) => at).filter((at) => !dropped.has(at)),
    );
    const one =
      rest &&
      fromRefit(likelihood.workspace, rest, regressors, (without) =>
        compared(fitted, without, suspect, files),
      );
    if (!one) continue;
    found.push(one);
    for (const at of dropped) named.add(at);
  }

  const strays = wild
    .filter(({ isStray, positions }) => isStray && !named.has(positions[0]))
    .flatMap((suspect) =>
      mainEffects(regressors)
        .filter((term) => term.name === suspect.column)
        .map((term) => ({ column: term.name, rows: sheetRows(study, suspect, term, files) })),
    );
  const figures = { name: 'influence' as const, found, strays };
  const allTried = tried.length === suspects.length;
  if (found.length + strays.length > 0) {
    const message = [
      ...found.map((one) => `${influenceWords(one)} ${sizeWords(one)}`),
      ...strays.map(strayWords),
      ...(found.length === 0 && allTried ? ['No odds ratio rests on that.'] : []),
      'Look for a slip of the keys, and say so in your write-up if you leave a row out.',
    ].join(' ');
    const rows = new Set([...found, ...strays].flatMap((one) => one.rows.map(({ index }) => index)));
    return { ...figures, verdict: 'concern', message, mends: [{ action: 'leave-out', rows: [...rows] }] };
  }
  if (allTried)
    return { ...figures, verdict: 'fine', message: 'No estimate rests on a single row.', mends: [] };
  const message =
    'The model is too large to be fitted again without each unusual row, so one could still carry an estimate.';
  return { ...figures, verdict: 'not-run', message, mends: [{ action: 'choose-columns' }] };
}
