/**
 * A combination's trees also carry what its axes do alone, and a triple's what its pairs do. Those parts are found
 * by least squares on real rows and taken out, which leaves the pure interaction (Lengerich and others, 2020).
 */
import type { Axis } from '../terms/axis';
import {
  type Bands,
  bandsOf,
  type BandCells,
  bandCellsOf,
  cellSums,
  crossedBands,
  isUncut,
  type RowValues,
} from './bands';

/** A table over the bands of one or two axes. */
export interface Part {
  /** Among the design's axes. */
  axes: number[];
  bands: Bands[];
  /** Cells × scores. */
  values: Float64Array;
}

const LIMITS = { alone: { most: 24, leastWeight: 3 }, paired: { most: 6, leastWeight: 20 } };
/** A cut must gain so many times what one gains by chance, or a part would soak up the interaction itself. */
const GAIN_OVER_CHANCE = 8;
/** In rows. It keeps a nearly empty cell from taking its rows' values whole. */
const RIDGE = 1;

/** Added up over the scores. A combination and an effect both average 0, so this is their variance. */
export function meanSquare({ values, width, weights }: RowValues): number {
  let squares = 0;
  for (let row = 0, at = 0; row < weights.length; row++) {
    let own = 0;
    for (const end = at + width; at < end; at++) own += values[at] * values[at];
    squares += weights[row] * own;
  }
  return squares / weights.length;
}

function addByCell(
  to: Float64Array,
  width: number,
  values: Float64Array,
  { ofRow }: BandCells,
  sign: number,
) {
  for (let row = 0, at = 0; row < ofRow.length; row++)
    for (let from = ofRow[row] * width, end = at + width; at < end; at++, from++)
      to[at] += sign * values[from];
}

/** Adds `sign` times a part to rows × scores. `bins` has an entry for each of the design's axes. */
export function addPart(to: Float64Array, width: number, part: Part, bins: Uint8Array[], sign: number): void {
  const ownBins = part.axes.map((axis) => bins[axis]);
  addByCell(to, width, part.values, bandCellsOf(to.length / width, ownBins, part.bands), sign);
}

function bandsFor(axes: Axis[], bins: Uint8Array[], rows: RowValues, leastGain: number): Bands[] {
  if (axes.length === 1) return [bandsOf(axes[0], bins[0], rows, { ...LIMITS.alone, leastGain })];
  const limits = { ...LIMITS.paired, leastGain };
  return crossedBands(axes, bins, rows, [limits, limits]);
}

function cellMeans(cells: BandCells, rows: RowValues): Float64Array {
  const { width } = rows;
  const sums = cellSums(cells, rows);
  const means = new Float64Array(cells.count * width);
  for (let cell = 0, first = 0; cell < cells.count; cell++, first += width + 1)
    for (let score = 0; score < width; score++)
      means[cell * width + score] = sums[first + 1 + score] / (sums[first] + RIDGE);
  return means;
}

/** Takes the lower parts out of a combination's `rows.values`, and gives them. */
export function purify(own: number[], axes: Axis[], bins: Uint8Array[], rows: RowValues): Part[] {
  const alone = own.map((axis) => [axis]);
  const pairs = own.length > 2 ? own.map((left) => own.filter((axis) => axis !== left)) : [];
  const parts: Part[] = [];
  // Axes that go together, or a strong part beside a weak one, need the second round.
  for (const round of [alone, alone, pairs]) {
    const leastGain = GAIN_OVER_CHANCE * meanSquare(rows) + 1e-9;
    for (const subset of round) {
      const ownBins = subset.map((axis) => bins[axis]);
      const ownAxes = subset.map((axis) => axes[axis]);
      const bands = bandsFor(ownAxes, ownBins, rows, leastGain);
      if (bands.every((each, at) => isUncut(ownAxes[at], each))) continue;
      const cells = bandCellsOf(rows.weights.length, ownBins, bands);
      const values = cellMeans(cells, rows);
      addByCell(rows.values, rows.width, values, cells, -1);
      parts.push({ axes: subset, bands, values });
    }
  }
  return parts;
}
