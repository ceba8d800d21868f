/** From a file's bytes to a sheet: its format, then its grid, then the table in that, then a guess for each column. */

import { Problem } from '../problem';
import type { ReadOptions } from '../table/read-options';
import type { Reading, Sheet } from '../table/sheet';
import { listed, quoted } from '../words/format';
import { readDataset } from './dataset/read-dataset';
import { formatOfFile, type Format, type SheetFile } from './file-format';
import { findTable, type FoundTable } from './finding/find-table';
import { guessColumns } from './guessing/guess-columns';
import { sheetNotes, type Doubts } from './sheet-notes';
import { readText, type TextSettings } from './text/read-text';
import { fillMergedRows, openWorkbook } from './workbook/open-workbook';

export type { ReadOptions } from '../table/read-options';
export type { SheetFile };

interface ReadSettings extends TextSettings {
  /** Reads only the start of a worksheet. */
  previewRows?: number;
}

type Found = Pick<Reading, 'sheet' | 'sheetNames' | 'separator' | 'encoding' | 'countsFrom1904'> & {
  table: FoundTable;
} & Doubts;

export async function readSheet(
  file: SheetFile,
  options: ReadOptions = {},
  settings: ReadSettings = {},
): Promise<Sheet> {
  const format = formatOfFile(file);
  if (format === 'spss' || format === 'stata') return readDataset(file, format, options);
  const { table, looksCutOff, rivals, ...origin } =
    format === 'text'
      ? await findInText(file, options, settings)
      : await findInWorkbook(file, format, options, settings);
  if (table.rowNumbers.length === 0) throw nothingToRead(file.name, table, origin);

  const { guesses, decimalMark } = guessColumns(table.columns, origin.separator, options.decimalMark);
  const reading = {
    format,
    ...origin,
    headerRow: table.headerRow,
    lastRow: table.lastRow,
    decimalMark,
    setAside: table.setAside,
    options,
  };
  return {
    fileName: file.name,
    reading,
    rowNumbers: table.rowNumbers,
    columns: table.columns.map(({ name, position, cells }, at) => ({
      name,
      position,
      cells,
      guess: table.gathered.includes(name)
        ? { ...guesses[at], kind: 'category', separator: ';' }
        : guesses[at],
    })),
    notes: sheetNotes(table, reading, { looksCutOff, rivals }),
  };
}

async function findInText(file: SheetFile, options: ReadOptions, settings: ReadSettings): Promise<Found> {
  const { grid, ...text } = await readText(file, options, settings);
  return { ...text, table: findTable(grid, options), sheet: null, sheetNames: [] };
}

/** A cover sheet's few lines of text are taken only if no sheet has more of a table. */
const isSubstantial = ({ columns, rowNumbers }: FoundTable): boolean =>
  rowNumbers.length >= (columns.length > 1 ? 2 : 20);

async function findInWorkbook(
  file: SheetFile,
  format: Format,
  options: ReadOptions,
  { previewRows }: ReadSettings,
): Promise<Found> {
  const workbook = await openWorkbook(file, format);
  const sheetNames = workbook.sheets.map(({ name }) => name);
  const visible = workbook.sheets.filter(({ isHidden }) => !isHidden).map(({ name }) => name);
  if (options.sheet !== undefined && !sheetNames.includes(options.sheet)) {
    const choices = listed(sheetNames.map(quoted), 20);
    throw new Problem(
      'unknown-sheet',
      `${file.name} has no sheet ${quoted(options.sheet)}. It has ${choices}.`,
    );
  }
  const size = ({ table }: Found) =>
    table.rowNumbers.length * table.columns.length + Math.min(1, table.columns.length);
  let best: Found | undefined;
  for (const sheet of options.sheet === undefined ? visible : [options.sheet]) {
    const table = findTable(fillMergedRows(await workbook.read(sheet, previewRows)), options);
    const { countsFrom1904 } = workbook;
    const found = {
      table,
      countsFrom1904,
      sheet,
      sheetNames,
      separator: null,
      encoding: null,
      looksCutOff: false,
      rivals: [],
    };
    if (isSubstantial(table)) return found;
    if (!best || size(found) > size(best)) best = found;
  }
  if (best) return best;
  throw new Problem(
    'empty-file',
    `${file.name} has no visible sheet with cells. Choose a file that holds a table.`,
  );
}

function nothingToRead(
  fileName: string,
  { columns }: FoundTable,
  { sheet, sheetNames }: Pick<Reading, 'sheet' | 'sheetNames'>,
): Problem {
  const subject =
    sheet !== null && sheetNames.length > 1 ? `The sheet ${quoted(sheet)} of ${fileName}` : fileName;
  return columns.length === 0
    ? new Problem(
        'empty-file',
        `${subject} is empty. Choose a file with a header row and rows of data under it.`,
      )
    : new Problem(
        'no-rows',
        `${subject} has a header but no rows under it. Add rows of data, or choose another file.`,
      );
}
