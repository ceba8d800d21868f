/** Averages over held-out rows, and 95% intervals that allow for weights and for rows that come in groups. */
import tQuantile from '@stdlib/stats-base-dists-t-quantile';
import { Z_95 } from '../study/p-values';
import { ALONE } from '../model/deal';
import { sum } from '../sum';

export const t95 = (degreesOfFreedom: number): number => tQuantile(0.975, degreesOfFreedom);

export interface Interval {
  low: number;
  high: number;
}

/** How much each entry counts, and which entries are not independent of each other. */
export interface Weighing {
  weights: Float64Array;
  /** How many independent rows share an entry's weight. Null for one each. */
  times: Float64Array | null;
  groups: Int32Array | null;
}

/** An entry's figure, such as 1 for a right answer and 0 for a wrong one. */
export type RowFigure = (at: number) => number;

export function average({ weights }: Pick<Weighing, 'weights'>, figure: RowFigure): number {
  let total = 0;
  for (let at = 0; at < weights.length; at++) total += weights[at] * figure(at);
  return total / sum(weights);
}

/** The variance of `average` about zero: Σ over independent units of (Σ weight × figure)², over (Σ weight)². */
export function spread({ weights, times, groups }: Weighing, figure: RowFigure): number {
  const sums = new Float64Array(groups ? groups.reduce((most, group) => Math.max(most, group), 0) + 1 : 0);
  let squares = 0;
  for (let at = 0; at < weights.length; at++) {
    const term = weights[at] * figure(at);
    if (groups && groups[at] !== ALONE) sums[groups[at]] += term;
    else squares += (term * term) / (times?.[at] ?? 1);
  }
  return sums.reduce((total, term) => total + term * term, squares) / sum(weights) ** 2;
}

/** Kish's effective number of rows: fewer than there are where survey weights are uneven. */
export const effectiveRows = (weighing: Weighing): number =>
  1 / spread({ ...weighing, groups: null }, () => 1);

/** Wilson's score interval for a share among so many independent rows. */
export function shareInterval(share: number, rows: number): Interval {
  const pull = Z_95 ** 2 / rows;
  const centre = (share + pull / 2) / (1 + pull);
  const half = (Z_95 * Math.sqrt((share * (1 - share) + pull / 4) / rows)) / (1 + pull);
  return {
    low: share === 0 ? 0 : Math.max(0, centre - half),
    high: share === 1 ? 1 : Math.min(1, centre + half),
  };
}

/**
 * The share of rows for which `figure` is 1. Groups that are right or wrong together tell less than their
 * rows would, so Wilson's interval is taken at the number of rows that would vary as much (Korn and Graubard).
 * `widening` multiplies the variance.
 */
export function estimateShare(
  weighing: Weighing,
  figure: RowFigure,
  widening = 1,
): Interval & { share: number } {
  const share = average(weighing, figure);
  let rows = effectiveRows(weighing);
  if (weighing.groups) {
    const units = 1 / spread(weighing, () => 1);
    const variance = (spread(weighing, (at) => figure(at) - share) * units) / (units - 1);
    const usable = units >= 2 && variance > 0;
    rows = Math.min(rows, usable ? ((share * (1 - share)) / variance) * (Z_95 / t95(units - 1)) ** 2 : units);
  }
  return { share, ...shareInterval(share, rows / widening) };
}
