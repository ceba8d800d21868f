/** What the callers of assembly/gram.ts and assembly/leverage.ts have in common. */
import { BLOCK } from './design';

/** Doubles in which a task lays out one block's terms: two runs, and the rows' numbers twice. */
export const termRoom = (numberCount: number): number => 2 * BLOCK * (numberCount + 2);

/**
 * For each Gram matrix, the rate at which its terms are taken. Near the optimum a score's doubt equals its total
 * curvature, so these take about `terms` terms for each score.
 */
export function termRates(
  doubts: Float64Array,
  totalWeight: number,
  terms: number,
  coupled: boolean,
): number[] {
  const own = Array.from(doubts, (doubt) => terms / (doubt + 1e-30 * totalWeight));
  return coupled ? own.flatMap((rate, l) => own.slice(0, l).map((other) => Math.max(rate, other))) : own;
}
