/** An axis sorts a column's cells into bins, for curves and combinations to read. Bin 0 is blank, rare or unseen. */
import * as z from 'zod';
import { clamp } from '../clamp';
import { binnedRows, MOST_BINS } from '../kernel/booster';
import type { InputColumn } from '../table/column';
import { calendarCells } from './date-part';
import { type CodedCells, countValues, valuePlaces } from './one-hot';
import { finiteFloats, type Learning, type Writing } from './shape';
import type { ColumnSummary } from './summary';

const orderedSchema = z
  .object({
    column: z.string(),
    reads: z.enum(['value', 'time of day']),
    /** Rising. Bin n + 1 holds the values that are above n of them. */
    cuts: finiteFloats.refine(({ length }) => length <= MOST_BINS - 2),
    /** The median's, where training had no blank. */
    blankBin: z.int().nonnegative(),
  })
  .refine(({ cuts, blankBin }) => blankBin <= cuts.length + 1);

const unorderedSchema = z.object({
  column: z.string(),
  reads: z.enum(['category', 'month', 'weekday']),
  /** Those of bins 1 and up. */
  values: z.array(z.string().nullable()).max(MOST_BINS - 1),
});

export const axisSchema = z.discriminatedUnion('reads', [orderedSchema, unorderedSchema]);

export type Axis = z.infer<typeof axisSchema>;
type Ordered = z.infer<typeof orderedSchema>;
type Unordered = z.infer<typeof unorderedSchema>;

export const isOrdered = (axis: Axis): axis is Ordered => 'cuts' in axis;

export const binCountOf = (axis: Axis): number =>
  isOrdered(axis) ? axis.cuts.length + 2 : axis.values.length + 1;

export function axisSuits({ reads }: Axis, summary: ColumnSummary | undefined): boolean {
  if (reads === 'category') return summary?.kind === 'category';
  return summary?.kind === 'date' || (reads === 'value' && summary?.kind === 'number');
}

/** Cuts are placed among at most so many rows. */
const MOST_SORTED = 16_000;
const ROWS_A_BIN = 8;
const FEWEST_BINS = 16;
/** A value with fewer rows than this shares bin 0. */
const FEWEST_ROWS_A_VALUE = 3;
/** Over a shorter span a month says only what the date's own curve does, and the next file's month is unseen. */
const FEWEST_DAYS = { month: 400, weekday: 10 };

export const repeatsIn = (period: 'month' | 'weekday', summary: ColumnSummary): boolean =>
  summary.kind === 'date' && summary.highest - summary.lowest >= FEWEST_DAYS[period];

const valueOf = (reads: Ordered['reads'], cell: number) =>
  reads === 'value' ? cell : cell - Math.floor(cell);

/** Halfway between neighbouring values, so that bins hold about as many rows each. A common value has a bin to itself. */
function cutsAmong(sorted: Float64Array): Float64Array {
  const binCount = clamp(Math.floor(sorted.length / ROWS_A_BIN), FEWEST_BINS, MOST_BINS - 1);
  const starts: number[] = [];
  for (let at = 1; at < sorted.length; at++) if (sorted[at] !== sorted[at - 1]) starts.push(at);
  starts.push(sorted.length);
  const even = sorted.length / binCount;
  const sizeOf = (value: number) => Math.min(even, starts[value] - (starts[value - 1] ?? 0));
  let left = 0;
  for (let value = 0; value < starts.length; value++) left += sizeOf(value);

  const cuts: number[] = [];
  let filled = 0;
  for (let value = 0; value + 1 < starts.length && cuts.length + 1 < binCount; value++) {
    filled += sizeOf(value);
    const binsLeft = binCount - cuts.length;
    if (starts.length - value > binsLeft && filled + sizeOf(value + 1) / 2 < left / binsLeft) continue;
    cuts.push(sorted[starts[value] - 1] / 2 + sorted[starts[value]] / 2);
    left -= filled;
    filled = 0;
  }
  return Float64Array.from(cuts);
}

function binOf(cuts: Float64Array, value: number): number {
  let below = 0;
  for (let span = cuts.length + 1; span > 1;) {
    const half = span >> 1;
    below += half & -Number(cuts[below + half - 1] < value);
    span -= half;
  }
  return below + 1;
}

function learnOrdered(name: string, reads: Ordered['reads'], cells: Float64Array, rows: Int32Array): Axis {
  const stride = Math.ceil(rows.length / MOST_SORTED);
  const values = new Float64Array(Math.ceil(rows.length / stride));
  let count = 0;
  for (let at = 0; at < rows.length; at += stride)
    if (!Number.isNaN(cells[rows[at]])) values[count++] = valueOf(reads, cells[rows[at]]);
  const cuts = cutsAmong(values.subarray(0, count).sort());
  return { column: name, reads, cuts, blankBin: count < values.length ? 0 : binOf(cuts, values[count >> 1]) };
}

function codedCells(column: InputColumn, reads: Unordered['reads'], rows: Int32Array): CodedCells {
  if ('codes' in column) return { codes: column.codes, indexes: rows, levels: column.levels };
  return calendarCells(column, reads === 'month' ? 'month' : 'weekday', rows);
}

function learnUnordered(column: InputColumn, reads: Unordered['reads'], { rows, weights }: Learning): Axis {
  const { values, shares } = countValues(codedCells(column, reads, rows), weights);
  const least = Math.min(0.01, (FEWEST_ROWS_A_VALUE - 0.5) / rows.length);
  const commonest = [...values.keys()]
    .filter((at) => shares[at] > least)
    .sort((a, b) => shares[b] - shares[a]);
  return { column: column.name, reads, values: commonest.slice(0, MOST_BINS - 1).map((at) => values[at]) };
}

/** Those along which a column's rows differ. */
export function learnAxes(column: InputColumn, summary: ColumnSummary, learning: Learning): Axis[] {
  const axes: Axis[] = [];
  if (column.kind === 'category') axes.push(learnUnordered(column, 'category', learning));
  if ('values' in column) axes.push(learnOrdered(column.name, 'value', column.values, learning.rows));
  if (column.kind === 'date')
    axes.push(learnOrdered(column.name, 'time of day', column.values, learning.rows));
  for (const period of ['month', 'weekday'] as const)
    if (repeatsIn(period, summary)) axes.push(learnUnordered(column, period, learning));
  return axes.filter((axis) => binCountOf(axis) > 2);
}

/** A byte for each row, filled up to a multiple of sixteen. */
export function writeBins(
  axis: Axis,
  { workspace, column, rows }: Pick<Writing, 'workspace' | 'column' | 'rows'>,
  bins = workspace.bytes(binnedRows(rows.length)),
): Uint8Array {
  if (isOrdered(axis)) {
    const { cuts, reads, blankBin } = axis;
    const cells = column<'number' | 'date'>(axis.column).values;
    for (let at = 0; at < rows.length; at++) {
      const cell = cells[rows[at]];
      bins[at] = Number.isNaN(cell) ? blankBin : binOf(cuts, valueOf(reads, cell));
    }
    return bins;
  }
  const { codes, indexes, levels } = codedCells(column(axis.column), axis.reads, rows);
  const places = valuePlaces(workspace, axis.values);
  const ofCode = Uint8Array.from([null, ...levels], (value) => (places.get(value) ?? -1) + 1);
  for (let at = 0; at < rows.length; at++) bins[at] = ofCode[codes[indexes[at]] + 1];
  return bins;
}
