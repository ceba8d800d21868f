/** The automatic model's first terms: the plain ones, with lines that are flat outside the usual range of values. */
import type { ValueColumn } from '../../table/column';
import { repeatsIn } from '../../terms/axis';
import type { Design } from '../../terms/design';
import { columnFinder } from '../../terms/matrix';
import type { Learning } from '../../terms/shape';
import type { Term } from '../../terms/shapes';
import type { Straight } from '../../terms/straight';
import { isNumeric, type NumberSummary, summariseNumber } from '../../terms/summary';

const MOST_SORTED = 2000;
/** The bulk of the values lacks this share at each end, and at least one value. */
const TAIL = 0.05;
/** A value is wild if it lies more than so many widths of the bulk outside it. */
const FENCE = 2;

/** Values that equal the median are left out, since a column that is mostly 0 would otherwise have no bulk. */
function fencesOf({ values }: ValueColumn, { median }: NumberSummary, rows: Int32Array): [number, number] {
  const stride = Math.ceil(rows.length / MOST_SORTED);
  const others: number[] = [];
  for (let at = 0; at < rows.length; at += stride)
    if (Math.abs(values[rows[at]] - median) > 0) others.push(values[rows[at]]);
  if (others.length < 3) return [-Infinity, Infinity];
  const sorted = Float64Array.from(others).sort();
  const cut = Math.ceil(TAIL * (sorted.length - 1));
  const low = Math.min(median, sorted[cut]);
  const high = Math.max(median, sorted[sorted.length - 1 - cut]);
  return low < high ? [low - FENCE * (high - low), high + FENCE * (high - low)] : [-Infinity, Infinity];
}

function withLimits(
  term: Straight,
  column: ValueColumn,
  summary: NumberSummary,
  learning: Learning,
): Straight {
  const { workspace, rows, weights } = learning;
  const [lowFence, highFence] = fencesOf(column, summary, rows);
  if (lowFence <= summary.lowest && summary.highest <= highFence)
    return { ...term, limits: [summary.lowest, summary.highest] };
  let [low, high] = [summary.median, summary.median];
  for (let at = 0; at < rows.length; at++) {
    const value = column.values[rows[at]];
    if (value < low && value >= lowFence) low = value;
    if (value > high && value <= highFence) high = value;
  }
  return workspace.scoped(() => {
    const values = workspace.floats(column.values.length);
    for (let at = 0; at < rows.length; at++)
      values[rows[at]] = Math.min(high, Math.max(low, column.values[rows[at]]));
    const scratch = { values: workspace.floats(rows.length), weights: workspace.floats(rows.length) };
    const { mean, spread } = summariseNumber({ ...column, values }, rows, weights, scratch);
    return { ...term, centre: mean, spread, limits: [low, high] };
  });
}

export function tamed(design: Design, learning: Learning): Design {
  const columnOf = columnFinder(learning.workspace, design, learning.columns);
  const summaries = new Map(design.columns.map((summary) => [summary.name, summary]));
  const terms = design.terms.flatMap((term): Term | [] => {
    const summary = summaries.get(term.columns[0]);
    if (!isNumeric(summary)) return term;
    if (term.shape === 'date-part') return repeatsIn(term.period, summary) ? term : [];
    return term.shape === 'straight'
      ? withLimits(term, columnOf<'number' | 'date'>(summary.name), summary, learning)
      : term;
  });
  return { ...design, terms };
}
