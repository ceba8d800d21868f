/** Backtracking along a descent direction, to Armijo's condition. */

/** A step must gain this share of what its slope promises. */
const SUFFICIENT_DECREASE = 1e-4;

export interface SearchLine {
  /** The objective at length 0. */
  start: number;
  /** Minus its slope there. */
  decrement: number;
  /** How far rounding can move the objective. */
  noise: number;
  /** Moves to that length and gives the objective. No slope is asked for where that is above `ceiling`. */
  valueAt(length: number, ceiling: number): number;
  /** At the length last moved to. */
  slope(): number;
}

export interface Backtracking {
  mostTrials: number;
  /** The length to try after one that gave too high a value. */
  shorten(length: number, value: number, line: SearchLine): number;
}

/** To the lowest point of a parabola through what is known: few trials, for a convex objective. */
export const byInterpolation: Backtracking = {
  mostTrials: 60,
  shorten(length, value, { start, decrement }) {
    const lowest = (decrement * length ** 2) / (2 * (value - start + decrement * length));
    return lowest > 0.1 * length ? Math.min(lowest, 0.5 * length) : 0.1 * length;
  },
};

/** For an objective that may have several optima, or no value at a step's end. It gives up near a length of 1e-12. */
export const byThirds: Backtracking = { mostTrials: 26, shorten: (length) => length / 3 };

/** Shortens the step until the objective has fallen enough, and stays there. Null if it never does. */
export function lineSearch(
  line: SearchLine,
  firstLength: number,
  backtracking: Backtracking,
): { value: number; length: number } | null {
  const { start, decrement } = line;
  const ceiling = start + line.noise;
  let length = firstLength;
  for (let trial = 0; trial < backtracking.mostTrials; trial++) {
    const value = line.valueAt(length, ceiling);
    if (value <= start - SUFFICIENT_DECREASE * length * decrement) return { value, length };
    // Where rounding hides the fall, the slope still shows it.
    if (value <= ceiling && line.slope() <= 0.5 * decrement) return { value, length };
    length = backtracking.shorten(length, value, line);
  }
  return null;
}
