import { rematch } from '@shared/evaluation/rematch';
import { writtenAccuracy } from '@shared/evaluation/rounding';
import { rematchSentence, sentencesOf } from '@shared/evaluation/sentences';
import { compare } from '@shared/evaluation/comparison';
import { decidingLead, recommendedPlace, verdictCode } from '@shared/evaluation/verdict';
import { methods } from '@shared/model/model';
import { describe, expect, it } from 'vitest';
import { times } from '../../fixtures/lists';
import { heldOutOf } from './made-up';

const classes = ['pilot', 'medic', 'commander'];

/** Rows that only multinomial gets right, then only one-vs-rest, then neither; both get the rest. */
function part(rows: number, onlyFirst: number, onlySecond: number, neither = 0) {
  const labels = times(rows, (at) => at % 3);
  const answers = (wrong: (at: number) => boolean) =>
    labels.map((label, at) => (wrong(at) ? (label + 1) % 3 : label));
  const end = onlyFirst + onlySecond + neither;
  return heldOutOf(labels, [
    answers((at) => at >= onlyFirst && at < end),
    answers((at) => at < onlyFirst || (at >= onlyFirst + onlySecond && at < end)),
  ]);
}
const judge = (rounds: ReturnType<typeof part>[][]) => compare(rounds, 3, false).comparison;
const words = (rounds: ReturnType<typeof part>[][]) =>
  sentencesOf({ comparison: judge(rounds), methods, classes, equalImportance: false });
const verdictOf = (comparison) => verdictCode(comparison, methods);

describe('over folds', () => {
  it('uses the corrected resampled t-test', () => {
    const rounds = [[5, 2, 4, 7, 3].map((lead) => part(100, lead, 0, 16))];
    // SciPy: t.ppf(0.975, 4) * sqrt(var(d, ddof=1) * (1/5 + 1/4))
    expect(judge(rounds).leads[0].accuracy.low).toBeCloseTo(0.042 - 0.035825825821499714, 12);
    expect(words(rounds)).toMatchObject({
      headline: 'Multinomial is right more often: 84 of 100 new rows, against 80.',
      second: 'Always guessing “pilot” would get 34 of 100.',
      help: null,
    });
  });

  it('finds one-vs-rest better in the mirrored case', () => {
    expect(verdictOf(judge([[5, 2, 4, 7, 3].map((lead) => part(100, 0, lead))]))).toBe('one-vs-rest-better');
  });

  it('calls methods that never differ the same only past 300 rows', () => {
    expect(verdictOf(judge([times(5, () => part(61, 0, 0))]))).toBe('practically-the-same');
    expect(verdictOf(judge([times(5, () => part(59, 0, 0))]))).toBe('not-enough-data');
  });

  it('calls a sure lead of under a point the same', () => {
    expect(verdictOf(judge([times(5, () => part(10_000, 30, 0))]))).toBe('practically-the-same');
  });

  it('does not let rounding make a difference of a small lead', () => {
    expect(words([times(5, () => part(10_000, 10, 0, 950))]).second).toBe(
      'The methods are practically the same: they are right on 90.5 and 90.4 of 100.',
    );
  });

  it('allows in the accuracy’s interval for the rows that folds share', () => {
    const [{ low }] = judge([times(5, () => part(6, 0, 0, 3))]).scores;
    // statsmodels: proportion_confint(9, 18, method='wilson'), as 30 / (1 + 20 / 30) is 18
    expect(low).toBeCloseTo(0.29031, 4);
  });

  it('says how many rows might settle an open question', () => {
    const { help } = words([[4, 0, 3, 1, 2].map((lead) => part(40, lead, 1))]);
    expect(help).toMatch(
      /^On 200 rows, multinomial could be anything from 4\.9 points behind to 9\.9 ahead\. Testing on about 2,000 rows/,
    );
  });

  it('shows the most typical round', () => {
    const { comparison, heldOut } = compare(
      [2, 11, 20].map((wrong) => times(5, () => part(100, 0, 0, wrong))),
      3,
      false,
    );
    expect(comparison.scores[0].accuracy).toBeCloseTo(0.89);
    expect(heldOut.rows).toHaveLength(500);
  });

  it('takes its figures from the fair set, and keeps all rows', () => {
    const fold = { ...part(100, 0, 0, 50), fair: Uint8Array.from(times(100, (at) => Number(at >= 45))) };
    const { comparison, heldOut } = compare([[fold, fold]], 3, false);
    expect(comparison).toMatchObject({ rows: 110, fair: true, scores: [{ accuracy: 50 / 55 }, {}] });
    expect(heldOut.rows).toHaveLength(200);
  });
});

