import { readdirSync, readFileSync } from 'node:fs';
import { createWorkspace } from '@shared/kernel/workspace';
import { fitModels } from '@shared/model/fit';
import { methods } from '@shared/model/model';
import { predictProbabilities, predictScores } from '@shared/model/predict';
import { sigmoid } from '@shared/model/probability';
import { expect, test } from 'vitest';
import { largestGap, readTraining } from '../shared/model/tables';

const rawAnswers = (...request: Parameters<typeof predictScores>) => predictScores(...request).map(sigmoid);
const files = readdirSync('../shared/reference').filter((name) => name.startsWith('ridge-'));

test.each(files)('both methods match scikit-learn on %s', async (name) => {
  const expected = JSON.parse(readFileSync(`../shared/reference/${name}`, 'utf8'));
  const kinds = expected.features.map((column) => [
    column,
    expected.numbers.includes(column) ? 'number' : 'category',
  ]);
  const training = await readTraining(`../shared/data/${expected.file}`, expected.target, kinds);
  const workspace = createWorkspace();
  const [multinomial, oneVsRest] = fitModels(workspace, training, { methods, penalty: expected.penalty });
  const rows = Int32Array.from(expected.rowIndexes);
  const gap = (predict, model, table) =>
    largestGap(predict(workspace, model, training.columns, rows), table.flat());

  expect(training.classes).toEqual(expected.classes);
  expect([multinomial.stop, oneVsRest.stop]).toEqual(['optimum', 'optimum']);
  expect(Math.abs(multinomial.objective / expected.objective - 1)).toBeLessThan(1e-7);
  expect(gap(predictProbabilities, multinomial, expected.multinomial)).toBeLessThan(1e-5);
  expect(gap(predictProbabilities, oneVsRest, expected.oneVsRest)).toBeLessThan(1e-5);
  expect(gap(rawAnswers, oneVsRest, expected.oneVsRestRaw)).toBeLessThan(1e-5);
});
