import { createWorkspace } from '@shared/kernel/workspace';
import { fitModels } from '@shared/model/fit';
import { methods, modelSchema, stopWords } from '@shared/model/model';
import { predictProbabilities, predictScores } from '@shared/model/predict';
import type { Training } from '@shared/model/training';
import { seededRandom } from '@shared/random/random';
import { describe, expect, test } from 'vitest';
import { coded, largestGap, mixedTraining, numbers, readTraining, trainingOf } from './tables';

const workspace = createWorkspace();
const fit = (training: Training, penalty = 1) => fitModels(workspace, training, { methods, penalty });
const list = <T>(length: number, make: (at: number) => T) => Array.from({ length }, (_, at) => make(at));

describe('without a penalty', () => {
  test('the astronauts give the textbook model', async () => {
    const training = await readTraining('test/fixtures/astronauts.csv', 'aptitude', [
      ['test_score', 'number'],
    ]);
    const [model] = fit(training, 0);
    const asked = [numbers('test_score', [0, 1, 3.5])];
    const scores = predictScores(workspace, model, asked);
    const logOdds = (row: number) => scores[2 * row] - scores[2 * row + 1];
    expect([model.stop, logOdds(0).toFixed(1), (logOdds(1) - logOdds(0)).toFixed(1)]).toEqual([
      'optimum',
      '-6.7',
      '2.1',
    ]);
    expect(predictProbabilities(workspace, model, asked)[4]).toBeCloseTo(0.6558, 4);
    // statsmodels' log-likelihood
    expect(model.objective).toBeCloseTo(7.992873631976691, 10);
  });

  test('category columns, whose features repeat the intercept, give each value its own shares', () => {
    const cells = [...'aaaabbbbbb'];
    const training = trainingOf([coded('letter', cells), coded('copy', cells)], [...'xxyzxyyyzz']);
    for (const model of fit(training, 0)) {
      expect(model.stop).toBe('optimum');
      const found = predictProbabilities(workspace, model, training.columns, Int32Array.of(0, 4));
      expect(largestGap(found, [1 / 2, 1 / 4, 1 / 4, 1 / 6, 1 / 2, 1 / 3])).toBeLessThan(1e-7);
    }
  });

  const random = seededRandom(1);
  const [xs, ys] = [list(600, random), list(600, random)];
  const plane = [numbers('x', xs), numbers('y', ys)];
  const noise = list(600, () => 'abc'[Math.floor(3 * random())]);
  test.each([
    ['one column', trainingOf([numbers('x', [1, 2, 3, 4])], [...'aabb'])],
    ['one column, but for a tie', trainingOf([numbers('x', [1, 2, 3, 3, 4, 5])], [...'aaabbb'])],
    [
      'two columns together',
      trainingOf(
        plane,
        list(600, (at) => (xs[at] > ys[at] ? 'a' : 'b')),
      ),
    ],
    [
      'a line, for one class of four',
      trainingOf(
        plane,
        list(600, (at) => (xs[at] + ys[at] > 1.5 ? 'd' : noise[at])),
      ),
    ],
    [
      'a value that one row holds',
      trainingOf(
        [
          ...plane,
          coded(
            'z',
            list(600, (at) => (at === 7 ? 'rare' : 'usual')),
          ),
        ],
        noise,
      ),
    ],
    ['words', mixedTraining(60, 3, 1, ['text'])],
  ])('separation by %s is not converged, with the reason', (_, training) => {
    for (const model of fit(training, 0)) {
      expect([model.converged, model.stop]).toEqual([false, 'separation']);
      expect(stopWords[model.stop]).toMatch(/separate.*penalty/);
      expect(modelSchema.safeParse(model).success).toBe(true);
    }
    expect(fit(training, 1e-6).map((model) => model.stop)).toEqual(['optimum', 'optimum']);
  });

  test('classes that barely overlap, or an outlier, are not taken for separation', () => {
    const close = trainingOf(
      [
        numbers(
          'x',
          list(200, (at) => at),
        ),
      ],
      list(200, (at) => (at === 100 || at < 99 ? 'a' : 'b')),
    );
    const outlier = trainingOf([numbers('x', [...xs.slice(1), 1e4])], noise);
    for (const training of [close, outlier])
      expect(fit(training, 0).map((model) => model.stop)).toEqual(['optimum', 'optimum']);
  });
});

