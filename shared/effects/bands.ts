/** Joins an axis's bins into a few bands, cut where some values of the rows change most. */
import { sum } from '../sum';
import { type Axis, binCountOf, isOrdered } from '../terms/axis';

/** Band 0 holds the blanks of an ordered axis, and the lesser values of any other. It may be empty. */
export interface Bands {
  ofBin: Uint8Array;
  count: number;
}

export interface RowValues {
  /** Rows × `width`. */
  values: Float64Array;
  width: number;
  weights: Float64Array;
}

/** Each row's cell in a table of bands. */
export interface BandCells {
  ofRow: Int32Array;
  count: number;
}

export interface BandLimits {
  /** Besides band 0. */
  most: number;
  leastWeight: number;
  /** The fall in the sum of squares that a further band must bring. */
  leastGain: number;
}

/** Whether all of an axis's rows stand in one band. */
export const isUncut = (axis: Axis, { count }: Bands): boolean =>
  isOrdered(axis) ? count === 2 && axis.blankBin > 0 : count === 1;

/** `bins` and `bands` are parallel, an entry for each axis. The last axis counts fastest. */
export function bandCellsOf(rowCount: number, bins: Uint8Array[], bands: Bands[]): BandCells {
  const ofRow = new Int32Array(rowCount);
  for (const [axis, { ofBin, count }] of bands.entries()) {
    const own = bins[axis];
    for (let row = 0; row < rowCount; row++) ofRow[row] = ofRow[row] * count + ofBin[own[row]];
  }
  return { ofRow, count: bands.reduce((product, { count }) => product * count, 1) };
}

/** Cells × (the weight, then the weighted sum of each value). */
export function cellSums({ ofRow, count }: BandCells, { values, width, weights }: RowValues): Float64Array {
  const sums = new Float64Array(count * (width + 1));
  for (let row = 0; row < weights.length; row++) {
    const first = ofRow[row] * (width + 1);
    const weight = weights[row];
    sums[first] += weight;
    for (let at = 0; at < width; at++) sums[first + 1 + at] += weight * values[row * width + at];
  }
  return sums;
}

/** Gives the weight of the bins from `from` to before `to`, and what their cells' means take off the sum of squares. */
function stretchMeasure(binCount: number, bins: Uint8Array, rows: RowValues, within: BandCells) {
  const ofRow = new Int32Array(within.ofRow.length);
  for (let row = 0; row < ofRow.length; row++)
    ofRow[row] = (bins[row] + 1) * within.count + within.ofRow[row];
  const running = cellSums({ ofRow, count: (binCount + 1) * within.count }, rows);
  const step = rows.width + 1;
  const line = within.count * step;
  for (let at = line; at < running.length; at++) running[at] += running[at - line];
  return {
    weight(from: number, to: number): number {
      let total = 0;
      for (let at = 0; at < line; at += step) total += running[to * line + at] - running[from * line + at];
      return total;
    },
    /** With `outside`, of all the other bins. */
    explained(from: number, to: number, outside = false): number {
      let total = 0;
      for (let first = 0; first < line; first += step) {
        let weight = 0;
        let squares = 0;
        for (let at = first; at < first + step; at++) {
          const inside = running[to * line + at] - running[from * line + at];
          const value = outside ? running[binCount * line + at] - inside : inside;
          if (at === first) weight = value;
          else squares += value * value;
        }
        if (weight > 1e-9) total += squares / weight;
      }
      return total;
    },
  };
}
type Measure = ReturnType<typeof stretchMeasure>;

function orderedBands(binCount: number, { weight, explained }: Measure, limits: BandLimits): Bands {
  function stretch(from: number, to: number) {
    const best = { from, to, cut: 0, gain: limits.leastGain };
    const whole = explained(from, to);
    for (let cut = from + 1; cut < to; cut++) {
      if (Math.min(weight(from, cut), weight(cut, to)) < limits.leastWeight) continue;
      const gain = explained(from, cut) + explained(cut, to) - whole;
      if (gain > best.gain) Object.assign(best, { cut, gain });
    }
    return best;
  }
  const stretches = [stretch(1, binCount)];
  while (stretches.length < limits.most) {
    const best = stretches.reduce((one, other) => (other.gain > one.gain ? other : one));
    if (best.cut === 0) break;
    stretches.splice(stretches.indexOf(best), 1, stretch(best.from, best.cut), stretch(best.cut, best.to));
  }
  const ofBin = new Uint8Array(binCount);
  stretches.forEach(({ from, to }, at) => ofBin.fill(at + 1, from, to));
  return { ofBin, count: stretches.length + 1 };
}

/** The values that differ most from the rest get a band each. */
function unorderedBands(binCount: number, { weight, explained }: Measure, limits: BandLimits): Bands {
  const whole = explained(0, binCount);
  const held = [...new Uint8Array(binCount).keys()].filter((bin) => bin > 0 && weight(bin, bin + 1) > 0);
  const own = held
    .filter((bin) => weight(bin, bin + 1) >= limits.leastWeight)
    .map((bin) => ({ bin, gain: explained(bin, bin + 1) + explained(bin, bin + 1, true) - whole }))
    .filter(({ gain }) => gain > limits.leastGain)
    .sort((a, b) => b.gain - a.gain)
    .slice(0, limits.most)
    .sort((a, b) => a.bin - b.bin);
  const ofBin = new Uint8Array(binCount);
  own.forEach(({ bin }, at) => (ofBin[bin] = at + 1));
  return { ofBin, count: own.length + 1 };
}

/** The values are compared `within` each cell of other axes' bands. */
export function bandsOf(
  axis: Axis,
  bins: Uint8Array,
  rows: RowValues,
  limits: BandLimits,
  within = bandCellsOf(rows.weights.length, [], []),
): Bands {
  const binCount = binCountOf(axis);
  const measure = stretchMeasure(binCount, bins, rows, within);
  return (isOrdered(axis) ? orderedBands : unorderedBands)(binCount, measure, limits);
}

/** Bands of about equal weight, or the commonest values, for a search to start from. */
function evenBands(axis: Axis, bins: Uint8Array, weights: Float64Array, most: number): Bands {
  const ofBin = new Uint8Array(binCountOf(axis));
  // An unordered axis lists its commonest values first.
  if (!isOrdered(axis)) return { ofBin: ofBin.map((_, bin) => (bin <= most ? bin : 0)), count: most + 1 };
  const totals = new Float64Array(ofBin.length);
  for (let row = 0; row < weights.length; row++) totals[bins[row]] += weights[row];
  const filled = sum(totals) - totals[0];
  for (let bin = 1, below = 0; bin < ofBin.length; below += totals[bin++])
    ofBin[bin] = 1 + Math.min(most - 1, Math.floor((most * (below + totals[bin] / 2)) / (filled || 1)));
  return { ofBin, count: most + 1 };
}

/**
 * Bands for several axes at once. Each in turn is cut within the others' bands, since an interaction does not show
 * along one axis alone.
 */
export function crossedBands(
  axes: Axis[],
  bins: Uint8Array[],
  rows: RowValues,
  limits: BandLimits[],
  turns = axes.length,
): Bands[] {
  const bands = axes.map((axis, at) => evenBands(axis, bins[at], rows.weights, 4));
  for (let turn = 0; turn < turns; turn++) {
    const own = turn % axes.length;
    const others = <T>(list: T[]) => list.filter((_, at) => at !== own);
    const within = bandCellsOf(rows.weights.length, others(bins), others(bands));
    bands[own] = bandsOf(axes[own], bins[own], rows, limits[own], within);
  }
  return bands;
}
