import { expect, test } from 'vitest';
import { createWorkspace } from '@shared/kernel/workspace';
import { seededRandom } from '@shared/random/random';
import { fitStudy, tableOf, testTerms } from '@shared/study/estimate/table';
import { drawStudy } from '../../../bench/study/worlds';

const STUDIES = 300;

/** Among studies in which no column has any effect: how often the first line, and the whole model, seem to have one. */
function falseFindings(world, changes = {}) {
  const [workspace, random] = [createWorkspace(), seededRandom(3)];
  const found = { line: 0, model: 0 };
  for (let turn = 0; turn < STUDIES; turn++)
    workspace.scoped(() => {
      const input = { ...drawStudy({ ...world, strength: 0 }, random), ...changes };
      const { fitted } = fitStudy(workspace, input);
      const { interval } = tableOf(fitted, input, [], 0).coefficients.find(({ column }) => column !== null)!;
      found.line += Number(interval.low > 0 || interval.high < 0) / STUDIES;
      found.model += Number(testTerms(fitted).modelTest.p < 0.05) / STUDIES;
    });
  return found;
}

test.each([
  { rows: 600, classes: 2, groups: 12, numbers: 2, categories: [] },
  { rows: 600, classes: 3, groups: 30, numbers: 1, ordered: true },
])('intervals and tests hold for rows in groups, where plain ones do not: %j', (world) => {
  const { line, model } = falseFindings(world);
  expect(Math.max(line, model)).toBeLessThan(0.085);
  expect(falseFindings(world, { group: null }).line).toBeGreaterThan(0.1);
});
