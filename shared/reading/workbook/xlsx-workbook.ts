/** xlsx, streamed row by row by hucre. Its options `numberReader` and `onMerge` come from patches/. */

import { read } from '@e965/xlsx';
import { unzipSync, zipSync } from 'fflate';
import { parseCellRef, streamXlsxRows } from 'hucre/xlsx';
import type { SheetFile } from '../file-format';
import { GridBuilder } from '../grid';
import { cellValue, numberReaders } from './formatted-number';
import { outlineOf } from './whole-workbook';
import type { Merge, Workbook, Worksheet } from './workbook';

/** A format that reads as the built-in one does. Those from 27 to 36 and from 50 on are East Asian. */
function builtInFormat(id: number): string {
  const within = (first: number, last: number) => id >= first && id <= last;
  if (id === 46) return '[h]:mm:ss';
  if (within(18, 21) || within(32, 33) || within(45, 47)) return 'h:mm:ss';
  return within(14, 22) || within(27, 36) || within(50, 58) ? 'yyyy-mm-dd' : 'General';
}

/** The parts that grow with the cells. */
const bulkyParts = /\/(?:worksheets|media|pivotCache|model|externalLinks)\/|sharedStrings|calcChain/i;

export async function openXlsxWorkbook(file: SheetFile): Promise<Workbook> {
  // A stream does not list the sheets, so SheetJS reads them from a copy of the workbook without its cells.
  const parts = unzipSync(file.bytes, { filter: ({ name }) => !bulkyParts.test(name) });
  const outline = outlineOf(read(zipSync(parts, { level: 0 }), { sheetRows: 1 }));
  return {
    ...outline,
    read: (sheet, previewRows) => readWorksheet(file, sheet, outline.countsFrom1904, previewRows),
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
  const rows = streamXlsxRows(file.bytes, {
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