describe('classes without rows', () => {
  const training = mixedTraining(80, 3, 1);
  const withAbsent = {
    ...training,
    classes: ['none', ...training.classes],
    labels: training.labels.map((label) => label + 1),
  };

  test('get probability 0 and leave the others as they were', () => {
    const plain = fit(training);
    fit(withAbsent).forEach((model, at) => {
      const found = predictProbabilities(workspace, model, training.columns, Int32Array.of(5));
      expect([...found]).toEqual([
        0,
        ...predictProbabilities(workspace, plain[at], training.columns, Int32Array.of(5)),
      ]);
    });
  });

  test('a lone class gets probability 1', () => {
    for (const model of fit({
      ...training,
      weights: Float64Array.from(training.labels, (label) => Number(label === 1)),
    }))
      expect([...predictProbabilities(workspace, model, training.columns, Int32Array.of(0))]).toEqual([
        0, 1, 0,
      ]);
  });
});

test.each([1e-200, 1e-9, 1e12, 1e300])('numbers times %d give the same answers', (factor) => {
  const training = mixedTraining(100, 3, 1, ['number']);
  const columns = training.columns.map((column: any) =>
    numbers(
      column.name,
      column.values.map((value) => value * factor),
    ),
  );
  const answers = (from: Training) => predictProbabilities(workspace, fit(from)[0], from.columns);
  expect(largestGap(answers({ ...training, columns }), answers(training))).toBeLessThan(1e-7);
});

test('an absurd number still gets probabilities', () => {
  const training = trainingOf(
    [
      numbers(
        'x',
        [1, 2, 3, 4, 5, 6].map((x) => x / 1e9),
      ),
    ],
    [...'aabbcc'],
  );
  for (const model of fit(training)) {
    const found = predictProbabilities(workspace, model, [numbers('x', [-1e308, 1e308])]);
    expect([found[2], found[0] + found[1], found[3], found[4] + found[5]]).toEqual([0, 1, 0, 1]);
  }
});

test('a tall table, which starts from a sample, ends where its counted rows do', () => {
  const counted = mixedTraining(500, 4, 1);
  const rows = Int32Array.from(list(40_000, (at) => at % 500));
  const tall = fit({ ...counted, rows, labels: rows.map((row) => counted.labels[row]) });
  fit({ ...counted, weights: new Float64Array(500).fill(80) }).forEach((model, at) => {
    const [a, b] = [model, tall[at]].map((fitted) =>
      predictProbabilities(workspace, fitted, counted.columns),
    );
    expect(largestGap(a, b)).toBeLessThan(1e-6);
  });
});

test('bad requests are refused in words', () => {
  const training = mixedTraining(20, 2, 1);
  const [model] = fit(training);
  for (const penalty of [-1, NaN, Infinity]) expect(() => fit(training, penalty)).toThrow(/penalty must be/);
  expect(() => fit({ ...training, weights: new Float64Array(20) })).toThrow(/no labelled rows/);
  expect(() => predictScores(workspace, model, training.columns.slice(1))).toThrow(
    /needs a column called “height”/,
  );
  expect(() =>
    predictScores(workspace, model, [...training.columns.slice(1), coded('height', ['a'])]),
  ).toThrow(/as a number column/);
});

test('a damaged model does not pass its schema', () => {
  const [model] = fit(mixedTraining(40, 3, 1, ['number', 'text']));
  const withText = (change) => ({
    design: {
      ...model.design,
      terms: model.design.terms.map((term) => (term.shape === 'words' ? { ...term, ...change } : term)),
    },
  });
  for (const damage of [
    { weights: model.weights.slice(1) },
    { weights: model.weights.map(() => NaN) },
    { learned: [0, 1, 3] },
    { learned: [1, 1, 2] },
    { design: { ...model.design, columns: [] } },
    withText({ pieceFeatures: model.design.terms.at(-1).pieceFeatures.map(() => 1e6) }),
    withText({ pairs: 'none' }),
  ])
    expect(modelSchema.safeParse({ ...model, ...damage }).success).toBe(false);
});
