/** Public test files of other readers, cell by cell, before any table is looked for. */
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { formatOfFile } from '@shared/reading/file-format';
import type { Grid } from '@shared/reading/grid';
import { readSheet } from '@shared/reading/read-sheet';
import { readText } from '@shared/reading/text/read-text';
import { openWorkbook } from '@shared/reading/workbook/open-workbook';
import { cellText } from '@shared/table/cells';
import { namesOf, times, typed } from '../shared/reading/read';

const fileAt = (path: string) => ({ name: path, bytes: readFileSync(`../shared/${path}`) });
const open = (path: string) => openWorkbook(fileAt(`sheets/${path}`), formatOfFile(fileAt(`sheets/${path}`)));

/** By the sheet's own positions, from A1. */
function rowsOf({ rowNumbers, columns }: Grid) {
  const rows = times(rowNumbers.at(-1) ?? 0, () => columns.map(() => ''));
  rowNumbers.forEach(
    (number, row) => (rows[number - 1] = columns.map((cells) => (cells ? cellText(cells, row) : ''))),
  );
  return rows;
}

async function cellsOf(path: string, sheet?: string | number) {
  const book = await open(path);
  return rowsOf((await book.read(typeof sheet === 'string' ? sheet : book.sheets[sheet ?? 0].name)).grid);
}
const column = (rows: string[][], at = 0) => rows.map((row) => row[at]);

it.each(readdirSync('../shared/sheets/csv-spectrum').filter((name) => name.endsWith('.csv')))(
  'csv-spectrum %s',
  async (name) => {
    const [header, ...rows] = rowsOf((await readText(fileAt(`sheets/csv-spectrum/${name}`), {})).grid);
    const expected = JSON.parse(
      fileAt(`sheets/csv-spectrum/${name.replace('.csv', '.json')}`).bytes.toString(),
    );
    expect(rows.map((row) => Object.fromEntries(header.map((key, at) => [key, row[at]])))).toEqual(expected);
  },
);

it.each<[string, string | number, string[][]]>([
  [
    'readxl/missing-v-node-xlsx.xlsx',
    0,
    [
      ['A', 'B', 'A + B'],
      [expect.any(String), expect.any(String), ''],
    ],
  ],
  ['readxl/empty-sheets.xlsx', 'empty', []],
  ['readxl/empty-sheets.xlsx', 'header_only', [['var1', 'var2']]],
  [
    'readxl/nonstandard-xml-ns-prefix.xlsx',
    0,
    [
      ['a', 'b'],
      ['1', '3'],
      ['2', '4'],
    ],
  ],
  [
    'readxl/richtext-coloured.xlsx',
    0,
    [times(4, () => 'abcd'), ['tvalrval1rval2', ...times(3, () => 'rval1rval2')]],
  ],
  [
    'calamine/errors.xlsx',
    0,
    ['#DIV/0!', '#NAME?', '#VALUE!', '#NULL!', '#REF!', '#NUM!', '#N/A'].map((error) => [error]),
  ],
  [
    'calamine/merged_cells.ods',
    0,
    [
      ['A', 'B', 'C'],
      ['A', 'B', 'C'],
      ['', '', 'C'],
    ],
  ],
  ['calamine/rph.xlsx', 0, [['課きく\u3000毛こ']]],
  ['calamine/issues.ods', 'datatypes', [['1'], ['1.5'], ['ab'], ['FALSE'], ['test'], ['2016-10-20']]],
  [
    'calamine/issues.ods',
    'issue2',
    [
      ['1', 'a'],
      ['2', 'b'],
      ['3', 'c'],
    ],
  ],
  ['calamine/issues.ods', 'issue5', [['0.5']]],
  ['roo/numbers-export.xlsx', 0, [['Sheet 1']]],
  [
    'roo/numbers-export.xlsx',
    1,
    [
      ['', ''],
      ['', 'Sheet 2'],
    ],
  ],
  ['roo/boolean-from-google-sheets.xlsx', 0, [['TRUE'], ['FALSE']]],
  ['xlsx2csv/percentage.xlsx', 0, [['0.01234'], ['0.5'], ['0.005'], ['0.00005']]],
])('%s, sheet %s', async (path, sheet, rows) => expect(await cellsOf(path, sheet)).toEqual(rows));

