import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { plainCsv } from '@shared/export/format';
import { seededRandom } from '@shared/random/random';
import { csv, projectOf } from './project-under-test';

const header = 'age,town,income,paid';
function people(rows: number, seed: number) {
  const random = seededRandom(seed);
  return Array.from({ length: rows }, (_, at) => [
    18 + Math.floor(60 * random()),
    ['Leeds', 'York', 'Yrok', 'Hull'][Math.floor(4 * random())],
    at % 10 === 0 ? 5 : 1000 + Math.floor(9000 * random()),
    at % 2 ? 'yes' : 'no',
  ]);
}

/** With bands, of which one is renamed, a merge, a code for blank, a correction and a left-out row. */
async function cleaned() {
  const app = await projectOf(csv(header, people(120, 1)), 'paid');
  await app.ask('data.cutIntoBands', { column: 'age', cuts: [30, 60] });
  await app.ask('data.renameCategories', { column: 'age', from: ['60 or more'], to: 'older' });
  await app.ask('data.renameCategories', { column: 'town', from: ['Yrok'], to: 'York' });
  await app.ask('data.setBlankCodes', { column: 'income', typed: '5' });
  await app.ask('data.correct', { column: 'income', row: 3, text: '4321' });
  await app.ask('data.leaveOut', { view: {}, from: 7, to: 7, out: true });
  await app.ask('data.export', {
    file: app.fileAt('out.csv'),
    format: plainCsv,
    cleaning: { leftOut: 'omit' },
  });
  return { app, text: readFileSync(join(app.folder, 'out.csv'), 'utf8') };
}

test('the rows of a cleaned export are known again without an ID', async () => {
  const { app, text } = await cleaned();
  expect(text).toContain('older');
  expect((await app.add(text)).rows).toMatchObject({ added: 0, present: 119 });
});

test('new rows under a cleaned export join in the bands that they name', async () => {
  const { app, text } = await cleaned();
  const more = 'under 30,Hull,11,no\r\nolder,York,12,no\r\n30 to under 60,York,13,no\r\n75,York,14,no\r\n';
  expect((await app.add(text + more)).rows).toMatchObject({ added: 4, present: 119 });
  expect((await app.shown('age')).slice(120)).toEqual(['under 30', 'older', '30 to under 60', 'older']);
});

test('the first file is still known, and new people are still new', async () => {
  const { app } = await cleaned();
  const both = csv(header, [...people(120, 1), ...people(50, 2).filter((row) => row[2] !== 5)]);
  expect((await app.add(both)).rows).toMatchObject({ added: 45, present: 120 });
});
