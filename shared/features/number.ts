/** Numbers: minus the mean, over the population standard deviation. Rows count by their weights. */
import { BLOCK, type Design, numberPlace } from '../kernel/design';
import type { ValueColumn } from '../table/column';
import type { NumberPart, Placed } from './encoding';
import { type Filled, median } from './median';

/** Keeps the scores of an absurd value finite. */
const FURTHEST = 1e100;

/** `scratch` has room for the rows, and serves one column after another. */
export function learnNumber(
  column: ValueColumn,
  rows: Int32Array,
  weights: Float64Array,
  scratch: Pick<Filled, 'values' | 'weights'>,
): NumberPart {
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
  // Written out, because V8 makes objects that are built by spreading slow to read, and a wide sheet has thousands.
  const part = { column: column.name, lowest, highest, blankShare, mean: lowest, spread: 0, median: lowest };
  // Values that differ by rounding alone are a constant.
  if (size < 1e-300 || highest - lowest <= 4 * Number.EPSILON * size) return part;

  const filled = { values: scratch.values, weights: scratch.weights, count, total };
  const { mean, spread } = moments(filled, size);
  part.mean = mean;
  part.spread = spread;
  part.median = median(filled, mean, spread);
  return part;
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

export function encodeNumber(
  design: Design,
  { part, first }: Placed<NumberPart>,
  column: ValueColumn,
  rows: Int32Array,
): void {
  const { numbers, numberCount } = design;
  const { mean, spread, median, blankShare } = part;
  const scale = spread > 1e-307 ? 2 / spread : 0;
  const cells = column.values;
  for (let block = 0; block < rows.length; block += BLOCK) {
    const end = Math.min(block + BLOCK, rows.length);
    for (let at = block, place = numberPlace(numberCount, block, first); at < end; at++, place++) {
      let value = cells[rows[at]];
      if (Number.isNaN(value)) {
        value = median;
        if (blankShare > 0) numbers[place + BLOCK] = 1;
      }
      // Halves, because the gap between two doubles may itself be too large for one.
      const feature = (0.5 * value - 0.5 * mean) * scale;
      numbers[place] = Math.abs(feature) <= FURTHEST ? feature : Math.sign(feature) * FURTHEST;
    }
  }
}
