/** The average of a row-by-row difference between two ways of answering, with its 95% interval. */
import { Z_95 } from '../study/p-values';
import type { Difference } from '../project/schemas/comparison';
import { sum } from '../sum';
import { average, effectiveRows, type RowFigure, spread, t95, type Weighing } from './intervals';

/** One held-out part and its rows' differences. */
interface Paired {
  weighing: Weighing;
  difference: RowFigure;
}

const around = (mean: number, half: number): Difference => ({ mean, low: mean - half, high: mean + half });

/**
 * Nadeau and Bengio's corrected resampled t-test. Folds share most of their training rows, so the variance of
 * their mean is not s² / J but s² × (1/J + held-out rows / training rows), and that ratio is 1 / (folds − 1).
 */
function overFolds(parts: Paired[], folds: number): Difference {
  const means = parts.map(({ weighing, difference }) => average(weighing, difference));
  const sizes = { weights: Float64Array.from(parts, ({ weighing }) => sum(weighing.weights)) };
  const mean = average(sizes, (part) => means[part]);
  const variance = (average(sizes, (part) => (means[part] - mean) ** 2) * parts.length) / (parts.length - 1);
  return around(mean, t95(parts.length - 1) * Math.sqrt(variance * (1 / parts.length + 1 / (folds - 1))));
}

/**
 * With b rows right only for the first and c only for the second, the interval leaves out 0 exactly when
 * McNemar's (|b − c| − 1)² / (b + c) passes 3.84. Groups and weights enter through `spread`.
 */
function overOneSplit({ weighing, difference }: Paired): Difference {
  const half = Z_95 * Math.sqrt(spread(weighing, difference)) + 1 / effectiveRows(weighing);
  return around(average(weighing, difference), half);
}

/** `parts` are all folds of all rounds, or the one split. */
export function pairedDifference(parts: Paired[], folds: number): Difference {
  const filled = parts.filter(({ weighing }) => weighing.weights.length > 0);
  return filled.length > 1 ? overFolds(filled, folds) : overOneSplit(filled[0]);
}

/** Even where no row differed, up to 3 in that many rows could (the rule of three). */
export function atLeastThreeRows({ mean, high }: Difference, rows: number): Difference {
  return around(mean, Math.max(high - mean, 3 / rows));
}
