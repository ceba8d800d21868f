import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { limits } from '@shared/limits';
import { formatOfFile } from '@shared/reading/file-format';
import { checkOdsSize } from '@shared/reading/workbook/ods-size';
import { read } from './read';

describe('the cells of an ods', () => {
  const cells = (repeats: number, rest = ' office:value-type="float" office:value="1"/') =>
    `<table:table-cell table:number-columns-repeated="${repeats}"${rest}>`;
  const rows = (repeats: number, content: string) =>
    `<table:table-row table:number-rows-repeated="${repeats}">${content}</table:table-row>`;
  const ods = (content: string) =>
    zipSync({
      'META-INF/manifest.xml': strToU8('application/vnd.oasis.opendocument.spreadsheet'),
      'content.xml': strToU8(content),
    });
  const atTheLimit = rows(limits.unstreamedCells / 200, cells(60) + cells(40)).repeat(2);

  it('may reach the limit, beside any number of empty ones', () => {
    const bytes = ods(atTheLimit + rows(1_000_000, cells(16_384, '/')));
    expect(() => checkOdsSize({ name: 'big.ods', bytes })).not.toThrow();
  });

  it.each([
    ['a number', cells(1)],
    ['a text without a type', `${cells(1, '')}<text:p>a</text:p></table:table-cell>`],
  ])('are refused with one more: %s', async (_, cell) => {
    await expect(read(ods(atTheLimit + rows(1, cell)), {}, 'big.ods')).rejects.toThrow(
      /big\.ods.* more than 10,000,000 cells.*CSV or xlsx/,
    );
  });
});

describe('the parts of an xlsx', () => {
  /** A size that so few packed bytes cannot give would count as damage. */
  const noise = new Uint8Array(1e6).map((_, at) => Math.sin(at) * 1e9);

  /** Its directory says that the first part unpacks to `size` bytes. */
  function claiming(path: string, size: number) {
    const bytes = Buffer.from(zipSync({ [path]: noise, 'xl/workbook.xml': strToU8('<workbook/>') }));
    bytes.writeUInt32LE(size, bytes.indexOf('PK\x01\x02') + 24);
    return { name: 'big.xlsx', bytes };
  }

  it('may hold texts up to the limit, and a larger worksheet, which is streamed', () => {
    expect(formatOfFile(claiming('xl/sharedStrings.xml', limits.unstreamedBytes))).toBe('xlsx');
    expect(formatOfFile(claiming('xl/worksheets/sheet1.xml', limits.unstreamedBytes + 1))).toBe('xlsx');
  });

  it('are refused with more texts than that', async () => {
    const { name, bytes } = claiming('xl/sharedStrings.xml', limits.unstreamedBytes + 1);
    await expect(read(bytes, {}, name)).rejects.toThrow(/big\.xlsx.* more than 400 MB of content.*CSV/);
  });
});
