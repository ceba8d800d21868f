/** Whether probabilities can be taken at their word: of the rows given 80%, do 80% turn out so? */
import { sum } from '../sum';
import type { Answers, HeldOut } from '../project/schemas/held-out';
import { probabilityOf } from './held-out';
import { type Interval, shareInterval } from './intervals';

export interface CalibrationBin extends Interval {
  /** The average probability given. */
  said: number;
  /** The share that turned out so. The interval is for this. */
  happened: number;
  rows: number;
}

export interface Calibration {
  /** Only those that hold rows. */
  bins: CalibrationBin[];
  /** The average distance between said and happened: the expected calibration error. */
  error: number;
}

/** Of the probability of `category` if one of two is given, and otherwise of each row's own answer. */
export function calibrationOf(heldOut: HeldOut, answers: Answers, category: number | null): Calibration {
  const { labels, weights, counted } = heldOut;
  const given = category === null ? answers.confidence : probabilityOf(category, labels, answers);
  const whole = sum(weights);
  const binCount = whole < 300 ? 5 : 10;
  const sums = Array.from({ length: binCount }, () => ({ weight: 0, squares: 0, said: 0, happened: 0 }));
  for (let at = 0; at < labels.length; at++) {
    const sum = sums[Math.min(binCount - 1, Math.floor(given[at] * binCount))];
    sum.weight += weights[at];
    sum.squares += counted ? weights[at] : weights[at] ** 2;
    sum.said += weights[at] * given[at];
    if (labels[at] === (category ?? answers.predicted[at])) sum.happened += weights[at];
  }
  const bins = sums
    .filter(({ weight }) => weight > 0)
    .map(({ weight, squares, said, happened }) => ({
      said: said / weight,
      happened: happened / weight,
      rows: weight,
      ...shareInterval(happened / weight, weight ** 2 / squares),
    }));
  return { bins, error: sum(bins.map((bin) => bin.rows * Math.abs(bin.said - bin.happened))) / whole };
}
