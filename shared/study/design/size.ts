/** What a table costs, in multiplications, and what to untick when that is too much. */
import { Problem } from '../../problem';
import { sum } from '../../sum';
import { shapeOf } from '../../terms/shapes';
import { count, listed, plural } from '../../words/format';
import { informationCost } from '../fit/pair-sums';
import type { Method } from '../result';
import { equationCount, type Study } from '../study';
import type { Regressor, StudyTerm } from './terms';

const MOST_ESTIMATES = 2000;
/** For one step. Maximum likelihood needs a few exact ones, Firth's fit dozens. */
const MOST_COST = { 'maximum-likelihood': 3e10, firth: 3e8 };

/** With fewer observations than this for each estimate, the categories are all but sure to be separated. */
const FEWEST_EACH = 5;

/** Without the intercept. */
interface Size {
  lines: number;
  /** The features that one row holds. */
  held: number;
}

function termSizes(regressors: Regressor[]): (Size & { term: StudyTerm })[] {
  const linesOf = new Map<StudyTerm, number>();
  for (const { term } of regressors) linesOf.set(term, (linesOf.get(term) ?? 0) + 1);
  return [...linesOf].map(([term, lines]) => {
    const shape = shapeOf(term.learned);
    return { term, lines, held: shape.storage === 'codes' ? shape.slots(term.learned) : lines };
  });
}

export const sizeOf = (regressors: Regressor[]): Size => ({
  lines: regressors.length,
  held: sum(termSizes(regressors).map(({ held }) => held)),
});

/** One information matrix and its inverse. */
export function stepCost({ weights, response }: Study, { lines, held }: Size): number {
  const equations = equationCount(response);
  return informationCost(weights.length, held + 1, equations) + ((lines + 1) * equations) ** 3 / 2;
}

/** One gradient, and its product with a covariance. */
export function passCost({ weights, response }: Study, { lines, held }: Size): number {
  const equations = equationCount(response);
  return weights.length * (held + 1) * (equations + 1) + ((lines + 1) * equations) ** 2;
}

/** A whole fit. Each step also takes exponentials, and walks through the rows' margins. */
export function fitCost(study: Study, regressors: Regressor[], method: Method): number {
  const rowsCost = 50 * study.rows.length * study.response.levels.length;
  return (method === 'firth' ? 60 : 8) * (stepCost(study, sizeOf(regressors)) + rowsCost);
}

function isComputable(study: Study, size: Size, method: Method): boolean {
  const estimates = (size.lines + 1) * equationCount(study.response);
  const needsFirth = method === 'firth' || study.observations < FEWEST_EACH * estimates;
  return (
    size.lines < study.rows.length &&
    estimates <= MOST_ESTIMATES &&
    stepCost(study, size) <= MOST_COST[needsFirth ? 'firth' : method]
  );
}

/** The largest terms, in words, until the rest can be computed. */
function termsToDrop(study: Study, regressors: Regressor[], method: Method) {
  const largestFirst = termSizes(regressors)
    .sort((a, b) => a.lines - b.lines)
    .reverse();
  const left = sizeOf(regressors);
  const dropped: string[] = [];
  for (const { term, lines, held } of largestFirst) {
    if (isComputable(study, left, method)) break;
    left.lines -= lines;
    left.held -= held;
    const amount = term.baseline === null ? plural(lines, 'line') : plural(lines + 1, 'value');
    dropped.push(lines > 1 ? `${term.phrase} (${amount})` : term.phrase);
  }
  return { dropped, noneLeft: left.lines === 0 };
}

function adviceFor(dropped: string[], noneLeft: boolean): string {
  if (noneLeft) return 'Tick only a column or two with few values, or merge rare values';
  if (dropped.length <= 5) return `Untick ${listed(dropped)}`;
  return `Untick ${plural(dropped.length, 'column')}, such as ${listed(dropped.slice(0, 3))}`;
}

/** Refuses a table that is too large. `because` is a sentence that goes first. */
export function requireComputable(study: Study, regressors: Regressor[], method: Method, because = ''): void {
  const { dropped, noneLeft } = termsToDrop(study, regressors, method);
  if (dropped.length === 0) return;

  const rows = study.rows.length;
  const equations = equationCount(study.response);
  const size = `${plural((regressors.length + 1) * equations, 'estimate')} from ${plural(rows, 'complete row')}`;
  const trouble =
    regressors.length < rows ? 'which is too large to compute' : 'which is more than so few rows can give';
  const merge = equations > 1 ? ` Merging some of the ${count(equations + 1)} categories also helps.` : '';
  const message = `The model would hold ${size}, ${trouble}. ${adviceFor(dropped, noneLeft)}.${merge}`;
  throw new Problem('table-too-large', `${because} ${message}`.trim());
}
