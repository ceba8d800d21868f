/** What the callers of gram.ts, leverage.ts and all-pairs.ts in assembly/ need. */
import { BLOCK } from './design-matrix';

/** Doubles in which a task lays out one block's summands: two runs, and the rows' numbers twice. */
export const summandRoom = (numberCount: number): number => 2 * BLOCK * (numberCount + 2);

/** The same for all-pairs.ts: a block's values for 32 pairs, and the products of its numbers. */
export const pairRoom = (numberCount: number): number => BLOCK * (32 + (numberCount * (numberCount + 1)) / 2);

/**
 * For each Gram matrix, the rate at which its summands are taken. Near the optimum a score's doubt equals its total
 * curvature, so these take about `summands` summands for each score.
 */
export function summandRates(
  doubts: Float64Array,
  totalWeight: number,
  summands: number,
  coupled: boolean,
): number[] {
  const own = Array.from(doubts, (doubt) => summands / (doubt + 1e-30 * totalWeight));
  return coupled ? own.flatMap((rate, l) => own.slice(0, l).map((other) => Math.max(rate, other))) : own;
}
