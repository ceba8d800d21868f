import { Problem } from '../../problem';
import { tally } from '../../table/cells';
import { damaged, notASheet, passwordProtected, type Format, type SheetFile } from '../file-format';
import { rowFrom, type Grid } from '../grid';
import type { Workbook, Worksheet } from './workbook';

/** The libraries load on first use, since most files are text. What they throw becomes plain words. */
export async function openWorkbook(file: SheetFile, format: Format): Promise<Workbook> {
  const explain = (error: unknown): never => {
    if (error instanceof Problem) throw error;
    if (/password|encrypt/i.test(String(error))) throw passwordProtected(file.name);
    if (format === 'markup') throw notASheet(file.name, 'a web page or XML file without a table');
    throw damaged(file.name);
  };
  const open =
    format === 'xlsx'
      ? (await import('./xlsx-workbook')).openXlsxWorkbook
      : (await import('./whole-workbook')).openWholeWorkbook;
  const workbook = await open(file, format).catch(explain);
  return {
    ...workbook,
    read: (name, previewRows) => workbook.read(name, previewRows).catch(explain),
  };
}

/** A cell merged down several rows holds for each of them. Fills the grid in place. */
export function fillMergedRows({ grid, merges }: Worksheet): Grid {
  for (const { position, firstRow, lastRow } of merges) {
    const cells = grid.columns[position];
    const first = rowFrom(grid, firstRow);
    if (!cells || grid.rowNumbers[first] !== firstRow) continue;
    const { numbers, codes } = cells;
    const isEmpty = (row: number) => codes[row] === 0 && (!numbers || Number.isNaN(numbers[row]));
    for (let row = first + 1; !isEmpty(first) && grid.rowNumbers[row] <= lastRow && isEmpty(row); row++) {
      tally(cells, row, row + 1, -1);
      codes[row] = codes[first];
      if (numbers) numbers[row] = numbers[first];
      tally(cells, row, row + 1, 1);
    }
  }
  return grid;
}
