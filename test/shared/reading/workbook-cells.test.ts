/** Cells whose stored number is not what the person sees. */
import { type BookType, utils, type WorkBook, write } from '@e965/xlsx';
import { describe, expect, it } from 'vitest';
import { read, rowsOf } from './read';

const bytesOf = (book: WorkBook, bookType: BookType) =>
  new Uint8Array(write(book, { type: 'array', bookType }));
const table = (...cells: unknown[]) =>
  utils.aoa_to_sheet([['name', 'value'], ...cells.map((cell, at) => [`row ${at}`, cell])]);
const valuesOf = async (sheet: object, format: BookType) =>
  rowsOf(await read(bytesOf(utils.book_new(sheet), format), { headerRow: 1 })).map(([, value]) => value);

describe.each(['xlsx', 'xls', 'xlsb'] as const)('in %s', (format) => {
  it.each([
    ['m/d/yy h:mm', 45_720.75, '2025-03-04 18:00'],
    ['h:mm', 45_720.75, '2025-03-04 18:00'],
    ['[h]:mm:ss', 400.5, '9612:00:00'],
    ['h:mm:ss', 0.333333333, '08:00:00'],
    ['00000', 1_234_567, '1234567'],
  ])('the format %s shows %d as %s', async (z, v, text) => {
    expect(await valuesOf(table({ t: 'n', v, z }), format)).toEqual([text]);
  });

  it('an error is not the number of its kind', async () => {
    expect(await valuesOf(table({ t: 'e', v: 7 }, 1.5), format)).toEqual(['#DIV/0!', '1.5']);
  });

  it('a merged number holds for its own rows and no further', async () => {
    const sheet = { ...table(2.5, null, null, 4), '!merges': [utils.decode_range('B2:B3')] };
    expect(await valuesOf(sheet, format)).toEqual(['2.5', '2.5', '', '4']);
  });

  it('a sheet that only a macro can show is passed over', async () => {
    const book = utils.book_new(table(1, 2, 3), 'Lookups');
    utils.book_append_sheet(book, table(4, 5), 'Data');
    book.Workbook = { Sheets: [{ Hidden: 2 }, { Hidden: 0 }] };
    expect((await read(bytesOf(book, format))).reading.sheet).toBe('Data');
  });
});
