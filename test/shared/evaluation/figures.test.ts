/** Expected figures are from scikit-learn, statsmodels and SciPy. */
import { calibrationOf } from '@shared/evaluation/calibration';
import { commonestMixUps, confusionOf, reportOf } from '@shared/evaluation/confusion';
import { decider, thresholdOf } from '@shared/evaluation/decision';
import { underRule } from '@shared/evaluation/held-out';
import { estimateShare, shareInterval } from '@shared/evaluation/intervals';
import { rocOf } from '@shared/evaluation/roc';
import { scoresOf } from '@shared/evaluation/scores';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { times } from '../../fixtures/lists';
import { heldOutOf } from './made-up';

const near = (value: number) => expect.closeTo(value, 7);

function twoCategories(labels: number[], secondProbability: number[], weights = labels.map(() => 1)) {
  const heldOut = heldOutOf(labels, [secondProbability.map((p) => Number(p > 0.5))], {
    weights: Float64Array.from(weights),
  });
  heldOut.answers[0].labelProbability = Float32Array.from(secondProbability, (p, at) =>
    labels[at] ? p : 1 - p,
  );
  return heldOut;
}

describe('the report', () => {
  const heldOut = heldOutOf([0, 0, 0, 0, 1, 1, 1, 2, 2, 3], [[0, 0, 1, 2, 1, 1, 0, 2, 1, 0]]);
  const matrix = confusionOf(heldOut, heldOut.answers[0], 5);

  it('has a K × K matrix, as [actual][predicted]', () => {
    expect(matrix.map((row) => row.join(''))).toEqual(['21100', '12000', '01100', '10000', '00000']);
    expect(commonestMixUps(matrix, 2)).toEqual([
      { actual: 3, predicted: 0, rows: 1, share: 1 },
      { actual: 2, predicted: 1, rows: 1, share: 0.5 },
    ]);
  });

  it('gives precision, recall and F1 with both averages', () => {
    const { categories, macro, weighted } = reportOf(matrix);
    expect(categories[1]).toEqual({ precision: 0.5, recall: near(2 / 3), f1: near(0.57142857), support: 3 });
    expect(categories[3]).toEqual({ precision: null, recall: 0, f1: 0, support: 1 });
    expect(macro).toEqual({ precision: 0.375, recall: near(0.41666667), f1: near(0.39285714), support: 10 });
    expect(weighted).toEqual({ precision: 0.45, recall: 0.5, f1: near(0.47142857), support: 10 });
  });

  it('gives accuracy, balanced accuracy and log loss', () => {
    const logLoss = -(Math.log(0.75) + Math.log(0.25)) / 2;
    expect(scoresOf(heldOut, 5, 1)).toMatchObject([
      { accuracy: 0.5, balancedAccuracy: near(0.41666667), logLoss: near(logLoss) },
    ]);
  });
});

describe('the interval of a share', () => {
  const right = (at: number) => Number(at % 100 < 84);
  const ones = (length: number) => new Float64Array(length).fill(1);

  it('is Wilson’s', () => {
    expect(shareInterval(0.84, 100)).toEqual({ low: near(0.75579731), high: near(0.89904712) });
    expect(shareInterval(0, 6)).toEqual({ low: 0, high: near(0.39033429) });
  });

  it('takes a count as that many rows, and a survey weight as one', () => {
    const weights = Float64Array.of(84, 16);
    const first = (at: number) => 1 - at;
    expect(estimateShare({ weights, times: weights, groups: null }, first).low).toBeCloseTo(0.75579731, 7);
    expect(estimateShare({ weights, times: null, groups: null }, first).low).toBeLessThan(0.3);
  });

  it('is no narrower for copying each row four times', () => {
    const groups = Int32Array.from(times(400, (at) => at % 100));
    const { low, high } = estimateShare({ weights: ones(400), times: null, groups }, right);
    expect(low).toBeCloseTo(0.7558, 2);
    expect(high - low).toBeGreaterThan(0.89904712 - 0.75579731);
  });
});

describe('with two categories', () => {
  const heldOut = twoCategories(
    [0, 0, 1, 1, 0, 1, 1, 0],
    [0.125, 0.5, 0.5, 0.875, 0.25, 0.25, 0.75, 0.625],
    [1, 2, 1, 3, 1, 1, 2, 1],
  );

  it('the area under the ROC curve counts weights and ties, for either category', () => {
    for (const category of [0, 1])
      expect(rocOf(heldOut, heldOut.answers[0], category)!.area).toBeCloseTo(0.84285714, 7);
  });

  it('that area is the chance that a pair is ordered rightly', () => {
    const rows = fc.array(fc.tuple(fc.nat(1), fc.nat(1024)), { minLength: 2, maxLength: 60 });
    const property = fc.property(rows, (pairs) => {
      const [no, yes] = [0, 1].map((label) => pairs.filter(([own]) => own === label).map(([, p]) => p));
      const made = twoCategories(
        pairs.map(([label]) => label),
        pairs.map(([, p]) => p / 1024),
      );
      const wins = yes.flatMap((a) => no.map((b) => (Math.sign(a - b) + 1) / 2));
      const area = rocOf(made, made.answers[0], 1)?.area;
      expect(area).toEqual(wins.length ? near(wins.reduce((a, b) => a + b) / wins.length) : undefined);
    });
    fc.assert(property, { seed: 5 });
  });

  it('a threshold changes the answers and no probability', () => {
    const [answers] = underRule(heldOut, { kind: 'threshold', category: 1, threshold: 0.25 }).answers;
    expect([...answers.predicted]).toEqual([0, 1, 1, 1, 1, 1, 1, 1]);
    expect(answers.labelProbability).toEqual(heldOut.answers[0].labelProbability);
    expect(answers.confidence[4]).toBe(0.25);
  });

  it('calibration sets what was said against what happened', () => {
    const made = twoCategories([1, 1, 1, 0, 0, 0], [0.875, 0.875, 0.875, 0.875, 0.125, 0.125]);
    const { bins, error } = calibrationOf(made, made.answers[0], 1);
    expect(bins).toMatchObject([
      { said: 0.125, happened: 0, rows: 2 },
      { said: 0.875, happened: 0.75, rows: 4 },
    ]);
    expect(error).toBe(0.125);
  });
});

it('equal importance divides each probability by its category’s share', () => {
  const probabilities = [0, 0, 0, 0.7, 0.2, 0.1];
  expect(decider({ kind: 'likeliest' }, 3)(probabilities, 3)).toBe(0);
  expect(decider({ kind: 'equal-importance', shares: [0.9, 0.1, 0] }, 3)(probabilities, 3)).toBe(1);
  expect(thresholdOf({ kind: 'equal-importance', shares: [0.9, 0.1] }, 1)).toBe(0.1);
});

it('widens the interval of a share for having few groups', () => {
  const groups = Int32Array.from({ length: 20 }, (_, at) => Math.floor(at / 5));
  const weighing = { weights: new Float64Array(20).fill(1), times: null, groups };
  // Groups with 5, 5, 2 and 0 right vary as 4 rows would. Wilson's interval at 4 × (z / t₃)² rows:
  expect(estimateShare(weighing, (at) => Number(at < 12))).toEqual({
    share: 0.6,
    low: near(0.10737472),
    high: near(0.94925057),
  });
});
