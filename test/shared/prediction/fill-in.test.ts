import { expect, test } from 'vitest';
import { FillInCurve } from '@shared/prediction/fill-in';
import { seededRandom } from '@shared/random/random';

/** [confidence, whether it was right, count] */
function curveOf(entries, ofClass = [0, 1]) {
  const heldOut = {
    labels: Int32Array.from(entries, ([, right]) => (right ? 0 : 1)),
    weights: Float64Array.from(entries, ([, , times = 1]) => times),
    counted: true,
    groups: null,
    answers: [
      { predicted: new Int32Array(entries.length), confidence: Float32Array.from(entries, ([sure]) => sure) },
    ],
  };
  return new FillInCurve(heldOut, ofClass.map(String), { folds: 1, scores: [] });
}

const twoKinds = [
  [0.95, true, 81],
  [0.95, false, 19],
  [0.6, true, 50],
  [0.6, false, 50],
];

test('fills in as many rows as the accuracy allows, with Wilson’s interval', () => {
  const { cutoff, tested } = curveOf(twoKinds).at(0.8);
  expect(cutoff).toBeGreaterThan(0.949);
  expect(cutoff).toBeLessThanOrEqual(0.95);
  // statsmodels: proportion_confint(81, 100, method="wilson")
  expect(tested).toEqual({
    accuracy: 0.81,
    low: expect.closeTo(0.7222, 4),
    high: expect.closeTo(0.8749, 4),
    rows: 100,
    share: 0.5,
  });
  expect(curveOf(twoKinds).at(0.6)).toMatchObject({ cutoff: 0, tested: { accuracy: 0.655 } });
});

test('a short run of right answers promises little', () => {
  const curve = curveOf([
    [1, true, 30],
    [0.6, false, 10],
  ]);
  expect(curve.at(0.99)).toMatchObject({ tested: null, best: 0.96 });
  expect(curve.at(0.99).cutoff).toBeGreaterThan(1);
});

test('mistakes between categories that have since been merged are none', () => {
  expect(curveOf(twoKinds, [0, 0]).at(null).tested.accuracy).toBe(1);
});

test('the cutoff keeps its promise on new rows', () => {
  // Confidence is uniform from a half to 1 and honest, so rows above a cutoff c are right (1 + c) / 2 of the time.
  const random = seededRandom(3);
  const truths = Array.from({ length: 100 }, () => {
    const confidences = Array.from({ length: 1000 }, () => 0.5 + random() / 2);
    const { cutoff, tested } = curveOf(confidences.map((sure) => [sure, random() < sure])).at(0.9);
    const truth = (1 + cutoff) / 2;
    return { truth, isCovered: truth >= tested.low && truth <= tested.high };
  });
  expect(truths.reduce((sum, { truth }) => sum + truth, 0) / 100).toBeCloseTo(0.9, 2);
  expect(truths.filter(({ isCovered }) => isCovered).length).toBeGreaterThanOrEqual(90);
});
