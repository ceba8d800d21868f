import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { beforeEach, expect, test } from 'vitest';
import { skipWithoutEncoder } from '../encoder/skip';
import { madeUpSubjects, purity, subjectsCsv } from '../fixtures/made-up-subjects';
import { pigeonhole, pigeonholeJson, pigeonholeProblem, scratchFolder } from './run';

beforeEach(skipWithoutEncoder);

const rows = madeUpSubjects(60, ['Delivery', 'Password', 'Food', 'Refund']);
const read = (path: string) =>
  Papa.parse<any>(readFileSync(path, 'utf8'), { header: true, skipEmptyLines: true }).data;

function folderWith(csv: string) {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'sheet.csv'), csv);
  return (name = 'sheet.csv') => join(folder, name);
}

test('every row with text is in one theme, by the sheet’s own numbers', () => {
  const at = folderWith(`${subjectsCsv(rows)}M-9999,\n`);
  const { themes } = pigeonholeJson('themes', at(), '--column', 'text', '--count', '4');
  expect(themes.flatMap((theme) => theme.rows).sort((a, b) => a - b)).toEqual(rows.map((_, at) => at + 2));
  expect(purity(themes.map((theme) => theme.rows.map((row) => rows[row - 2].subject)))).toBeGreaterThan(0.95);
  expect(themes[0].examples[0]).toBe(rows[themes[0].rows[0] - 2].text);
});

test('from themes to a filled-in sheet, and on to a new category in a later file', () => {
  const at = folderWith(subjectsCsv(rows));
  const project = at('sheet.pigeonhole');
  const { stdout, stderr } = pigeonhole(
    'themes',
    at(),
    '--count',
    '4',
    '--save',
    project,
    '--out',
    at('check.csv'),
  );
  expect(stdout).toMatch(/^\S.* \(\d+ rows\)\n {2}\S/);
  expect(stderr).toContain('No row has been labelled.');
  expect(pigeonholeProblem('fit', project)).toMatch(/label/i);

  const sheet = read(at('check.csv'));
  const subjectOf = ({ id }) => rows[Number(id.slice(2)) - 1000].subject;
  const names = new Map(
    sheet
      .slice(0, 80)
      .reverse()
      .map((row) => [subjectOf(row), row.category]),
  );
  expect(sheet.map(({ category }) => category === '')).toEqual([
    ...Array(80).fill(false),
    ...Array(60).fill(true),
  ]);
  writeFileSync(
    at('check.csv'),
    Papa.unparse(sheet.map((row) => ({ ...row, category: names.get(subjectOf(row)) }))),
  );
  pigeonholeJson('labels', project, at('check.csv'));
  pigeonholeJson('fit', project, '--use');
  pigeonholeJson('predict', project, '--out', at('filled.csv'));
  const filled = read(at('filled.csv'));
  expect(filled.filter((row) => row['decided by'] === 'person')).toHaveLength(140);
  expect(filled.filter((row) => row.predicted === names.get(subjectOf(row))).length).toBeGreaterThan(230);

  writeFileSync(at('later.csv'), subjectsCsv(madeUpSubjects(15, ['Food', 'Pets'], 2)));
  const { themes } = pigeonholeJson('themes', project, '--new', at('later.csv'));
  expect(themes.map((theme) => theme.rows.filter((row) => row % 2 === 1).length)).toEqual([15]);
  expect(pigeonholeProblem('themes', at(), '--save', project)).toContain('would be lost');
});

test('a column without text, and rows without a project, are refused in words', () => {
  const at = folderWith('size,colour\n1.5,red\n2.5,blue\n');
  expect(pigeonholeProblem('themes', at())).toContain('Name one with --column');
  expect(pigeonholeProblem('themes', at(), '--column', 'size')).toContain('holds numbers');
  expect(pigeonholeProblem('themes', at(), '--column', 'nothing')).toContain('“nothing”');
  expect(pigeonholeProblem('themes', at(), '--out', at('check.csv'))).toContain('--save');
  expect(pigeonholeJson('themes', at(), '--column', 'colour', '--count', '5').notes[0].code).toBe(
    'fewer-themes',
  );
});
