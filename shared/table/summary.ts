import { BLANK, type CodedColumn, type Column, type ValueColumn } from './column';
import { dateText } from './dates';
import { countCodes } from './type-codes';

interface ValueSummary {
  kind: 'number' | 'date';
  missing: number;
  /** Null where every cell is blank. */
  min: number | null;
  max: number | null;
  mean: number | null;
  /** Rows in equal steps from min to max. Whole numbers of a short range get a step each. */
  histogram: number[];
}

interface CodedSummary {
  kind: 'category' | 'text' | 'id';
  missing: number;
  /** Rows of each of the column's levels. */
  counts: Int32Array;
}

type Summary = ValueSummary | CodedSummary;

const STEPS = 16;

export function summarise(column: ValueColumn): ValueSummary;
export function summarise(column: CodedColumn): CodedSummary;
export function summarise(column: Column): Summary;
export function summarise(column: ValueColumn | CodedColumn): Summary {
  if ('values' in column) return summariseValues(column);
  const counts = countCodes(column);
  return {
    kind: column.kind,
    missing: counts.reduce((rest, count) => rest - count, column.codes.length),
    counts,
  };
}

function summariseValues({ kind, values }: ValueColumn): ValueSummary {
  const extent = extentOf(values);
  const { min, max } = extent;
  if (min === null || max === null) return { kind, ...extent, histogram: [] };
  const areWhole =
    max - min < STEPS && values.every((value) => Number.isInteger(value) || Number.isNaN(value));
  const steps = min === max ? 1 : areWhole ? max - min + 1 : STEPS;
  return { kind, ...extent, histogram: histogramOf(values, min, max, steps) };
}

/** All of a summary but its histogram, at half the cost. */
export function extentOf(values: Float64Array): Omit<ValueSummary, 'kind' | 'histogram'> {
  let missing = 0;
  let min = Infinity;
  let max = -Infinity;
  let sum = 0;
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    if (Number.isNaN(value)) missing++;
    else sum += value;
    if (value < min) min = value;
    if (value > max) max = value;
  }
  if (missing === values.length) return { missing, min: null, max: null, mean: null };
  return { missing, min, max, mean: sum / (values.length - missing) };
}

function histogramOf(values: Float64Array, min: number, max: number, steps: number): number[] {
  // One more place takes the maximum itself, which spares the loop a comparison.
  const counts = new Int32Array(steps + 1);
  const scale = max > min ? steps / (max - min) : 0;
  for (let row = 0; row < values.length; row++) {
    if (!Number.isNaN(values[row])) counts[((values[row] - min) * scale) | 0]++;
  }
  counts[steps - 1] += counts[steps];
  return [...counts.subarray(0, steps)];
}

/** A row's typed value: a number with a point and no grouping, an ISO date, or '' for a blank. */
export function valueText(column: Column, row: number): string {
  if (!('values' in column)) return column.codes[row] === BLANK ? '' : column.levels[column.codes[row]];
  const value = column.values[row];
  if (Number.isNaN(value)) return '';
  return column.kind === 'date' ? dateText(value) : String(value);
}
