/** How an accuracy is written, so that it reads the same in a sentence, on a card, in the report and in the command. */
import { percent } from '../words/format';
import type { Interval } from './intervals';

export interface Estimate extends Interval {
  accuracy: number;
}

/** In an interval narrower than this, a whole point is too coarse a step. */
const NARROW_INTERVAL = 0.04;
/** Just under a point, so that a gap of exactly one is not taken for less by a rounding error. */
const SMALL_GAP = 0.00999;

/** A decimal where two that stand side by side are under a point apart, or one is near all or none. */
export function decimalsForShares(shares: readonly number[]): number {
  const isClose = shares.some((share) => shares.some((other) => other > share && other - share < SMALL_GAP));
  const isExtreme = shares.some((share) => (share > 0.99 && share < 1) || (share > 0 && share < 0.01));
  return isClose || isExtreme ? 1 : 0;
}

/** For the accuracies of one comparison. A decimal also where one is known to within a few points. */
export function decimalsFor(estimates: readonly Estimate[]): number {
  const isNarrow = estimates.some(({ low, high }) => high - low < NARROW_INTERVAL);
  return isNarrow ? 1 : decimalsForShares(estimates.map(({ accuracy }) => accuracy));
}

export interface WrittenAccuracy {
  /** "84%" */
  accuracy: string;
  /** "79% to 88%" */
  interval: string;
}

export const writtenAccuracy = (estimate: Estimate, decimals = decimalsFor([estimate])): WrittenAccuracy => ({
  accuracy: percent(estimate.accuracy, decimals),
  interval: `${percent(estimate.low, decimals)} to ${percent(estimate.high, decimals)}`,
});

/** The percentage without its sign, for "84 of 100". Multiplying by 100 first could round a half the other way. */
export const inHundred = (share: number, decimals: number): string =>
  percent(share, decimals).replace(/\s*[%٪]\s*/, '');
