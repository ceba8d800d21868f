/** Which method is better, from paired held-out answers. */
import { type Comparison, verdictFor } from '../project/schemas/comparison';
import type { Method } from '../model/model';
import { sum } from '../sum';
import { headlineRows, joinFolds } from './held-out';
import type { HeldOut } from '../project/schemas/held-out';
import { average, effectiveRows, type RowFigure } from './intervals';
import { atLeastThreeRows, outcomeOf, pairedDifference } from './paired';
import { categoryTotals } from '../sample/category-totals';
import { isRight, loss, scoresOf, weighingOf } from './scores';

/** Multinomial, unless one-vs-rest is shown to be better or is the only one. */
export const recommendedMethod = ({ verdict, scores }: Comparison): Method =>
  verdict === 'one-vs-rest-better' ? 'oneVsRest' : scores[0].method;

/** The round whose accuracies lie nearest to the average of all, so that it can stand for them on screen. */
function typicalRound(rounds: HeldOut[][]): number {
  if (rounds.length === 1) return 0;
  const accuracies = rounds
    .map(joinFolds)
    .map((round) => round.answers.map((answers) => average(round, isRight(round, answers))));
  const means = accuracies[0].map(
    (_, method) => sum(accuracies.map((round) => round[method])) / rounds.length,
  );
  const distances = accuracies.map((round) => {
    const offsets = round.map((accuracy, method) => accuracy - means[method]);
    const leadOffset = offsets[0] - offsets[offsets.length - 1];
    return Math.hypot(...offsets, leadOffset);
  });
  return distances.indexOf(Math.min(...distances));
}

/**
 * `rounds` holds each round's folds, or one split, with multinomial's answers first. Tests use every round.
 * Figures come from the typical one, which is returned, so that a matrix adds up to the accuracy above it.
 * With `equalImportance`, each category counts equally in the tests.
 */
export function compare(rounds: HeldOut[][], classCount: number, equalImportance: boolean) {
  const headline = rounds.map((folds) => folds.map(headlineRows));
  const typical = typicalRound(headline);
  const heldOut = joinFolds(rounds[typical]);
  const shown = headlineRows(heldOut);
  const totals = categoryTotals(shown.labels, shown.weights, classCount);
  const weigh = (part: HeldOut) => weighingOf(part, equalImportance ? totals : undefined);
  const folds = rounds[0].length;

  const test = (difference: (part: HeldOut) => RowFigure) =>
    pairedDifference(
      headline.flat().map((part) => ({ weighing: weigh(part), difference: difference(part) })),
      folds,
    );
  const minus = (first: RowFigure, second: RowFigure) => (at: number) => first(at) - second(at);
  const rows = effectiveRows(weigh(shown));
  const testAccuracy = (difference: (part: HeldOut) => RowFigure) => atLeastThreeRows(test(difference), rows);

  const commonest = totals.indexOf(Math.max(...totals));
  const beatsGuessing = (method: number) =>
    testAccuracy((part) =>
      minus(isRight(part, part.answers[method]), (at) => Number(part.labels[at] === commonest)),
    ).low > 0;

  const both = shown.answers.length === 2;
  const lead =
    both && classCount > 2
      ? {
          accuracy: testAccuracy((part) =>
            minus(isRight(part, part.answers[0]), isRight(part, part.answers[1])),
          ),
          logLoss: test((part) => minus(loss(part.answers[0]), loss(part.answers[1]))),
        }
      : null;

  const comparison: Comparison = {
    verdict: lead ? verdictFor[outcomeOf(lead.accuracy)] : both ? 'practically-the-same' : null,
    lead,
    scores: scoresOf(shown, classCount, folds),
    guessing: {
      category: commonest,
      accuracy: totals[commonest] / sum(totals),
      beaten: shown.answers.some((_, method) => beatsGuessing(method)),
    },
    rows: shown.counted ? sum(totals) : shown.rows.length,
    fair: heldOut.fair !== null,
    categories: totals.filter((weight) => weight > 0).length,
    folds,
    rounds: rounds.length,
  };
  return { comparison, heldOut };
}
