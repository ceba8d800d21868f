import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { utils, write } from '@e965/xlsx';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { projectOfVersion, tickets } from '../format/every-feature';
import { openCsv, startEngine } from '../engine-under-test';

const crew = Array.from({ length: 12 }, (_, at) => [`P${at}`, 20 + at, at < 2 ? 'cook' : '']);
const rows = [['name', 'age', 'role'], ...crew];
const text = rows.map((row) => row.join(';')).join('\n');

async function work({ ask, drop }) {
  await ask('project.setTarget', { column: 'role' });
  await ask('label.give', { rows: [2, 3, 11], category: 'cook', origin: 'random' });
  await ask('incoming.open', { file: drop('theirs.csv', 'name,role\nP2,pilot\nP11,cook\n') });
  await ask('incoming.bringLabels', { choices: { id: 'name' } });
  await ask('data.correct', { column: 'age', row: 4, text: '99' });
  await ask('data.leaveOut', { view: {}, from: 0, to: 0, out: true });
}

async function reopened({ ask, fileAt }) {
  const file = fileAt('crew.pigeonhole');
  await ask('project.save', { file });
  await ask('project.open', { file });
}

const workOf = ({ engine }) => {
  const { sheets, keptFile, ...parts } = engine.session.project;
  return parts;
};

test('work waits while another worksheet is read, through saving and reopening without the file', async () => {
  const app = startEngine();
  const book = utils.book_new(utils.aoa_to_sheet(rows), 'Crew');
  utils.book_append_sheet(book, utils.aoa_to_sheet([rows[0], ...crew.slice(6)]), 'Reserve');
  const bytes = write(book, { type: 'buffer', bookType: 'xlsx' });
  await app.ask('project.open', { file: app.engine.chosenFiles.grant({ name: 'crew.xlsx', bytes }) });
  await work(app);
  const before = workOf(app);
  expect(before.judgements.size).toBe(1);

  await app.ask('data.reread', { options: { sheet: 'Reserve' } });
  expect(await app.shown('role')).toEqual(Array(6).fill(''));
  await reopened(app);
  const { shelved } = await app.ask('data.howRead');
  expect(shelved.rows).toBe(5);
  await app.ask('data.reread', { options: shelved.options });
  expect(workOf(app)).toEqual(before);
});

test('any run of other readings leads back to the same work', () => {
  const runsOf = (options) =>
    fc.array(fc.record(options, { requiredKeys: [] }), { minLength: 1, maxLength: 4 });
  const runs = fc.oneof(
    runsOf({ separator: fc.constantFrom(';', ',', 'none'), range: fc.constantFrom('A1:B6', 'A1:C9') }),
    runsOf({ headerRow: fc.constantFrom(null, 1, 2, 3) }),
  );
  return fc.assert(
    fc.asyncProperty(runs, async (readings) => {
      const app = await openCsv(text);
      await work(app);
      const before = workOf(app);
      for (const options of [...readings, {}]) await app.ask('data.reread', { options });
      expect(workOf(app)).toEqual(before);
    }),
    { seed: 1, numRuns: 25 },
  );
});

test('a row that was left out under the wrong separator is not mistaken for another', async () => {
  const app = await openCsv(text.replace('P1;21;cook', 'P1;21;"head\ncook"'));
  await app.ask('data.reread', { options: { separator: 'none' } });
  await app.ask('data.leaveOut', { view: {}, from: 5, to: 5, out: true });
  await app.ask('data.reread', { options: {} });
  expect([app.engine.session.project.leftOut.size, (await app.ask('data.howRead')).shelved.rows]).toEqual([
    0, 1,
  ]);
});

test('a project without a copy takes its file again, and no other', async () => {
  const app = startEngine();
  writeFileSync(join(app.folder, 'old.pigeonhole'), await projectOfVersion(2));
  await app.ask('project.open', { file: app.fileAt('old.pigeonhole') });
  const find = (content: string) =>
    app.ask('project.findSpreadsheet', { file: app.drop('found.csv', content) });
  await expect(find(tickets(5000, 72))).rejects.toThrow('does not hold this project’s rows');
  expect((await app.ask('data.howRead')).changeable).toBe(false);
  await find(tickets(1000, 72));
  await reopened(app);
  expect((await app.ask('data.howRead')).changeable).toBe(true);
});
