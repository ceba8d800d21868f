import fc from 'fast-check';
import { readXlsx } from 'hucre/xlsx';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { textCells } from '@shared/export/cells';
import { contentOf } from '@shared/export/content';
import { filePieces } from '@engine/files/export-file';
import { plainCsv } from '@shared/export/format';
import { guarded, unguarded } from '@shared/export/formulas';
import { exportedColumn, exportedColumns, freeNames } from '@shared/export/names';
import { workbookParts } from '@shared/export/xlsx';
import { applyChanges, setCells } from '@shared/project/change';
import { newProject } from '@shared/project/project';
import { Table } from '@shared/project/table';
import { readSheet } from '@shared/reading/read-sheet';

const semicolons = { type: 'csv', separator: ';', decimalMark: ',' };
const nothing = { names: [], cells: () => [] };

async function tableOf(csv, options = {}) {
  return new Table(newProject(await readSheet({ name: 'a.csv', bytes: Buffer.from(csv) }, options)));
}

async function bytesOf(table, format, added = nothing) {
  const pieces = [];
  for await (const piece of filePieces(contentOf(table, added), format)) pieces.push(piece);
  return Buffer.concat(pieces);
}

const linesOf = async (...request) =>
  (await bytesOf(...request)).toString().slice(1).split('\r\n').slice(0, -1);

