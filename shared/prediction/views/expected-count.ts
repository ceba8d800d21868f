/** How many of the rows at the top of a ranked list will turn out to be of the category. */
import { probabilityOf } from '../../evaluation/held-out';
import type { Categories } from '../../fits/recoding';
import type { HeldOut } from '../../project/schemas/held-out';
import { Z_95 } from '../../study/p-values';
import { sum } from '../../sum';
import { count, quoted } from '../../words/format';

/** Fewer held-out rows than this say too little of how far the probabilities can be trusted. */
const FEWEST_TESTED = 10;

export interface ExpectedCount {
  /** Under count weights, each row counts here as often as it stands. */
  rows: number;
  /** Of them, those that have a label, and those whose label is the category. */
  labelled: number;
  found: number;
  /** Among the others. The 95% interval is null where nothing like them was tested. */
  estimate: number;
  interval: [low: number, high: number] | null;
}

/** Held-out rows whose probability of the category is known: with more than two, those that were answered with it. */
export function testedChances(heldOut: HeldOut | null, { ofClass }: Categories, category: number) {
  const own = ofClass.indexOf(category);
  if (!heldOut || heldOut.sets || own !== ofClass.lastIndexOf(category)) return [];
  const { labels, weights, counted } = heldOut;
  const [answers] = heldOut.answers;
  const chances = ofClass.length === 2 ? probabilityOf(own, labels, answers) : answers.confidence;
  return [...labels.keys()]
    .filter((at) => ofClass.length === 2 || answers.predicted[at] === own)
    .map((at) => ({
      chance: chances[at],
      isOwn: labels[at] === own,
      weight: weights[at],
      times: counted ? weights[at] : 1,
    }));
}

/**
 * The sum of the unlabelled rows' `chances`, corrected by the mean error on held-out rows in the same range. The
 * interval allows for the luck of both. A row that stands `times` times is that many cases, each with its own luck.
 */
export function expectedAmong(
  chances: Float64Array,
  tested: ReturnType<typeof testedChances>,
  times: Float64Array = chances.map(() => 1),
): Pick<ExpectedCount, 'estimate' | 'interval'> {
  const rows = sum(times);
  const added = sum(chances.map((chance, at) => chance * times[at]));
  const lowest = chances.reduce((one, other) => Math.min(one, other), 1);
  const highest = chances.reduce((one, other) => Math.max(one, other), 0);
  const inRange = tested.filter(({ chance }) => chance >= lowest && chance <= highest);
  // A short list spans a narrow range, and borrows the tested rows that stand nearest to it.
  const gap = (chance: number) => Math.max(lowest - chance, chance - highest);
  const alike =
    inRange.length >= 3 * FEWEST_TESTED
      ? inRange
      : [...tested].sort((a, b) => gap(a.chance) - gap(b.chance)).slice(0, 3 * FEWEST_TESTED);
  if (rows === 0 || alike.length < FEWEST_TESTED) return { estimate: added, interval: null };

  const total = sum(alike.map(({ weight }) => weight));
  const errors = alike.map(({ chance, isOwn }) => Number(isOwn) - chance);
  const bias = sum(alike.map(({ weight }, at) => weight * errors[at])) / total;
  // One more error of a half keeps a faultless test from promising certainty.
  const spread = (sum(alike.map(({ weight }, at) => weight * (errors[at] - bias) ** 2)) + 0.25) / total;
  const tests = total ** 2 / sum(alike.map(({ weight, times }) => weight ** 2 / times));
  const estimate = Math.min(rows, Math.max(0, added + rows * bias));
  const half = Z_95 * Math.sqrt(spread * (rows + rows ** 2 / tests));
  return {
    estimate,
    interval: [Math.max(0, Math.floor(estimate - half)), Math.min(rows, Math.ceil(estimate + half))],
  };
}

/**
 * `wereLearned`: the labelled rows are ones that the model may have learned from. `countedBy` is the column of
 * count weights.
 */
export function expectedWords(
  expected: ExpectedCount,
  category: string,
  wereLearned: boolean,
  countedBy?: string,
): string {
  const { rows, labelled, found, estimate, interval } = expected;
  const standing = countedBy === undefined ? '' : `which stand for ${count(rows)} by ${quoted(countedBy)}, `;
  const guess = interval
    ? `expect about ${count(estimate)} to be ${quoted(category)} (${count(interval[0])} to ${count(interval[1])}).`
    : `the probabilities of ${quoted(category)} add up to ${count(estimate)}, but they were not tested on rows like these.`;
  if (labelled === 0) return standing + guess;
  const known = `${standing}${count(found)} ${found === 1 ? 'is' : 'are'} labelled ${quoted(category)}.`;
  if (labelled < rows) return `${known} Of the ${count(rows - labelled)} without a label, ${guess}`;
  return wereLearned
    ? `${known} The model learned from these rows, so a list of new ones will hold fewer.`
    : known;
}
