/** How predicted probabilities are put into words. */
import { indexOfLargest } from '../../arrays/positions';
import { quoted } from '../../words/format';

/** A turn counts where the probability goes back by this share of all that it moves. */
const CLEAR_TURN = 0.15;

/** The category that a sentence speaks of: of two the one that is modelled, and otherwise the one that moves most. */
export function tellingCategory(probabilities: number[][], reference: number): number {
  const spans = probabilities[0].map((_, category) => {
    const own = probabilities.map((point) => point[category]);
    return Math.max(...own) - Math.min(...own);
  });
  return spans.length === 2 ? 1 - reference : indexOfLargest(spans);
}

/** "falls and then rises" */
export function turnWords(values: number[]): string | null {
  const [first, last] = [values[0], values[values.length - 1]];
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const [dip, peak] = [Math.min(first, last) - least, most - Math.max(first, last)];
  if (Math.max(dip, peak) <= CLEAR_TURN * (most - least)) return null;
  return dip > peak ? 'falls and then rises' : 'rises and then falls';
}

/** Along a curved column. An ordered outcome has no reference. */
export function courseWords(probabilities: number[][], classes: string[], reference: number | null): string {
  // A middle category of an ordered outcome rises and falls even along a straight line.
  const category = reference === null ? classes.length - 1 : tellingCategory(probabilities, reference);
  const own = probabilities.map((point) => point[category]);
  const steady = `${own[own.length - 1] > own[0] ? 'rises' : 'falls'}, but not evenly`;
  return `the probability of ${quoted(classes[category])} ${turnWords(own) ?? steady}`;
}
