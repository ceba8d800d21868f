/** Passes over the rows are counted, not timed, so these hold on any machine. */
import { Pass } from '@shared/kernel/pass';
import { createWorkspace } from '@shared/kernel/workspace';
import { encodeTraining } from '@shared/model/encoded';
import { methods } from '@shared/model/model';
import { Objective } from '@shared/model/objective';
import { predictProbabilities } from '@shared/model/predict';
import { solve } from '@shared/model/solve';
import { planHeads } from '@shared/model/solver/plan';
import { reweighted } from '@shared/model/training';
import { writeWarmStart } from '@shared/model/warm-start';
import { expect, test, vi } from 'vitest';
import { madeUpTraining } from '../../../bench/frame/made-up';
import { largestGap, mixedTraining } from './tables';

const workspace = createWorkspace();

function withRareClass(training) {
  const { classes, labels } = training;
  return { ...training, classes: [...classes, 'rare'], labels: labels.fill(classes.length, 0, 2) };
}

test.each([
  ['many rows', 14, () => madeUpTraining({ rows: 30_000 })],
  ['nearly collinear columns', 25, () => madeUpTraining({ rows: 4000, ownShare: 1e-8 })],
  ['a category of two rows', 25, () => withRareClass(madeUpTraining({ rows: 8000, classes: 3 }))],
  ['60 categories', 40, () => madeUpTraining({ rows: 2000, classes: 60 })],
  [
    '600 correlated columns',
    130,
    () => madeUpTraining({ rows: 600, numbers: 600, categories: [], classes: 3 }),
  ],
  [
    '150 unrelated columns',
    45,
    () => madeUpTraining({ rows: 3000, numbers: 150, categories: [3], classes: 3, ownShare: 1 }),
  ],
  [
    '150 nearly collinear columns',
    60,
    () => madeUpTraining({ rows: 3000, numbers: 150, categories: [], classes: 2, ownShare: 1e-8 }),
  ],
  ['a column with thousands of values', 40, () => madeUpTraining({ rows: 5000, categories: [4, 5000] })],
  ['text beside numbers', 180, () => mixedTraining(2000, 5, 1, ['number', 'text'])],
])('a table with %s reaches the optimum within %d passes, and stays there', (_, most, make) => {
  workspace.scoped(() => {
    const encoded = encodeTraining(workspace, reweighted(make(), null));
    const spy = vi.spyOn(Pass.prototype, 'gradient');
    const passes = () =>
      (spy.mock.contexts as Pass[]).reduce((sum, pass) => sum + pass.matrix.rows, 0) / encoded.matrix.rows;
    for (const method of methods) {
      spy.mockClear();
      const model = solve(encoded, method, 1, undefined, {});
      expect(model.stop).toBe('optimum');
      expect(passes()).toBeLessThan(most);

      // With a penalty of 1, half the squared gradient bounds the objective's distance from its optimum.
      const objective = new Objective(encoded, method, 1);
      const [weights, gradient] = [objective.vector(), objective.vector()];
      writeWarmStart(objective, model, weights);
      expect(objective.evaluate(weights, gradient) / model.objective).toBeCloseTo(1, 10);
      expect(gradient.reduce((sum, part) => sum + part * part, 0) / 2 / model.objective).toBeLessThan(1e-7);
    }
  });
});

test.each([
  ['a column with thousands of values', () => madeUpTraining({ rows: 8000, categories: [4, 5000] })],
  ['text', () => mixedTraining(8000, 5, 1, ['number', 'text'])],
])('beside %s, a start that rules out a rare category ends where any other does', (_, make) => {
  workspace.scoped(() => {
    const encoded = encodeTraining(workspace, reweighted(withRareClass(make()), null));
    for (const method of methods) {
      const optimum = solve(encoded, method, 1, undefined, {});
      for (const drop of [10, 15, 20, 30]) {
        const start = solve(encoded, method, 1000, undefined, {});
        start.weights[start.learned.length - 1] -= drop;
        const model = solve(encoded, method, 1, start, { tolerance: 1e-5 });
        expect(model.objective / optimum.objective).toBeCloseTo(1, 4);
      }
    }
  });
});

test('one factor for each category ends where one for them all does', () => {
  const training = madeUpTraining({ rows: 3000 });
  const rows = Int32Array.from({ length: 10 * 3000 }, (_, at) => at % 3000);
  const [apart, coupled] = [
    { ...training, weights: new Float64Array(3000).fill(10) },
    { ...training, rows, labels: rows.map((row) => training.labels[row]) },
  ].map((table) =>
    workspace.scoped(() => {
      const encoded = encodeTraining(workspace, reweighted(table, null));
      const model = solve(encoded, 'multinomial', 1, undefined, {});
      const { head } = planHeads(new Objective(encoded, 'multinomial', 1));
      return { whole: head.whole, answers: predictProbabilities(workspace, model, training.columns) };
    }),
  );
  expect([apart.whole, coupled.whole]).toEqual([false, true]);
  expect(largestGap(apart.answers, coupled.answers)).toBeLessThan(1e-6);
});

test.each([2, 3, 6])('a pass in single floats agrees with one in doubles, for %d categories', (classes) => {
  workspace.scoped(() => {
    const training = madeUpTraining({
      rows: 333,
      numbers: 68 + classes,
      categories: classes > 2 ? [4] : [],
      classes,
    });
    const encoded = encodeTraining(workspace, reweighted(training, null));
    for (const method of methods) {
      const objective = new Objective(encoded, method, 1);
      const [weights, exact, rounded] = [objective.vector(), objective.vector(), objective.vector()];
      writeWarmStart(objective, solve(encoded, method, 30, undefined, {}), weights);
      const inSingles = objective.evaluate(weights, rounded, objective.pass.singleNumbers());
      expect(inSingles / objective.evaluate(weights, exact)).toBeCloseTo(1, 6);
      expect(largestGap(rounded, exact)).toBeGreaterThan(0);
      expect(largestGap(rounded, exact)).toBeLessThan(1e-4);
    }
  });
});