describe('CSV', () => {
  test('starts with a byte order mark and keeps each cell as typed', async () => {
    const lines = [
      'name,size,code',
      'Zoë,-3.50,007',
      '"a, ""b""",1e-3,-0',
      '日本,0.30000000000000004,12345678901234567',
    ];
    expect((await bytesOf(await tableOf(lines.join('\n')), plainCsv)).toString()).toBe(
      `\ufeff${lines.join('\r\n')}\r\n`,
    );
  });

  test('any cell comes back from a CSV parser as it was, or behind an apostrophe', async () => {
    const cell = fc.oneof(
      fc.stringMatching(/^-?\d{1,18}([.,]\d{1,18})?$/),
      fc.stringMatching(/^-?0\.0{0,15}\d{1,6}$/),
      fc.string({ unit: fc.constantFrom(...'a=+-@,;"\n\t é1.😀') }),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(cell, { minLength: 1, maxLength: 30 }), async (cells) => {
        const rows = cells.map((text, row) => [`r${row}`, text, 'x']);
        const table = await tableOf(Papa.unparse([['a', 'b', 'c'], ...rows], { quotes: true }), {
          headerRow: 1,
          separator: ',',
        });
        const { data } = Papa.parse((await bytesOf(table, plainCsv)).toString(), {
          delimiter: ',',
          skipEmptyLines: true,
        });
        expect(data.slice(1).map((row) => unguarded(row[1]))).toEqual(
          cells.map((_, row) => table.text('b', row)),
        );
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  test('decimal commas reach numbers, and leave other cells alone', async () => {
    const table = await tableOf('price,note\n3.5,v1.2\n"1,234",1.5\n"$1,000.25",a;b\n-7,x\n');
    const added = {
      names: ['p'],
      cells: () => [{ probabilities: Float64Array.of(0.25, 1, 0, 1 / 3), first: 0, step: 1 }],
    };
    expect(await linesOf(table, semicolons, added)).toEqual([
      'price;note;p',
      '3,5;v1.2;0,25000000',
      '1.234;1.5;1,00000000',
      '"$1.000,25";"a;b";0,00000000',
      '-7;x;0,33333333',
    ]);
  });

  test('corrections, later sheets and added columns stand in their rows', async () => {
    const [first, second] = await Promise.all(
      ['n,notes\n1,a\n2,b\n', 'extra,n\nx,3\ny,4\n'].map((csv) => tableOf(csv)),
    );
    const project = { ...first.project, sheets: new Map([first.sheets[0], second.sheets[0]].entries()) };
    const table = new Table(
      applyChanges(project, [
        setCells('corrections', 'n', [
          [1, ''],
          [3, '40'],
        ]),
      ]).project,
    );
    const codes = Uint8Array.of(0, 1, 1, 0);
    const added = {
      names: ['notes'],
      cells: (rows) => [
        textCells(
          rows.map((row) => codes[row]),
          ['=no', 'yes'],
        ),
      ],
    };
    expect(await linesOf(table, plainCsv, added)).toEqual([
      'n,notes,extra,notes (2)',
      "1,a,,'=no",
      ',b,,yes',
      '3,,x,yes',
      "40,,y,'=no",
    ]);
  });
});

describe('formulas', () => {
  test.each(['=1+1', '+A1', '-2+3', '@SUM(1)', '\t=1', ' =1', '＝1', '-ve', "-1+cmd|' /C calc'!A0"])(
    '%j is guarded',
    (text) => {
      expect(guarded(text)).toBe(`'${text}`);
      expect(unguarded(guarded(text))).toBe(text);
    },
  );

  test.each(['-3.5', '+5', '-3,5', '-1e-5', '-12%', '-', 'a=b', "'quoted'"])('%j is left alone', (text) => {
    expect([guarded(text), unguarded(text)]).toEqual([text, text]);
  });
});

describe('xlsx', () => {
  test('numbers and dates get their types, and codes and formulas stay text', async () => {
    const table = await tableOf('=h;size;zip;day\n=1+1;3,5;01234;2024-02-29\n_x000D_;1.234;99999;\n');
    const [{ rows }] = (await readXlsx(await bytesOf(table, { type: 'xlsx' }))).sheets;
    expect(rows).toEqual([
      ['=h', 'size', 'zip', 'day'],
      ['=1+1', 3.5, '01234', new Date('2024-02-29')],
      ['_x000D_', 1234, 99999, null],
    ]);
  });

  test('any text comes back as it was, in its own cell', async () => {
    const signs = [...'a=<>&"\' \n\r\t\u0001\u001fé😀\uffff', '_x0041_', '&amp;', ']]>'];
    const cell = fc.string({ unit: fc.constantFrom(...signs), maxLength: 6 });
    await fc.assert(
      fc.asyncProperty(fc.array(cell, { minLength: 1, maxLength: 30 }), async (texts) => {
        const table = await tableOf(`a,b\n${texts.map((_, row) => `r${row},${row}.50\n`).join('')}`, {
          headerRow: 1,
        });
        const added = {
          names: [`<${texts[0]}>`, 'last'],
          cells: () =>
            [texts, texts.map(() => 'x')].map((own) => textCells(Uint8Array.from(own.keys()), own)),
        };
        const [{ rows }] = (await readXlsx(await bytesOf(table, { type: 'xlsx' }, added))).sheets;
        expect(rows).toEqual([
          ['a', 'b', ...added.names],
          ...texts.map((text, row) => [`r${row}`, row + 0.5, text || null, 'x']),
        ]);
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  test('rows past Excel’s million go on in a second worksheet, under the header again', () => {
    const rows = Int32Array.from({ length: 1_048_577 }, (_, row) => row);
    const codes = new Uint8Array(rows.length).fill(1, -3);
    const blocks = [{ rows, columns: [textCells(codes, ['', 'x'])] }];
    const worksheets = workbookParts({ names: ['name'], rowCount: rows.length, blocks })
      .filter(({ path }) => path.includes('worksheets/'))
      .map(({ pieces }) =>
        Buffer.concat([...pieces])
          .toString()
          .match(/(?<=<c r=")\w+/g),
      );
    expect(worksheets).toEqual([
      ['A1', 'A1048576'],
      ['A1', 'A2', 'A3'],
    ]);
  });

  test('a cell that Excel cannot hold is refused', async () => {
    const table = await tableOf(`a,b\n1,${'x'.repeat(40_000)}\n`);
    await expect(bytesOf(table, { type: 'xlsx' })).rejects.toThrow(/40,000 characters.*CSV/);
  });
});

describe('our columns', () => {
  const ours = ['final category', 'decided by', 'predicted', 'confidence', 'probability: a', 'notes'];

  test('are known only as a set', () => {
    expect(exportedColumns(['notes', 'confidence', 'predicted']).size).toBe(0);
    const own = ['notes', 'confidence'];
    expect([...exportedColumns([...own, ...freeNames(own, ours)])]).toEqual(freeNames(own, ours));
  });

  test('of an export of an export, the later ones count', () => {
    expect(exportedColumn(['x', ...ours, ...freeNames(ours, ours)], 'decidedBy')).toBe('decided by (2)');
  });
});
