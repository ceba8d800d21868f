import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { headline } from '@shared/study/print/headline';
import { sectionsOf } from '@shared/study/print/sections';
import { csvOf, students } from '../shared/study/studies';
import { openCsv } from './engine-under-test';

const sheet = (name: string) => readFileSync(`test/fixtures/study/${name}.csv`, 'utf8');
const programmes = csvOf('income,writing,commute,programme', students);
const as = (convention) => ({ convention, reference: null, baselines: [] });

async function studying(csv: string, outcome: string) {
  const app = await openCsv(csv);
  await app.ask('study.setOutcome', { column: outcome });
  return app;
}

test('a study needs an outcome and no fit, follows edits, and is kept through others', async () => {
  const app = await openCsv(programmes);
  await expect(app.ask('study.result')).rejects.toThrow('Choose the outcome');
  await app.ask('study.setOutcome', { column: 'programme' });
  const computed = () => app.events.filter(({ name }) => name === 'earlyStudy').length;
  const first = await app.ask('study.result');
  await app.ask('project.setTarget', { column: 'income' });
  expect([await app.ask('study.result'), computed()]).toEqual([first, 1]);

  await app.ask('study.leaveOut', { rows: [0] });
  await app.ask('data.correct', { column: 'programme', row: 1, text: '' });
  const { observations, description } = await app.ask('study.result');
  expect(observations).toBe(195);
  expect(description.steps).toEqual([
    { reason: 'left-out', column: null, rows: 1 },
    { reason: 'no-outcome', column: null, rows: 1 },
    { reason: 'blank', column: 'commute', rows: 3 },
  ]);
});

test('until it is changed, the plan is that of the model in use', async () => {
  const app = await openCsv(programmes);
  await app.ask('project.setTarget', { column: 'programme' });
  await app.ask('compare.tick', { columns: ['commute'], ticked: false });
  await app.ask('compare.changeSettings', { penalty: 1, plain: true, test: { kind: 'none' } });
  await app.ask('compare.fit');
  await app.ask('project.setTarget', { column: 'income' });
  const blocks = async () => (await app.ask('study.setup')).plan.blocks;
  expect(await blocks()).toEqual([['income', 'writing']]);

  await app.ask('study.place', { columns: ['commute'], block: 1 });
  await app.ask('study.changePlan', { interactions: [['writing', 'commute']], curves: ['commute'] });
  expect(await blocks()).toEqual([['income', 'writing'], ['commute']]);
  await app.ask('study.place', { columns: ['commute'], block: null });
  expect((await app.ask('study.setup')).plan).toMatchObject({
    outcome: 'programme',
    interactions: [],
    curves: [],
  });
});

test('blocks stand on the same rows, where two fits by hand would not', async () => {
  const app = await studying(programmes, 'programme');
  await app.ask('study.place', { columns: ['commute'], block: 1 });
  const { blocks, tests } = await app.ask('study.result');
  expect(blocks[1].chiSquare).toBeCloseTo(tests[2].chiSquare, 7);
  expect(blocks[0].fit.nullLogLikelihood).toBeCloseTo(blocks[1].fit.nullLogLikelihood, 9);
});

test('as SPSS, the higher of two codes is modelled', async () => {
  const app = await studying(sheet('exposure'), 'ill');
  await app.ask('study.choose', as('last'));
  const [, exposed] = (await app.ask('study.result')).coefficients;
  expect([exposed.class, exposed.oddsRatio.toFixed(3)]).toEqual(['1', '3.857']);
});

test('as SPSS and R, words are sorted by letter, unless a person has put them in order', async () => {
  const app = await studying(programmes, 'programme');
  async function baselineAs(convention) {
    await app.ask('study.choose', as(convention));
    return (await app.ask('study.result')).columns[0].baseline;
  }
  expect([await baselineAs('first'), await baselineAs('last')]).toEqual(['high', 'middle']);
  await app.ask('data.markOrdered', { column: 'income', ordered: true });
  expect([await baselineAs('first'), await baselineAs('last')]).toEqual(['low', 'high']);
});

test('an ordered model takes a scale from low to high, and refuses an order that nothing shows', async () => {
  const app = await studying(programmes, 'income');
  expect((await app.ask('study.setup')).looksOrdered).toBe(true);
  await app.ask('study.changePlan', { ordered: true });
  expect(await app.ask('study.result')).toMatchObject({
    classes: ['low', 'middle', 'high'],
    reference: null,
  });

  await app.ask('study.setOutcome', { column: 'programme' });
  expect((await app.ask('study.setup')).looksOrdered).toBe(false);
  await app.ask('study.changePlan', { ordered: true });
  await expect(app.ask('study.result')).rejects.toThrow('Nothing says how');
});

test('an ordered model with no finite estimates is refused by its cause', async () => {
  const rows = Array.from({ length: 60 }, (_, at) => [
    at < 4 ? 'c' : 'ab'[at % 2],
    at < 4 ? 3 : 1 + (at % 3),
  ]);
  const app = await studying(csvOf('site,grade', rows), 'grade');
  await app.ask('study.changePlan', { ordered: true });
  await expect(app.ask('study.result')).rejects.toThrow(
    'In “site”, every row with “c” is “3”. An ordered model then has no finite estimates. Untick “site”, merge its rare values on Data, or take the categories as unordered.',
  );
});

test('a column of several answers has a line for each, and cannot be the outcome', async () => {
  const answers = ['bus', 'bus; train', 'car', 'bus; car', 'train', 'car; train', 'bus; car; train'];
  const rows = students.map(([, writing, , programme], at) => [answers[at % 7], writing, programme]);
  const app = await studying(csvOf('travel,writing,programme', rows), 'programme');
  const study = await app.ask('study.result');
  const linesOf = (lines) => lines.filter((line) => line.column === 'travel' && line.class === 'general');
  for (const lines of [study.coefficients, study.crude])
    expect(linesOf(lines).map(({ level }) => level)).toEqual(['bus', 'car', 'train']);
  const [{ levels, counts }] = study.description.columns;
  expect([levels[0], counts[0].at(-1)]).toEqual([
    'bus',
    rows.filter(([cell]) => cell.includes('bus')).length,
  ]);
  expect(JSON.stringify([headline(study), sectionsOf(study)])).not.toMatch(/NaN|undefined|null/);

  await app.ask('study.setOutcome', { column: 'travel' });
  await expect(app.ask('study.result')).rejects.toThrow('an outcome must have one');
});

test('150 categories with few rows each are refused before any fit', async () => {
  const rows = Array.from({ length: 2100 }, (_, at) => [
    ...[3, 5, 7, 11, 13, 17].map((step) => Math.sin(at * step).toFixed(2)),
    `k${at % 150}`,
  ]);
  const app = await studying(csvOf('a,b,c,d,e,f,y', rows), 'y');
  await expect(app.ask('study.result')).rejects.toThrow(
    /^The model would hold 1,043 estimates from 2,100 complete rows/,
  );
});