describe('readxl', () => {
  it.each(['deaths.xlsx', 'deaths.xls'])('%s', async (name) => {
    expect(await cellsOf(`readxl/${name}`, 'other')).toHaveLength(19);
    expect(await cellsOf(`readxl/${name}`)).toEqual(await cellsOf('readxl/deaths.xlsx'));
    for (const sheet of ['arts', 'other']) {
      const table = await readSheet(fileAt(`sheets/readxl/${name}`), { sheet });
      expect([table.reading.headerRow, table.rowNumbers.length, table.columns.length]).toEqual([5, 10, 6]);
    }
  });

  it('types', async () => {
    const sheet = await readSheet(fileAt('sheets/readxl/types.xlsx'));
    expect(sheet.columns.map(({ guess }) => guess.kind).slice(2, 4)).toEqual(['date', 'number']);
    expect((await cellsOf('readxl/types.xlsx', 'guess_me'))[3].join('')).toBe('');
    expect(column(await cellsOf('readxl/types.xlsx', 'text_coercion'))).toEqual(
      expect.arrayContaining(['1.3', '36436153']),
    );
    const coerced = await readSheet(fileAt('sheets/readxl/types.xlsx'), { sheet: 'date_coercion' });
    expect(typed('date', [coerced], { kind: 'date' }).values[coerced.rowNumbers.indexOf(7)]).toBe(
      '2012-01-02',
    );
  });

  it('both date systems', async () => {
    const rows = await cellsOf('readxl/dates-1904.xls');
    expect(rows[0][0]).toBe('2000-01-01');
    expect(await cellsOf('readxl/dates-1900-LibreOffice.xlsx')).toEqual(rows);
  });

  it('the false leap day', async () => {
    const sheet = await readSheet(fileAt('sheets/readxl/dates-leap-year-1900-xlsx.xlsx'));
    expect(typed('dttm', [sheet])).toMatchObject({
      values: typed('dttm_string', [sheet]).values,
      notes: [{ code: 'not-a-date' }],
    });
  });

  it('sheets stored out of order', async () => {
    const { sheets } = await open('readxl/sheet-xml-lookup.xlsx');
    expect(sheets).toHaveLength(5);
    for (const { name } of sheets)
      expect((await cellsOf('readxl/sheet-xml-lookup.xlsx', name))[1][1]).toBe(name);
  });

  it('Google Sheets and Excel', async () => {
    const rows = await cellsOf('readxl/iris-google-doc.xlsx');
    expect(rows).toHaveLength(151);
    expect(await cellsOf('readxl/iris-excel-xlsx.xlsx')).toEqual(rows);
  });

  it('blank and repeated headers', async () => {
    expect((await cellsOf('readxl/unnamed-duplicated-columns.xlsx'))[0]).toEqual(['', 'var2', '', 'var2']);
  });
});

describe('calamine and roo', () => {
  it('1904 dates and a duration', async () => {
    expect(column(await cellsOf('calamine/date_1904.xlsx'))).toEqual([
      '2021-01-01',
      expect.any(String),
      '255:10:10',
    ]);
  });

  it('cells without addresses', async () => {
    const rows = await cellsOf('calamine/issue_261.xlsx');
    expect([rows[0][0], rows[4].join(''), rows[60][6], rows[65][0], rows[65][3]]).toEqual([
      'String Value 32',
      '',
      '939',
      'String Value 42',
      'String Value 8',
    ]);
  });

  it('merged ranges', async () => {
    const book = await open('calamine/merge_cells.xlsx');
    const { merges } = await book.read(book.sheets[0].name);
    expect(merges.map(({ position, firstRow, lastRow }) => [position, firstRow, lastRow])).toEqual([
      [0, 1, 1],
      [0, 2, 4],
      [1, 2, 4],
    ]);
  });

  it.each(['xlsx', 'ods'])('a password on %s', (type) =>
    expect(readSheet(fileAt(`sheets/calamine/pass_protected.${type}`))).rejects.toMatchObject({
      code: 'password-protected',
    }),
  );

  it('rich text with prefixes', async () => {
    const [row] = await cellsOf('calamine/richtext-namespaced.xlsx');
    expect([row[0], row[7]].map((text) => text.split(/\r?\n/))).toEqual(
      ['inline string', 'shared string'].map((first) => [first, 'Line 2', 'Line 3']),
    );
  });

  it('hidden sheets and a chart', async () => {
    const { sheets } = await open('calamine/any_sheets.xlsx');
    expect(sheets.map(({ name, isHidden }) => [name, isHidden])).toEqual([
      ['Visible', false],
      ['Hidden', true],
      ['VeryHidden', true],
    ]);
  });

  it('cached formulas', async () => {
    expect(column(await cellsOf('roo/formula_cell_types.xlsx'))).toEqual(['TRUE', 'FALSE', '2017-01-01']);
  });

  it('percentages and digits as text', async () => {
    const rows = (await cellsOf('roo/simple_spreadsheet_from_italo.ods'))
      .slice(2, 5)
      .map((row) => row.slice(0, 3));
    expect(rows).toEqual([
      ['1', '3', '1'],
      ['A', 'A', 'A'],
      ['0.01', '0.01', '0.01'],
    ]);
  });
});

describe('kinds in real tables', () => {
  const kindsOf = async (name: string) => {
    const sheet = await readSheet(fileAt(`data/${name}.csv`));
    return namesOf(sheet).map((header) => typed(header, [sheet]).kind);
  };
  it.each([
    ['banking77_train', ['text', 'category']],
    ['xsid_de', ['text', 'category', 'category']],
    ['xsid_zh', ['text', 'category', 'category']],
    ['letter_recognition', ['category', ...times(16, () => 'number')]],
    ['anes96', times(11, () => 'number')],
  ])('%s', async (name, kinds) => expect(await kindsOf(name)).toEqual(kinds));
});
