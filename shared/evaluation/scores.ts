/** The headline figures of one candidate. */
import type { Scores } from '../project/schemas/comparison';
import { categoryTotals } from '../sample/category-totals';
import type { Answers, HeldOut } from '../project/schemas/held-out';
import { average, effectiveRows, estimateShare, type RowFigure, type Weighing } from './intervals';

/** A category that no training row had gets probability 0, whose logarithm would swallow every other row's. */
const LEAST_PROBABILITY = 1e-15;

export const isRight =
  ({ labels }: HeldOut, { predicted }: Pick<Answers, 'predicted'>): RowFigure =>
  (at) =>
    Number(predicted[at] === labels[at]);

export const loss =
  ({ labelProbability }: Answers): RowFigure =>
  (at) =>
    -Math.log(Math.max(labelProbability[at], LEAST_PROBABILITY));

/** Given `totals`, rows are weighed so that each category counts equally. */
export function weighingOf({ labels, weights, counted, groups }: HeldOut, totals?: number[]): Weighing {
  return {
    weights: totals ? weights.map((weight, at) => weight / totals[labels[at]]) : weights,
    times: counted ? weights : null,
    groups,
  };
}

/**
 * Folds learn from each other's rows, and each holds the categories in the very shares that the others learned. With few
 * rows a category, their accuracy therefore strays further than that of new rows would. The variance grows by this many
 * over the rows a category, which `npm run bench -- verdict` checks.
 */
const WIDENING_ROWS = 3;

/** What the variance of any accuracy among these held-out rows is multiplied by. */
export function wideningOf(heldOut: HeldOut, classCount: number, folds: number): number {
  if (folds === 1) return 1;
  const totals = categoryTotals(heldOut.labels, heldOut.weights, classCount);
  const rowsEach = effectiveRows(weighingOf(heldOut)) / totals.filter((total) => total > 0).length;
  return 1 + WIDENING_ROWS / rowsEach;
}

/** One for each candidate. */
export function scoresOf(heldOut: HeldOut, classCount: number, folds: number): Scores[] {
  const weighing = weighingOf(heldOut);
  const balanced = weighingOf(heldOut, categoryTotals(heldOut.labels, heldOut.weights, classCount));
  const widening = wideningOf(heldOut, classCount, folds);
  return heldOut.answers.map((answers) => {
    const { share, low, high } = estimateShare(weighing, isRight(heldOut, answers), widening);
    return {
      accuracy: share,
      low,
      high,
      balancedAccuracy: average(balanced, isRight(heldOut, answers)),
      logLoss: average(weighing, loss(answers)),
    };
  });
}
