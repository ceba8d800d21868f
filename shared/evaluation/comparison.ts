/** From the candidates' held-out answers to their scores, and their leads over each other and over guessing. */
import { indexOfSmallest } from '../arrays/positions';
import type { Comparison, Lead } from '../project/schemas/comparison';
import type { HeldOut } from '../project/schemas/held-out';
import { categoryTotals } from '../sample/category-totals';
import { sum } from '../sum';
import { answeredBy, headlineRows, joinFolds } from './held-out';
import { average, effectiveRows } from './intervals';
import { accuracyLead, leadOver, type PairedTest, type Side } from './lead';
import { areOneModel } from './methods';
import { isRight, learnedOnly, loss, scoresOf, weighingOf } from './scores';
import { recommendedPlace } from './verdict';

const rightOf =
  (place: number): Side =>
  (fold) =>
    isRight(fold, fold.answers[place]);
const lossOf =
  (place: number): Side =>
  (fold) =>
    loss(fold.answers[place]);

const leadOf = (test: PairedTest, first: number, second: number): Lead => ({
  accuracy: accuracyLead(test, rightOf(first), rightOf(second)),
  logLoss: leadOver(
    { ...test, weigh: (fold) => learnedOnly(fold, test.weigh(fold)) },
    lossOf(first),
    lossOf(second),
  ),
});

/** Every two of so many places, the earlier one first. */
function pairsAmong(count: number): [first: number, second: number][] {
  const pairs: [number, number][] = [];
  for (let first = 0; first < count; first++)
    for (let second = first + 1; second < count; second++) pairs.push([first, second]);
  return pairs;
}

/** The round whose accuracies and leads lie nearest to the average of all, so that it can stand for them on screen. */
function typicalRound(rounds: HeldOut[][], candidates: number): number {
  if (rounds.length === 1) return 0;
  const accuracies = rounds
    .map(joinFolds)
    .map((round) =>
      round.answers.slice(0, candidates).map((answers) => average(round, isRight(round, answers))),
    );
  const means = accuracies[0].map((_, place) => sum(accuracies.map((round) => round[place])) / rounds.length);
  const distances = accuracies.map((round) => {
    const offsets = round.map((accuracy, place) => accuracy - means[place]);
    const leadOffsets = pairsAmong(candidates).map(([first, second]) => offsets[first] - offsets[second]);
    return Math.hypot(...offsets, ...leadOffsets);
  });
  return indexOfSmallest(distances);
}

/**
 * `rounds` holds each round's folds, or one split, with the candidates' answers and then those of the `baselines`.
 * Tests use every round. Figures come from the typical one, which is returned without the baselines' answers, so
 * that a matrix adds up to the accuracy above it. With `equalImportance`, each category counts equally in the tests.
 */
export function compare(
  rounds: HeldOut[][],
  classCount: number,
  equalImportance: boolean,
  baselines: readonly string[] = [],
): { comparison: Comparison; heldOut: HeldOut } {
  const candidates = rounds[0][0].answers.length - baselines.length;
  const headline = rounds.map((folds) => folds.map(headlineRows));
  const heldOut = joinFolds(rounds[typicalRound(headline, candidates)]);
  const shown = headlineRows(heldOut);
  const totals = categoryTotals(shown.labels, shown.weights, shown.sets?.length ?? classCount);
  const weigh = (fold: HeldOut) => weighingOf(fold, equalImportance ? totals : undefined);
  const test = { rounds: headline, weigh, rows: effectiveRows(weigh(shown)) };
  const folds = rounds[0].length;

  const allScores = scoresOf(shown, classCount, folds);
  const scores = allScores.slice(0, candidates);
  const pairs = areOneModel(classCount) ? [] : pairsAmong(candidates);
  const leads = pairs.map(([first, second]) => ({ first, second, ...leadOf(test, first, second) }));
  const recommended = recommendedPlace({ scores, leads });
  const commonest = totals.reduce((most, weight, at) => (weight > totals[most] ? at : most), 0);
  const guessedRight: Side = (fold) => (at) => Number(fold.labels[at] === commonest);

  const comparison: Comparison = {
    scores,
    leads,
    baselines: baselines.map((name, at) => ({
      name,
      scores: allScores[candidates + at],
      lead: leadOf(test, recommended, candidates + at),
    })),
    guessing: {
      category: commonest,
      ...(shown.sets && { members: shown.sets[commonest] }),
      accuracy: totals[commonest] / sum(totals),
      beaten: scores.some((_, place) => accuracyLead(test, rightOf(place), guessedRight).low > 0),
    },
    rows: shown.counted ? sum(totals) : shown.rows.length,
    fair: heldOut.fair !== null,
    categories: totals.filter((weight) => weight > 0).length,
    folds,
    rounds: rounds.length,
  };
  return { comparison, heldOut: answeredBy(heldOut, 0, candidates) };
}
