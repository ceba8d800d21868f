/** Numbers: minus the mean, over the population standard deviation. Rows count by their weights. */
import { BLOCK, type Design, numberPlace } from '../kernel/design';
import type { ValueColumn } from '../table/column';
import type { NumberPart, Placed } from './encoding';

/** Keeps the scores of an absurd value finite. */
const FURTHEST = 1e100;
const MOST_BINS = 2048;

/** The cells that are not blank. */
interface Filled {
  values: Float64Array;
  weights: Float64Array;
  total: number;
}

/** `scratch` has room for twice the rows, and serves one column after another. */
export function learnNumber(
  column: ValueColumn,
  rows: Int32Array,
  weights: Float64Array,
  scratch: Float64Array,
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
    scratch[length + count] = weights[at];
    scratch[count++] = value;
  }
  if (count === 0) lowest = highest = 0;
  const known = { column: column.name, lowest, highest, blankShare: blank / (blank + total) };
  const size = Math.max(-lowest, highest);
  // Values that differ by rounding alone are a constant.
  if (size < 1e-300 || highest - lowest <= 4 * Number.EPSILON * size)
    return { ...known, mean: lowest, spread: 0, median: lowest };

  const filled = {
    values: scratch.subarray(0, count),
    weights: scratch.subarray(length, length + count),
    total,
  };
  const { mean, spread } = moments(filled, size);
  return { ...known, mean, spread, median: median(filled, mean, spread) };
}

/** Works in units of a power of two near `size`, which is exact and keeps squares of 1e±200 in range. */
function moments({ values, weights, total }: Filled, size: number): { mean: number; spread: number } {
  const unit = 2 ** Math.min(Math.floor(Math.log2(size)), 1000);
  const scale = 1 / unit;
  const origin = values[0] * scale;
  let sum = 0;
  for (let at = 0; at < values.length; at++) sum += weights[at] * (values[at] * scale - origin);
  const mean = origin + sum / total;
  let squares = 0;
  for (let at = 0; at < values.length; at++) {
    const gap = values[at] * scale - mean;
    squares += weights[at] * gap * gap;
  }
  return { mean: mean * unit, spread: Math.sqrt(squares / total) * unit };
}

/** The median lies within one spread of the mean. A histogram finds its bin, so that only that bin is sorted. */
function median({ values, weights, total }: Filled, mean: number, spread: number): number {
  const binCount = Math.min(MOST_BINS, 8 * Math.ceil(values.length / 64));
  const binsPerUnit = Math.min(binCount / 8 / spread, Number.MAX_VALUE);
  const places = new Uint16Array(values.length);
  const bins = new Float64Array(binCount + 1);
  for (let at = 0; at < values.length; at++) {
    const place = (values[at] - mean) * binsPerUnit;
    // The bins reach far past the median's range, so that this branch is nearly always predicted.
    const bin = Math.abs(place) < binCount / 2 ? (place + binCount / 2) | 0 : place < 0 ? 0 : binCount;
    places[at] = bin;
    bins[bin] += weights[at];
  }
  const lowerHalf = (total / 2) * (1 - 1e-12);
  const upperHalf = (total / 2) * (1 + 1e-12);
  let below = 0;
  let first = 0;
  while (below + bins[first] < lowerHalf) below += bins[first++];
  let last = first;
  for (let reached = below + bins[first]; reached < upperHalf && last < binCount;) reached += bins[++last];

  const middle = new Map<number, number>();
  for (let at = 0; at < values.length; at++)
    if ((places[at] - first) >>> 0 <= last - first)
      middle.set(values[at], (middle.get(values[at]) ?? 0) + weights[at]);
  let lower = NaN;
  for (const value of Float64Array.from(middle.keys()).sort()) {
    below += middle.get(value) ?? 0;
    if (below >= lowerHalf && Number.isNaN(lower)) lower = value;
    if (below >= upperHalf) return lower / 2 + value / 2;
  }
  return mean;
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
