/** The rows that a model's effects are measured on. */
import { seededRandom } from '../random/random';
import { sum } from '../sum';
import type { Column } from '../table/column';

export interface LearnedRows {
  /** Whole-table columns, as the model learned them. */
  columns: readonly Column[];
  rows: Int32Array;
  /** Parallel to `rows`. Null gives every row weight 1. */
  weights: Float64Array | null;
}

export interface SampledRows extends LearnedRows {
  /** They average 1. */
  weights: Float64Array;
}

/** One position at random from each of `size` equal stretches, so that no rhythm in the sheet's order tells. */
export function spreadPositions(length: number, size: number): Int32Array {
  const random = seededRandom(1);
  const taken = Math.min(length, Math.floor(size));
  const startOf = (stretch: number) => Math.floor((stretch * length) / taken);
  return new Int32Array(taken).map((_, at) => startOf(at) + random() * (startOf(at + 1) - startOf(at)));
}

export function sampled({ columns, rows, weights }: LearnedRows, size: number): SampledRows {
  const positions = spreadPositions(rows.length, size);
  const own = Float64Array.from(positions, (at) => weights?.[at] ?? 1);
  const mean = sum(own) / own.length;
  return {
    columns,
    rows: positions.map((at) => rows[at]),
    weights: own.map((weight) => (mean > 0 ? weight / mean : 1)),
  };
}
