/** xlsx, streamed row by row by hucre as scripts/patch-workbook-libraries.mjs mends it. */

import { parseCellRef, streamXlsxRows } from 'hucre/xlsx';
import type { SheetFile } from '../file-format';
import { GridBuilder } from '../grid';
import { cellValue, numberReaders, type NumberReader } from './formatted-number';
import type { Merge, Workbook, Worksheet } from './workbook';

type PatchedOptions = Parameters<typeof streamXlsxRows>[1] & {
  onSheets?(sheets: { name: string; state?: string }[], dateSystem: '1900' | '1904'): void;
  onMerge?(range: string): void;
  /** A number stands for one of Excel's built-in formats. */
  numberReader?(format: string | number): NumberReader;
};

const rowsOf = (bytes: Uint8Array, options: PatchedOptions) => streamXlsxRows(bytes, options);

/** A format that reads as the built-in one does. Those from 27 to 36 and from 50 on are East Asian. */
function builtInFormat(id: number): string {
  const within = (first: number, last: number) => id >= first && id <= last;
  if (id === 46) return '[h]:mm:ss';
  if (within(18, 21) || within(32, 33) || within(45, 47)) return 'h:mm:ss';
  return within(14, 22) || within(27, 36) || within(50, 58) ? 'yyyy-mm-dd' : 'General';
}

export async function openXlsxWorkbook(file: SheetFile): Promise<Workbook> {
  let sheets: Workbook['sheets'] = [];
  let is1904 = false;
  await rowsOf(file.bytes, {
    onSheets(found, dateSystem) {
      sheets = found.map(({ name, state = 'visible' }) => ({ name, isHidden: state !== 'visible' }));
      is1904 = dateSystem === '1904';
    },
  }).next();
  return {
    sheets,
    countsFrom1904: is1904,
    read: (sheet, previewRows) => readWorksheet(file, sheet, is1904, previewRows),
  };
}

async function readWorksheet(
  file: SheetFile,
  sheet: string,
  is1904: boolean,
  maxRows?: number,
): Promise<Worksheet> {
  const grid = new GridBuilder(file.name);
  const merges: Merge[] = [];
  const readerOf = numberReaders(is1904);
  const rows = rowsOf(file.bytes, {
    sheet,
    maxRows,
    numberReader: (format) => readerOf(typeof format === 'number' ? builtInFormat(format) : format),
    onMerge(range) {
      const [first, last = first] = range.split(':').map(parseCellRef);
      merges.push({ position: first.col, firstRow: first.row + 1, lastRow: last.row + 1 });
    },
  });
  for await (const { index, values } of rows) grid.addRow(index + 1, values.map(cellValue));
  return { grid: grid.finish(), merges };
}
