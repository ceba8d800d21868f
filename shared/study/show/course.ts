/** How predicted probabilities are put into words. */

/** A turn counts where the probability goes back by this share of all that it moves. */
const CLEAR_TURN = 0.15;

/** The category that a sentence speaks of: of two the one that is modelled, and otherwise the one that moves most. */
export function tellingCategory(probabilities: number[][], reference: number): number {
  const spans = probabilities[0].map((_, category) => {
    const own = probabilities.map((point) => point[category]);
    return Math.max(...own) - Math.min(...own);
  });
  return spans.length === 2 ? 1 - reference : spans.indexOf(Math.max(...spans));
}

/** "falls and then rises" */
export function turnWords(values: number[]): string | null {
  const [first, last] = [values[0], values[values.length - 1]];
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const [dip, peak] = [Math.min(first, last) - least, most - Math.max(first, last)];
  if (Math.max(dip, peak) <= CLEAR_TURN * (most - least)) return null;
  return dip > peak ? 'falls and then rises' : 'rises and then falls';
}
