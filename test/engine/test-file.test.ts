import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { seededRandom } from '@shared/random/random';
import { csvOf } from '../shared/study/studies';
import { openCsv } from './engine-under-test';

const random = seededRandom(4);
const rows = Array.from({ length: 100 }, (_, at) => [
  random().toFixed(5),
  random().toFixed(5),
  at % 2 ? 'yes' : 'no',
]);

async function fittedAgainst(testRows: unknown[][]) {
  const app = await openCsv(csvOf('a,b,y', rows.slice(0, 60)));
  await app.ask('project.setTarget', { column: 'y' });
  await app.ask('compare.chooseTestFile', { file: app.drop('test.csv', csvOf('a,b,y', testRows)) });
  await app.ask('compare.changeSettings', { penalty: 1, test: { kind: 'file' } });
  await app.ask('compare.fit');
  return app;
}

const testedOn = async (testRows: unknown[][]) =>
  (await fittedAgainst(testRows)).engine.session.project.fits.get(1);

test('rows of the test file that were learned from do not count', async () => {
  const fit = await testedOn(rows);
  expect([...fit.detail.heldOut.rows]).toEqual(Array.from({ length: 40 }, (_, at) => 60 + at));
  expect(fit.notes.find(({ code }) => code === 'test-rows-seen')?.message).toContain('60 rows');
});

test('the sheet itself is no test file', async () => {
  await expect(testedOn(rows.slice(0, 60))).rejects.toThrow('cannot test');
});

test('a mark for a gap in the test file is no label', async () => {
  const fit = await testedOn([...rows.slice(60), ['0.5', '0.25', 'N/A']]);
  expect(fit.classes).toEqual(['no', 'yes']);
  expect(fit.detail.heldOut.rows).toHaveLength(40);
});

test('an export does not replace the test file', async () => {
  const app = await fittedAgainst(rows);
  writeFileSync(join(app.folder, 'test.csv'), csvOf('a,b,y', rows));
  const format = { type: 'csv', separator: ',', decimalMark: '.' };
  await expect(app.ask('label.export', { file: app.fileAt('test.csv'), format })).rejects.toThrow(
    'would replace',
  );
});

test('equal rows count where the columns have so few values that they may be other people', async () => {
  const people = rows.map(([a, b, y]) => [
    Number(a) < 0.5 ? 'woman' : 'man',
    Number(b) < 0.5 ? 'child' : 'adult',
    y,
  ]);
  const app = await openCsv(csvOf('sex,age,y', people.slice(0, 60)));
  await app.ask('project.setTarget', { column: 'y' });
  await app.ask('compare.chooseTestFile', {
    file: app.drop('test.csv', csvOf('sex,age,y', people.slice(60))),
  });
  await app.ask('compare.changeSettings', { penalty: 1, test: { kind: 'file' } });
  await app.ask('compare.fit');
  expect(app.engine.session.project.fits.get(1).detail.heldOut.rows).toHaveLength(40);
});
