/** pyreadstat's test files, against the values that pyreadstat 1.3 reads from them. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { categoryOrder } from '@shared/project/category-order';
import { newProject } from '@shared/project/project';
import { Table } from '@shared/project/table';
import { sum } from '@shared/sum';
import { read, typed } from '../shared/reading/read';

async function open(name: string) {
  const sheet = await read(readFileSync(`../shared/surveys/${name}`), {}, name);
  const table = new Table(newProject(sheet));
  return { table, values: (column: string, rule = {}) => typed(column, [sheet], rule).values };
}

test.each(['sample.sav', 'sample.zsav', 'sample.dta', 'sample_missing.sav'])('%s', async (name) => {
  const { table, values } = await open(name);
  const kinds = table.names.map((column) => table.kind(column));
  expect(kinds).toEqual(['category', 'number', 'date', 'date', 'category', 'category', 'number']);
  expect(table.names.map((column) => table.label(column))).toEqual([
    'character',
    'numeric',
    'date',
    'datetime',
    'labeled',
    'ordinal',
    'time',
  ]);
  const gaps = name === 'sample_missing.sav' ? ['', ''] : [];
  expect(values('mychar')).toEqual(['a', 'b', 'c', 'd', 'e', ...(gaps.length > 0 ? ['Z', ''] : [])]);
  expect(values('mynum')).toEqual(['1.1', '1.2', '-1000.3', '-1.4', '1000.3', ...gaps]);
  expect(values('mydate')).toEqual(['2018-05-06', '1880-05-06', '1960-01-01', '1583-01-01', '', ...gaps]);
  expect(values('dtime')).toEqual([
    '2018-05-06 10:10:10',
    '1880-05-06 10:10:10',
    '1960-01-01',
    '1583-01-01',
    '',
    ...gaps,
  ]);
  expect(values('mylabl')).toEqual(['Male', 'Female', 'Male', 'Female', 'Male', ...gaps]);
  expect(values('myord', { kind: 'number' })).toEqual(['1', '2', '3', '1', '1', ...gaps]);
  expect(values('mytime').map((minutes) => minutes && Math.round(60 * +minutes))).toEqual([
    36_610,
    83_410,
    0,
    58_210,
    '',
    ...gaps,
  ]);
  expect(table.categories('mylabl').levels).toEqual(['Male', 'Female']);
  expect(categoryOrder(table, 'myord')?.levels).toEqual(['low', 'medium', 'high']);
  expect(categoryOrder(table, 'mylabl')).toBeNull();
});

test('an ordinal variable keeps the order of its codes, whatever its labels say', async () => {
  const { table } = await open('ordered_category.sav');
  expect(categoryOrder(table, 'Col1')).toEqual({ levels: ['high', 'low', 'medium'], source: 'file' });
});

test('a string has labels and missing codes too', async () => {
  const { values } = await open('missing_char.sav');
  expect(values('mychar')).toEqual(['', 'labeled']);
});

test('Stata’s 27 missing values are blank', async () => {
  const { table, values } = await open('missing_test.dta');
  expect(table.names.map((name) => values(name)[0])).toEqual(['', '', '', '', '', '', '', '', '1']);
  expect(table.names.slice(0, 6).map((name) => table.text(name, 0))).toEqual([
    '.a',
    '.b',
    '.c',
    '.x',
    '.y',
    '.z',
  ]);
  expect(table.names.flatMap((name) => table.notes(name))).toEqual([]);
});

test('a Hebrew name, whose short form ends in half a letter', async () => {
  const { table, values } = await open('hebrews.sav');
  expect([table.names, table.rowCount]).toEqual([['ותק_ב'], 99]);
  expect(sum(values('ותק_ב').map(Number))).toBe(1835);
});

test('a string of 1,024 bytes is one column', async () => {
  const { table, values } = await open('test_width.sav');
  expect(table.names).toEqual(['ResponseId', 'StartDate', 'Duration__in_seconds_', 'Finished']);
  expect(values('StartDate')[4]).toBe('2020-08-03 15:10:34');
  expect(values('StartDate', { kind: 'date' })[0]).toBe('2020-07-13 23:19:55');
  expect(values('Duration__in_seconds_')).toEqual(['944', '884', '2014', '2611', '957']);
  expect(values('Finished')).toEqual(Array(5).fill('True'));
});
