import { createWorkspace } from '@shared/kernel/workspace';
import { fitModels } from '@shared/model/fit';
import { predictHeldOut } from '@shared/model/held-out';
import { methods } from '@shared/model/model';
import type { Training } from '@shared/model/training';
import { seededRandom } from '@shared/random/random';
import { expect, test } from 'vitest';
import { largestGap, mixedTraining, numbers, trainingOf, upTo } from './tables';

const workspace = createWorkspace();
const penalties = (training: Training, options = {}) =>
  fitModels(workspace, training, { methods, penalty: 'auto', ...options }).map((model) => model.penalty);

function noise(rows: number, copies = 1): Training {
  const random = seededRandom(1);
  const cells = () => Array.from({ length: rows }, random).flatMap((value) => Array(copies).fill(value));
  const columns = Array.from({ length: 60 }, (_, at) => numbers(`noise ${at}`, cells()));
  return trainingOf(
    columns,
    cells().map((value) => 'abc'[Math.floor(3 * value)]),
  );
}

test('few rows get the fixed penalty, which is weaker for text', () => {
  expect(penalties(mixedTraining(15, 3, 1))).toEqual([1, 1]);
  expect(penalties(mixedTraining(15, 3, 1, ['text']))).toEqual([1 / 100, 1 / 100]);
  expect(penalties(mixedTraining(15, 3, 1, ['text', 'number']))).toEqual([1, 1]);
});

test('noise gets a strong penalty, and a sharp rule a weak one', () => {
  const training = noise(400);
  const first = training.columns[0] as any;
  const sharp = {
    ...training,
    columns: [first],
    labels: Int32Array.from(first.values, (x: number) => Number(x > 0.5)),
  };
  expect(Math.min(...penalties(training))).toBeGreaterThan(50);
  expect(Math.max(...penalties(sharp))).toBeLessThan(0.1);
});

test('copies of a row do not fool the search once they are grouped', () => {
  const copied = noise(80, 5);
  expect(penalties(copied)[0]).toBeLessThan(1);
  expect(penalties(copied, { groups: copied.rows.map((row) => row / 5) })[0]).toBeGreaterThan(50);
});

// With the most rows, neighbouring splits share one search.
test.each([
  [400, ['number', 'category', 'date', 'text']],
  [9000, ['number', 'category']],
])('with %d rows, nothing about held-out rows reaches their model or its penalty', (rows, kinds) => {
  const training = mixedTraining(rows, 3, 1, kinds);
  const other = mixedTraining(rows, 3, 2, kinds);
  const splits = [0, 1, 2, 3, 4].map((fold) => ({
    trainWeights: () => Float64Array.from(upTo(rows), (row) => Number(row % 5 !== fold)),
    test: upTo(rows).filter((row) => row % 5 === fold),
  }));
  const results = (from: Training, split: number) =>
    [...predictHeldOut(workspace, from, splits, { methods, penalty: 'auto' })].filter(
      (result) => result.split === split,
    );

  for (const split of [0, 2, 4]) {
    const labels = training.labels.map((label, row) => (row % 5 === split ? other.labels[row] : label));
    const [before, after] = [results(training, split), results({ ...training, labels }, split)];
    expect(before.map(({ model }) => model.method)).toEqual(methods);
    before.forEach(({ model, probabilities }, at) => {
      const alone = fitModels(
        workspace,
        { ...training, weights: splits[split].trainWeights() },
        { methods, penalty: 1 },
      );
      expect(model.design).toEqual(alone[0].design);
      expect(after[at].model.penalty).toBe(model.penalty);
      expect(largestGap(after[at].probabilities, probabilities)).toBeLessThan(1e-4);
    });
  }
});

test('progress rises to 1', () => {
  const shares: number[] = [];
  penalties(mixedTraining(300, 3, 1), { onProgress: (share: number) => shares.push(share) });
  expect(shares).toEqual([...shares].sort((a, b) => a - b));
  expect([shares.length > 5, shares[0] >= 0, shares.at(-1)]).toEqual([true, true, 1]);
});
