/** xls, xlsb, ods, and web pages or XML that pass for workbooks, by SheetJS. It holds the whole workbook in memory. */

import { read, set_cptable, type CellObject, type WorkBook, type WorkSheet } from '@e965/xlsx';
import type { Format, SheetFile } from '../file-format';
import { GridBuilder, type CellValue } from '../grid';
import { decode, detectEncoding } from '../text/encoding';
import { cellValue, numberReaders, type NumberReader } from './formatted-number';
import { checkOdsSize } from './ods-size';
import type { Workbook, Worksheet } from './workbook';

export async function openWholeWorkbook(file: SheetFile, format: Format): Promise<Workbook> {
  const { name, bytes } = file;
  if (format === 'ods') checkOdsSize(file);
  // Excel 95 keeps its texts in a code page, and this build of the library brings none along.
  if (format === 'xls') set_cptable(await import('@e965/xlsx/dist/cpexcel.full.mjs'));
  const text =
    format === 'markup' ? decode(file, (await detectEncoding(file)).encoding, 0, bytes.length) : null;
  // `raw` leaves a web page's cells as text, for our own rules on numbers and dates.
  const options = { dense: true, raw: true, cellNF: true, cellFormula: false, cellHTML: false };
  const book =
    text === null ? read(bytes.slice(), options) : read(text.trimStart(), { ...options, type: 'string' });
  const outline = outlineOf(book);
  const readerOf = numberReaders(outline.countsFrom1904);
  return { ...outline, read: async (sheet) => worksheetOf(name, book.Sheets[sheet] ?? {}, readerOf) };
}

export function outlineOf(book: WorkBook): Omit<Workbook, 'read'> {
  const sheets = book.SheetNames.map((name, at) => ({
    name,
    isHidden: Boolean(book.Workbook?.Sheets?.[at]?.Hidden),
  }));
  return {
    sheets: sheets.filter(({ name }) => book.Sheets[name]?.['!type'] !== 'chart'),
    countsFrom1904: Boolean(book.Workbook?.WBProps?.date1904),
  };
}

function worksheetOf(
  fileName: string,
  sheet: WorkSheet,
  readerOf: (format: string) => NumberReader,
): Worksheet {
  const valueOf = (cell: CellObject | undefined): CellValue => {
    if (cell?.t === 'e') return cell.w ?? '#N/A';
    return cellValue(typeof cell?.v === 'number' ? readerOf(String(cell.z ?? ''))(cell.v) : cell?.v);
  };
  const grid = new GridBuilder(fileName);
  const rows: CellObject[][] = sheet['!data'] ?? [];
  rows.forEach((cells, row) => grid.addRow(row + 1, Array.from(cells ?? [], valueOf)));
  const merges = (sheet['!merges'] ?? []).map(({ s, e }) => ({
    position: s.c,
    firstRow: s.r + 1,
    lastRow: e.r + 1,
  }));
  return { grid: grid.finish(), merges };
}
