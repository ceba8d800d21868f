/** What a table costs, in multiplications, and what to untick when that is too much. */
import { Problem } from '../../problem';
import { count, listed, plural, quoted } from '../../words/format';
import { informationCost } from '../fit/pair-sums';
import type { Study } from './study';
import type { Term } from './terms';

const MOST_ESTIMATES = 2000;
/** For one step. Maximum likelihood needs a few exact ones, Firth's fit dozens. */
const MOST_COST = { 'maximum-likelihood': 3e10, firth: 3e9 };

/** One information matrix and its inverse. */
export function stepCost({ weights, outcome }: Study, columns: number, lines: number): number {
  const equations = outcome.levels.length - 1;
  return informationCost(weights.length, columns + 1, equations) + ((lines + 1) * equations) ** 3 / 2;
}

/** Refuses a table that is too large. `because` is a sentence that goes first. */
export function requireComputable(
  study: Study,
  terms: Term[],
  method: keyof typeof MOST_COST,
  because = '',
): void {
  const rows = study.weights.length;
  const equations = study.outcome.levels.length - 1;
  const linesOf = new Map<string, number>();
  for (const { predictor } of terms) linesOf.set(predictor.name, (linesOf.get(predictor.name) ?? 0) + 1);
  const fits = (columns: number, lines: number) =>
    lines < rows &&
    (lines + 1) * equations <= MOST_ESTIMATES &&
    stepCost(study, columns, lines) <= MOST_COST[method];

  const largestLast = [...linesOf].sort(([, a], [, b]) => a - b);
  const unticked: string[] = [];
  let lines = terms.length;
  while (!fits(largestLast.length, lines)) {
    const largest = largestLast.pop();
    if (!largest) break;
    const [name, own] = largest;
    lines -= own;
    unticked.push(own > 1 ? `${quoted(name)} (${count(own + 1)} values)` : quoted(name));
  }
  if (unticked.length === 0) return;

  const size = `${plural((terms.length + 1) * equations, 'estimate')} from ${plural(rows, 'complete row')}`;
  const trouble =
    terms.length < rows ? 'which is too large to compute' : 'which is more than so few rows can give';
  const merge = equations > 1 ? ` Merging some of the ${count(equations + 1)} categories also helps.` : '';
  const advice =
    largestLast.length === 0
      ? 'Tick only a column or two with few values, or merge rare values,'
      : `Untick ${unticked.length > 5 ? `${plural(unticked.length, 'column')}, such as ${listed(unticked.slice(0, 3))},` : listed(unticked)}`;
  const message = `The statistical table would hold ${size}, ${trouble}. ${advice} and fit again.${merge}`;
  throw new Problem('table-too-large', `${because} ${message}`.trim());
}
