/** The probability from which a row is given a class, where it can have several. One serves all classes. */
import { NONE_OF_THESE } from '../table/picks';
import { decideSet } from './sets';

/** With true probabilities the best threshold is half of the F1 that it reaches (Lipton and others, 2014). */
export const USUAL_THRESHOLD = 0.4;
/** The usual one comes first, and so wins a tie. */
const THRESHOLDS = [USUAL_THRESHOLD, 0.35, 0.45, 0.3, 0.5, 0.25, 0.55, 0.2, 0.6, 0.15];

export interface AnsweredRow {
  probabilities: Float64Array;
  members: readonly number[];
  weight: number;
}

function microF1(rows: readonly AnsweredRow[], classes: readonly string[], threshold: number): number {
  const isReal = (member: number) => classes[member] !== NONE_OF_THESE;
  let [found, all] = [0, 0];
  for (const { probabilities, members, weight } of rows) {
    const given = decideSet(probabilities, classes, threshold).filter(isReal);
    found += weight * given.filter((member) => members.includes(member)).length;
    all += weight * (given.length + members.filter(isReal).length);
  }
  return all > 0 ? (2 * found) / all : 0;
}

/** By the micro F1 of held-out rows. Each threshold is judged together with its neighbours, which evens out luck. */
export function bestThreshold(rows: readonly AnsweredRow[], classes: readonly string[]): number {
  const own = THRESHOLDS.map((threshold) => microF1(rows, classes, threshold));
  const smoothed = THRESHOLDS.map((threshold) => {
    const near = own.filter((_, at) => Math.abs(THRESHOLDS[at] - threshold) < 0.06);
    return near.reduce((total, f1) => total + f1) / near.length;
  });
  return THRESHOLDS[smoothed.indexOf(Math.max(...smoothed))];
}
