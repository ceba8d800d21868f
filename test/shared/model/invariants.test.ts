/** What must hold for every model, whichever method, kinds of column and solver. */
import { createWorkspace } from '@shared/kernel/workspace';
import { encodeTraining } from '@shared/model/encoded';
import { fitModels } from '@shared/model/fit';
import { methods, modelSchema } from '@shared/model/model';
import { Objective } from '@shared/model/objective';
import { predictProbabilities, predictScores } from '@shared/model/predict';
import { sigmoid, softmax } from '@shared/model/probability';
import { reweighted, type Training } from '@shared/model/training';
import { seededRandom, shuffle } from '@shared/random/random';
import { describe, expect, test } from 'vitest';
import { largestGap, mixedTraining, upTo, scoresByTerms } from './tables';

const workspace = createWorkspace();
const shapes = [
  { classes: 2, kinds: ['number', 'category'] },
  { classes: 3, kinds: ['number', 'category', 'date'] },
  { classes: 4, kinds: ['text'] },
  { classes: 2, kinds: ['text', 'number'] },
  { classes: 5, kinds: ['number', 'category', 'date', 'text'] },
];

describe.each(methods.flatMap((method) => shapes.map((shape) => ({ method, ...shape }))))(
  '$method, $classes classes, $kinds',
  ({ method, classes, kinds }) => {
    const training = mixedTraining(151, classes, 1, kinds);
    const fit = (from: Training, start = []) =>
      fitModels(workspace, from, { methods: [method], penalty: 0.5, start })[0];
    const answers = (fitted) => predictProbabilities(workspace, fitted, training.columns);
    const picked = (positions: Int32Array) => ({
      ...training,
      rows: positions,
      labels: positions.map((at) => training.labels[at]),
    });
    const model = fit(training);

    test('reaches the optimum, and probabilities add up to 1', () => {
      expect(model.stop).toBe('optimum');
      const all = answers(model);
      for (let at = 0; at < all.length; at += classes)
        expect(all.subarray(at, at + classes).reduce((a, b) => a + b)).toBeCloseTo(1, 12);
    });

    test('the order of rows and columns does not matter', () => {
      const shuffled = {
        ...picked(shuffle(upTo(151), seededRandom(2))),
        columns: [...training.columns].reverse(),
      };
      expect(largestGap(answers(fit(shuffled)), answers(model))).toBeLessThan(1e-5);
    });

    test('weight 2 equals a repeated row, and weight 0 a missing one', () => {
      const weights = Float64Array.from(training.rows, (row) => (row < classes ? 1 : row % 3));
      const repeated = fit(
        picked(Int32Array.from([...training.rows].flatMap((row) => Array(weights[row]).fill(row)))),
      );
      const weighted = fit({ ...training, weights });
      expect(weighted.objective / repeated.objective).toBeCloseTo(1, 9);
      expect(largestGap(answers(weighted), answers(repeated))).toBeLessThan(1e-5);
    });

    test('a start from other rows, columns and classes changes nothing', () => {
      const other = fit(mixedTraining(90, classes === 3 ? 2 : 3, 5, ['number', 'text']));
      for (const start of [other, fit(picked(upTo(100))), model])
        expect(largestGap(answers(fit(training, [start])), answers(model))).toBeLessThan(1e-5);
    });

    test('gradients match finite differences', () => {
      workspace.scoped(() => {
        const objective = new Objective(encodeTraining(workspace, reweighted(training, null)), method, 0.5);
        const { width, loss } = objective.pass;
        const random = seededRandom(3);
        const [at, along, moved, gradient] = Array.from({ length: 4 }, () => objective.vector());
        for (const vector of [at, along])
          vector.set(vector.map((_, index) => (index % width < loss.scoreCount ? random() - 0.5 : 0)));
        const valueAt = (step: number) => {
          moved.set(at.map((weight, index) => weight + step * along[index]));
          return objective.evaluate(moved, gradient);
        };
        const slope = (valueAt(1e-5) - valueAt(-1e-5)) / 2e-5;
        valueAt(0);
        expect(gradient.reduce((sum, part, index) => sum + part * along[index], 0) / slope).toBeCloseTo(1, 6);
      });
    });

    test('a copied model answers the same in another workspace', () => {
      const copy = modelSchema.parse(structuredClone(model));
      expect(
        largestGap(predictProbabilities(createWorkspace(), copy, training.columns), answers(model)),
      ).toBeLessThan(1e-14);
    });

    test('contributions add up to the scores, which give the answers', () => {
      const row = Int32Array.of(17);
      const scores = predictScores(workspace, model, training.columns, row);
      expect(largestGap(scoresByTerms(workspace, model, training.columns, 17), scores)).toBeLessThan(1e-12);
      const raw = scores.map(sigmoid);
      const total = raw.reduce((sum, answer) => sum + answer);
      const expected = method === 'multinomial' ? softmax(scores) : raw.map((answer) => answer / total);
      expect(
        largestGap(predictProbabilities(workspace, model, training.columns, row), expected),
      ).toBeLessThan(1e-14);
    });
  },
);
