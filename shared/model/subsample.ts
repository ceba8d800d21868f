/** Seeded samples of the training rows, for work that need not see them all. */
import { scramble } from '../random/random';
import { classTotals, reweighted, type WeightedTraining } from './training';

/** A rare class keeps about this many rows. */
const FEWEST_OF_A_CLASS = 40;

/** About `share` of the rows. A rare class keeps more, at a lower weight, so that the classes keep their balance. */
export function subsample(training: WeightedTraining, share: number, seed: number): WeightedTraining {
  const { labels } = training;
  const counts = classTotals(training, null);
  const chances = counts.map((count) => Math.min(1, Math.max(share, FEWEST_OF_A_CLASS / count)));
  const offset = scramble(seed);
  const weights = new Float64Array(labels.length);
  for (let at = 0; at < labels.length; at++) {
    const chance = chances[labels[at]];
    if (scramble(at + offset) < chance * 2 ** 32) weights[at] = training.weights[at] * (share / chance);
  }
  return reweighted(training, training.groups, weights);
}