describe('over one split', () => {
  // statsmodels' mcnemar gives p = 0.044, 0.118, 0.041 and 0.074.
  it.each([
    [15, 5, 'multinomial-better'],
    [14, 6, 'not-enough-data'],
    [0, 6, 'one-vs-rest-better'],
    [0, 5, 'not-enough-data'],
  ])('agrees with McNemar on %i against %i', (first, second, verdict) => {
    expect(verdictOf(judge([[part(200, first, second)]]))).toBe(verdict);
  });
});

it('says so when neither method beats guessing', () => {
  expect(words([times(5, () => part(99, 0, 0, 66))]).headline).toMatch(
    /^The model is right on 33 of 100 new rows. That does not beat always guessing “pilot”/,
  );
});

it('takes two categories as one model', () => {
  const labels = times(40, (at) => at % 2);
  const { comparison } = compare([[heldOutOf(labels, [labels, labels])]], 2, false);
  expect(verdictOf(comparison)).toBe('practically-the-same');
  expect(
    sentencesOf({ comparison, methods, classes: ['fit', 'unfit'], equalImportance: false }).second,
  ).toMatch(/one model/);
});

it('judges by every category equally when asked to', () => {
  const labels = times(1000, (at) => (at < 900 ? 0 : 1 + (at % 2)));
  const findsRare = labels.map((label, at) => (at < 200 ? 1 : label));
  const rounds = [[heldOutOf(labels, [findsRare, labels.map(() => 0)])]];
  expect(verdictOf(compare(rounds, 3, false).comparison)).toBe('one-vs-rest-better');
  expect(verdictOf(compare(rounds, 3, true).comparison)).toBe('multinomial-better');
});

describe('among three candidates', () => {
  const labels = times(1000, (at) => at % 3);
  /** Each candidate is wrong on so many of the first rows. */
  const among = (...wrong: number[]) => {
    const answers = wrong.map((rows) => labels.map((label, at) => (at < rows ? (label + 1) % 3 : label)));
    return compare([[heldOutOf(labels, answers)]], 3, false).comparison;
  };
  const outcome = (comparison) => {
    const { first, second } = decidingLead(comparison)!;
    const verdict = verdictCode(comparison, [...methods, 'multinomial']);
    return { use: recommendedPlace(comparison), between: [first, second], verdict };
  };

  it('recommends the last where it beats both, and sets it against the runner-up', () => {
    expect(outcome(among(300, 200, 100))).toEqual({ use: 2, between: [1, 2], verdict: 'multinomial-better' });
  });

  it('names no winner while one rival is as good', () => {
    expect(outcome(among(300, 101, 100))).toEqual({
      use: 1,
      between: [1, 2],
      verdict: 'practically-the-same',
    });
  });

  it('gives every two the lead that they have alone', () => {
    expect(among(300, 200, 100).leads[1]).toEqual({ ...among(300, 100).leads[0], second: 2 });
  });
});

it('rounds a half in a sentence as on the card', () => {
  // 100 × 0.575 is 57.49999… in floating point.
  const { second } = words([[part(40, 0, 0, 17)]]);
  expect(second).toContain('both were right on 58 of 100');
  expect(writtenAccuracy(judge([[part(40, 0, 0, 17)]]).scores[0]).accuracy).toBe('58%');
});

describe('the old model against the new', () => {
  const labels = times(200, (at) => at % 3);
  const heldOut = heldOutOf(labels, [labels]);
  const incumbent = (learnedRows: number) => ({
    number: 1,
    learned: Uint8Array.from(labels, (_, row) => Number(row < learnedRows)),
    heldOutAnswers: Int32Array.from(labels, (label, row) => (row < learnedRows ? label : -1)),
    predict: (rows: Int32Array) => rows.map((row) => (row % 2 ? labels[row] : -1)),
  });

  it('is scored on the new rows alone where there are enough', () => {
    expect(rematchSentence(2, rematch(heldOut, incumbent(150))!)).toBe(
      'On 50 new rows that neither learned from, fit 2 is right on 100 of 100 and fit 1 on 50. Fit 2 is better.',
    );
  });

  it('is otherwise scored by its own held-out answers too', () => {
    expect(rematch(heldOut, incumbent(196))).toMatchObject({ rows: 200, newRows: false, oldAccuracy: 0.99 });
  });
});

it('does not call guessing beaten by a lead that chance could give', () => {
  expect(judge([[part(30, 0, 0, 18)]]).guessing).toMatchObject({ accuracy: 1 / 3, beaten: false });
  expect(judge([[part(30, 0, 0, 3)]]).guessing.beaten).toBe(true);
});
