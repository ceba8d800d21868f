/** The headline figures of one candidate. */
import type { Scores } from '../project/schemas/comparison';
import { categoryTotals } from '../sample/category-totals';
import type { Answers, HeldOut } from '../project/schemas/held-out';
import { average, effectiveRows, estimateShare, type RowFigure, type Weighing } from './intervals';

export const isRight =
  ({ labels }: HeldOut, { predicted }: Pick<Answers, 'predicted'>): RowFigure =>
  (at) =>
    Number(predicted[at] === labels[at]);

/** The model had learned from no row of this row's category, and so gave it no probability to judge. */
export const isUnlearned = ({ answers }: HeldOut, at: number): boolean =>
  answers[0].labelProbability[at] === 0;

/** An unlearned row has no loss, and `learnedOnly` gives it no weight. */
export const loss =
  ({ labelProbability }: Answers): RowFigure =>
  (at) =>
    labelProbability[at] > 0 ? -Math.log(labelProbability[at]) : 0;

export function learnedOnly(heldOut: HeldOut, weighing: Weighing): Weighing {
  const weights = weighing.weights.map((weight, at) => (isUnlearned(heldOut, at) ? 0 : weight));
  return weights.some((weight) => weight > 0) ? { ...weighing, weights } : weighing;
}

/** Given `totals`, rows are weighed so that each category counts equally. */
export function weighingOf({ labels, weights, counted, groups }: HeldOut, totals?: number[]): Weighing {
  return {
    weights: totals ? weights.map((weight, at) => weight / totals[labels[at]]) : weights,
    times: counted ? weights : null,
    groups,
  };
}

/**
 * Folds learn from each other's rows, so their answers are not independent, which tells in a small sheet. The variance
 * grows by this many over its rows, which `npm run bench -- verdict` checks.
 */
const SHARED_ROWS = 20;

/** What the variance of any accuracy among these held-out rows is multiplied by. */
export const wideningOf = (heldOut: HeldOut, folds: number): number =>
  folds > 1 ? 1 + SHARED_ROWS / effectiveRows(weighingOf(heldOut)) : 1;

/** One for each candidate. */
export function scoresOf(heldOut: HeldOut, classCount: number, folds: number): Scores[] {
  const weighing = weighingOf(heldOut);
  const balanced = weighingOf(
    heldOut,
    categoryTotals(heldOut.labels, heldOut.weights, heldOut.sets?.length ?? classCount),
  );
  const widening = wideningOf(heldOut, folds);
  const learned = learnedOnly(heldOut, weighing);
  return heldOut.answers.map((answers) => {
    const { share, low, high } = estimateShare(weighing, isRight(heldOut, answers), widening);
    return {
      accuracy: share,
      low,
      high,
      balancedAccuracy: average(balanced, isRight(heldOut, answers)),
      logLoss: average(learned, loss(answers)),
    };
  });
}
