import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { openCsv } from '../engine/engine-under-test';
import { pigeonhole, pigeonholeJson, pigeonholeProblem } from './run';

const dirty = readFileSync('test/fixtures/dirty.csv', 'utf8');
const rowsOf = (csv: string) => Papa.parse<any>(csv, { header: true, skipEmptyLines: true }).data;
const right = { Suport: 'Support', Slaes: 'Sales', 'sales ': 'Sales', 'Eng.': 'Engineering' };
const cleaned = (row) => ({
  ...row,
  dept: right[row.dept] ?? row.dept,
  age: row.age === '999' ? '' : row.age,
  income: Number(row.income) < 50_000 ? 'under 50000' : '50000 or more',
});
const corrected = rowsOf(dirty.replace('P002,Support,46', 'P002,Support,47'));
const expected = corrected.map(cleaned);
const kept = expected.filter(({ region }) => region !== 'Test');

async function cleanedProject() {
  const app = await openCsv(dirty, 'dirty.csv');
  for (const from of ['Suport', 'Slaes', 'Eng.'])
    await app.ask('data.renameCategories', { column: 'dept', from: [from], to: right[from] });
  await app.ask('data.changeRule', { column: 'age', rule: { blankCodes: ['999'] } });
  await app.ask('data.changeRule', { column: 'income', rule: { bands: [50_000] } });
  await app.ask('data.correct', { column: 'age', row: 1, text: '47' });
  await app.ask('data.leaveOut', { view: { search: 'Test' }, from: 0, to: 99, out: true });
  await app.ask('project.setTarget', { column: 'stays' });
  await app.ask('project.save', { file: app.fileAt('p.pigeonhole') });
  return { app, project: join(app.folder, 'p.pigeonhole'), at: (name: string) => join(app.folder, name) };
}

test('export writes the sheet as Data shows it', async () => {
  const { project, at } = await cleanedProject();
  expect(pigeonholeJson('export', project, '--out', at('out.csv'))).toEqual({ rows: 86, leftOut: 14 });
  expect(rowsOf(readFileSync(at('out.csv'), 'utf8'))).toEqual(kept);
  expect(rowsOf(pigeonhole('export', project, '--mark-left-out', '--labels').stdout)).toEqual(
    expected.map((row) => ({
      ...row,
      'left out': row.region === 'Test' ? 'yes' : 'no',
      'label origin': row.stays && 'imported',
      'label flag': '',
    })),
  );
  pigeonhole('export', project, '--out', at('out.xlsx'));
  const { rows, columns } = pigeonholeJson('inspect', at('out.xlsx'));
  expect([rows, columns[2].missing]).toEqual([86, kept.filter(({ age }) => age === '').length]);
  expect(pigeonholeProblem('export', project, '--out', project)).toMatch(/CSV or xlsx/);
});

test('predictions are cleaned on request, of the project’s rows and of a later file', async () => {
  const { app, project, at } = await cleanedProject();
  pigeonholeJson('fit', project, '--folds', '0', '--use');
  const asTyped = rowsOf(pigeonhole('predict', project).stdout);
  expect(asTyped).toMatchObject(corrected);
  const answered = asTyped.map(cleaned).filter(({ region }) => region !== 'Test');
  expect(rowsOf(pigeonhole('predict', project, '--cleaned').stdout)).toEqual(answered);
  writeFileSync(at('next.csv'), dirty);
  expect(rowsOf(pigeonhole('predict', project, at('next.csv'), '--cleaned').stdout)).toMatchObject(
    rowsOf(dirty).map(cleaned),
  );

  await app.ask('project.open', { file: app.fileAt('p.pigeonhole') });
  const format = { type: 'csv', separator: ',', decimalMark: '.' };
  const file = app.fileAt('window.csv');
  await app.ask('predict.export', {
    of: 'sheet',
    file,
    format,
    cleaning: { leftOut: 'omit' },
    probabilities: true,
  });
  expect(rowsOf(readFileSync(at('window.csv'), 'utf8'))).toEqual(answered);
});
