import { expect, test } from 'vitest';
import { sentencesOf } from '@shared/evaluation/sentences';
import { planFit } from '@shared/fits/run/plan';
import { runFit } from '@shared/fits/run/run';
import { createWorkspace } from '@shared/kernel/workspace';
import { methods } from '@shared/model/model';
import { seededRandom } from '@shared/random/random';
import { openCsv } from '../../engine/engine-under-test';
import { csvOf } from '../study/studies';

const header = 'writing,commute,programme';
const random = seededRandom(1);
/** The writing tells the programme about three times in four, and the commute tells nothing. */
const students = Array.from({ length: 200 }, (_, at) => [
  10 * (at % 3) + 16 * random(),
  random(),
  'abc'[at % 3],
]);

test.each(['folds', 'file'])('a baseline is tested on the candidates’ rows, by %s', async (kind) => {
  const app = await openCsv(csvOf(header, kind === 'file' ? students.slice(0, 100) : students));
  await app.ask('project.setTarget', { column: 'programme' });
  if (kind === 'file') {
    await app.ask('compare.chooseTestFile', {
      file: app.drop('test.csv', csvOf(header, students.slice(100))),
    });
    await app.ask('compare.changeSettings', { test: { kind } });
  }
  const workspace = createWorkspace();
  const plan = planFit(app.engine.session.table, methods);
  const idle = { method: 'multinomial', terms: { columns: ['commute'] }, penalty: 3 } as const;
  const both = runFit(workspace, { ...plan, baselines: [{ ...idle, name: 'the commute alone' }] });
  const without = runFit(workspace, { ...plan, baselines: [] });
  const [alone] = runFit(workspace, { ...plan, candidates: [idle] }).comparison!.scores;

  expect({ ...both.comparison, baselines: [] }).toEqual(without.comparison);
  expect([both.models, both.heldOut]).toEqual([without.models, without.heldOut]);
  const [{ scores, lead }] = both.comparison!.baselines;
  expect(lead.accuracy.low).toBeGreaterThan(0);
  // Repeated folds each show their own typical round.
  expect(scores.logLoss).toBeCloseTo(alone.logLoss, kind === 'file' ? 12 : 1);
  const { classes } = plan.sample.training;
  expect(
    sentencesOf({ comparison: both.comparison!, methods, classes, equalImportance: false }).baselines,
  ).toMatch(/^It beats the commute alone: [\d.]+ of 100, against [\d.]+\.$/);
});
