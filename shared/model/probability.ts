/** Scores into probabilities for single rows. Neither overflows, whatever the scores. */
import { sum } from '../sum';

export function sigmoid(score: number): number {
  const decay = Math.exp(-Math.abs(score));
  return (score > 0 ? 1 : decay) / (1 + decay);
}

/** A score of −Infinity gets probability 0. */
export function softmax(scores: ArrayLike<number>): number[] {
  const all = Array.from(scores);
  const highest = Math.max(...all);
  const powers = all.map((score) => Math.exp(score - highest));
  const total = sum(powers);
  return powers.map((power) => power / total);
}
