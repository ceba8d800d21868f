/** What the training rows held in each column, whichever terms read it. Rows count by their weights. */
import * as z from 'zod';
import type { Picks, ValueColumn } from '../table/column';
import { splitPicks } from '../table/picks';
import { type Filled, median } from './median';
import { countValues, hasEveryShare, valueFields, type Values } from './one-hot';
import type { Learning } from './shape';

const numberSummarySchema = z.object({
  name: z.string(),
  kind: z.enum(['number', 'date']),
  mean: z.number(),
  /** The population standard deviation. */
  spread: z.number().nonnegative(),
  median: z.number(),
  lowest: z.number(),
  highest: z.number(),
  blankShare: z.number().min(0).max(1),
});

const categorySummarySchema = z
  .object({
    name: z.string(),
    kind: z.literal('category'),
    /** A cell holds several of the values, with this between them. */
    separator: z.string().min(1).optional(),
    ...valueFields,
  })
  .refine(hasEveryShare);

export const columnSummarySchema = z.discriminatedUnion('kind', [
  numberSummarySchema,
  categorySummarySchema,
  z.object({ name: z.string(), kind: z.literal('text') }),
]);

export type NumberSummary = z.infer<typeof numberSummarySchema>;
export type CategorySummary = z.infer<typeof categorySummarySchema>;
export type ColumnSummary = z.infer<typeof columnSummarySchema>;

export const isNumeric = (summary: ColumnSummary | undefined): summary is NumberSummary =>
  summary?.kind === 'number' || summary?.kind === 'date';

export function summarise({ workspace, columns, rows, weights, forStudy }: Learning): ColumnSummary[] {
  // In the workspace, whose memory the rows' features take next.
  return workspace.scoped(() => {
    const scratch = { values: workspace.floats(rows.length), weights: workspace.floats(rows.length) };
    return columns.map((column): ColumnSummary => {
      const { name } = column;
      if (column.kind === 'text') return { name, kind: 'text' };
      if (column.kind !== 'category') return summariseNumber(column, rows, weights, scratch, !forStudy);
      const cells = { codes: column.codes, indexes: rows, levels: column.levels };
      const counted = countValues(cells, weights);
      if (!column.picks) return { name, kind: 'category', ...counted };
      return { name, kind: 'category', separator: column.picks.separator, ...byPick(counted, column.picks) };
    });
  });
}

/** From the shares of whole cells to those of each pick. */
export function byPick({ values, shares }: Values, { names, separator }: Picks): Values {
  const totals = new Map([...names, null].map((name) => [name, 0]));
  for (const [at, cell] of values.entries())
    for (const pick of cell === null ? [null] : splitPicks(cell, separator))
      totals.set(pick, (totals.get(pick) ?? 0) + shares[at]);
  const held = [...totals].filter(([, share]) => share > 0);
  return { values: held.map(([pick]) => pick), shares: Float64Array.from(held, ([, share]) => share) };
}

/**
 * `scratch` has room for the rows, and serves one column after another. The median takes most of the time, and
 * is there to fill blanks: without it, the mean stands in its place.
 */
export function summariseNumber(
  column: ValueColumn,
  rows: Int32Array,
  weights: Float64Array,
  scratch: Pick<Filled, 'values' | 'weights'>,
  withMedian = true,
): NumberSummary {
  const cells = column.values;
  const length = rows.length;
  let lowest = Infinity;
  let highest = -Infinity;
  let total = 0;
  let blank = 0;
  let count = 0;
  for (let at = 0; at < length; at++) {
    const value = cells[rows[at]];
    if (Number.isNaN(value)) {
      blank += weights[at];
      continue;
    }
    if (value < lowest) lowest = value;
    if (value > highest) highest = value;
    total += weights[at];
    scratch.weights[count] = weights[at];
    scratch.values[count++] = value;
  }
  if (count === 0) lowest = highest = 0;
  const size = Math.max(-lowest, highest);
  const blankShare = blank / (blank + total);
  const { name, kind } = column;
  // Written out, because V8 makes objects that are built by spreading slow to read, and a wide sheet has thousands.
  const summary = { name, kind, lowest, highest, blankShare, mean: lowest, spread: 0, median: lowest };
  // Values that differ by rounding alone are a constant.
  if (size < 1e-300 || highest - lowest <= 4 * Number.EPSILON * size) return summary;

  const filled = { values: scratch.values, weights: scratch.weights, count, total };
  const { mean, spread } = moments(filled, size);
  summary.mean = mean;
  summary.spread = spread;
  summary.median = withMedian ? median(filled, mean, spread) : mean;
  return summary;
}

/** Extreme sizes are worked in units of a power of two, which is exact and keeps squares of 1e±200 in range. */
function moments({ values, weights, count, total }: Filled, size: number): { mean: number; spread: number } {
  const unit = size > 1e-100 && size < 1e100 ? 1 : 2 ** Math.min(Math.floor(Math.log2(size)), 1000);
  const scale = 1 / unit;
  const origin = values[0] * scale;
  let sum = 0;
  for (let at = 0; at < count; at++) sum += weights[at] * (values[at] * scale - origin);
  const mean = origin + sum / total;
  let squares = 0;
  for (let at = 0; at < count; at++) {
    const gap = values[at] * scale - mean;
    squares += weights[at] * gap * gap;
  }
  return { mean: mean * unit, spread: Math.sqrt(squares / total) * unit };
}

/** The values that training saw in a category column, without the blank. Other columns have none. */
export const valuesSeen = (summary: ColumnSummary | undefined): string[] =>
  summary?.kind === 'category' ? summary.values.filter((value) => value !== null) : [];
