import { createWorkspace } from '@shared/kernel/workspace';
import { fitModels } from '@shared/model/fit';
import { predictProbabilities } from '@shared/model/predict';
import type { Training } from '@shared/model/training';
import { expect, test } from 'vitest';
import { readTraining } from '../shared/model/tables';

function accuracy(training: Training, tested: Training, rows = tested.rows): number {
  const workspace = createWorkspace();
  const [model] = fitModels(workspace, training, { methods: ['multinomial'], penalty: 'auto' });
  const probabilities = predictProbabilities(workspace, model, tested.columns, rows);
  const size = model.classes.length;
  const right = rows.filter((row, at) => {
    const line = probabilities.subarray(at * size, (at + 1) * size);
    return model.classes[line.indexOf(Math.max(...line))] === tested.classes[tested.labels[row]];
  });
  expect(model.converged).toBe(true);
  return right.length / rows.length;
}

test("the defaults reach 0.91 on BANKING77's test file", async () => {
  const read = (part: string) =>
    readTraining(`../shared/data/banking77_${part}.csv`, 'category', [['text', 'text']]);
  expect(accuracy(await read('train'), await read('test'))).toBeGreaterThanOrEqual(0.91);
});

test.each(['de', 'zh'])(
  "the defaults reach 0.91 on xSID's test rows in %s, from its 300 valid rows",
  async (language) => {
    const path = `../shared/data/xsid_${language}.csv`;
    const all = await readTraining(path, 'intent', [['text', 'text']]);
    const { classes, labels } = await readTraining(path, 'split', []);
    const weights = Float64Array.from(labels, (label) => Number(classes[label] === 'valid'));
    expect(
      accuracy(
        { ...all, weights },
        all,
        all.rows.filter((row) => weights[row] === 0),
      ),
    ).toBeGreaterThanOrEqual(0.91);
  },
);
