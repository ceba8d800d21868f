import { expect, test } from 'vitest';
import { FillInCurve } from '@shared/prediction/fill-in';
import { cutoffForTestedShare } from '@shared/prediction/promise/sharpness';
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

test('a model that is surer than the tested ones fills in no larger a share, within limits', () => {
  const fillIn = { cutoff: 0.9, tested: { share: 0.4, rows: 4000 } };
  const falling = (span: number) => Float64Array.from({ length: 4000 }, (_, at) => 1 - (span * at) / 4000);
  expect(cutoffForTestedShare(fillIn, falling(0.25))).toBeNull();
  expect(cutoffForTestedShare(fillIn, falling(0.2))).toBeCloseTo(0.92, 10);
  expect(cutoffForTestedShare(fillIn, falling(0.05))).toBeCloseTo(0.93, 10);
});
