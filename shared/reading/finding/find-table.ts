/** Finds the table in a grid: its header, its rows, and what is set aside around and among them. */

import { Problem } from '../../problem';
import { pickCells, sliceCells, type Cells } from '../../table/cells';
import type { ReadOptions } from '../../table/read-options';
import { sharedArray } from '../../table/shared-arrays';
import type { SetAside } from '../../table/sheet';
import { trimmed } from '../../table/spellings';
import { rowFrom, type Grid } from '../grid';
import { bodyOf, type Body } from './body';
import { nameColumns, type ColumnName } from './column-names';
import { extraHeaderRows } from './extra-header';
import { findFooter, type Reasons } from './footer';
import { findTop } from './header';
import { alignParts, findLaterHeaders, repeatedRows } from './joined-parts';
import { findTablesUnder, withoutTablesAbove, type Block } from './other-tables';
import { cropGrid, parseRange, rangeAround, type Range } from './range';
import { withoutSideTables } from './side-tables';
import { gatherAnswers } from './survey-answers';
import { findSubtotals, isTotalOf } from './totals';

export interface FoundTable {
  headerRow: number | null;
  /** Of the whole grid. */
  lastRow?: number;
  rowNumbers: Int32Array;
  columns: (ColumnName & { position: number; cells: Cells })[];
  setAside: SetAside[];
  /** Where this table and the others lie, on a sheet that has several. */
  ranges?: { own: Range; others: Range[]; all: Range };
  /** Survey questions whose answers stood in a column each. */
  gathered: string[];
}

/** Rows are indexes into the grid. */
interface Layout {
  grid: Grid;
  body: Body;
  /** The first names the columns. There is none in a file that starts with data. */
  headerRows: number[];
  reasons: Reasons;
  tablesUnder: Block[];
}

const LONGEST_SHOWN = 200;

export function findTable(whole: Grid, options: ReadOptions): FoundTable {
  const { grid: own, others } = mainPart(whole, options);
  if (own.rowNumbers.length === 0)
    return { headerRow: null, rowNumbers: own.rowNumbers, columns: [], setAside: [], gathered: [] };
  const { grid, body, headerRows, reasons, tablesUnder } = layoutOf(own, options);
  const kept = new Set(options.keepRows);
  for (const row of reasons.keys()) if (kept.has(grid.rowNumbers[row])) reasons.delete(row);

  const headers = headerRows.filter((row, at) => at === 0 || reasons.has(row));
  const { rowNumbers, cut } = dataRows(grid, new Set([...headers, ...reasons.keys()]));
  const headerTexts = headers.map(body.rowAt);
  const apart = body.columns
    .map(({ position, cells }, at) => ({
      position,
      cells: cut(cells),
      texts: headerTexts.map((row) => row[at]),
    }))
    .filter(({ cells, texts }) => texts.some(Boolean) || hasFilledCell(cells));
  const { columns, gathered } = options.answersApart
    ? { columns: apart, gathered: [] }
    : gatherAnswers(apart);
  const names = nameColumns(columns);

  const unread = tablesUnder.filter(({ start }) => reasons.has(start));
  const otherRanges = [...others, ...unread.map(({ start, end }) => rangeAround(grid, start, end))];
  const textOf = (row: number) => body.rowAt(row).filter(Boolean).join(', ').slice(0, LONGEST_SHOWN);
  return {
    headerRow: headers.length > 0 ? grid.rowNumbers[headers[0]] : null,
    lastRow: whole.rowNumbers.at(-1),
    rowNumbers,
    columns: columns.map(({ position, cells }, at) => ({ ...names[at], position, cells })),
    setAside: [...reasons]
      .sort(([a], [b]) => a - b)
      .map(([row, reason]) => ({ row: grid.rowNumbers[row], text: textOf(row), reason })),
    ranges:
      otherRanges.length === 0
        ? undefined
        : { own: rangeAround(own, 0, unread[0]?.start), others: otherRanges, all: rangeAround(whole) },
    gathered,
  };
}

const hasFilledCell = ({ numbers, texts }: Cells): boolean =>
  numbers !== null || texts.some((text) => trimmed(text) !== '');

/** The range that the person chose, or else the grid without the tables beside and above the largest. */
function mainPart(whole: Grid, { range, headerRow }: ReadOptions): { grid: Grid; others: Range[] } {
  if (range !== undefined) return { grid: cropGrid(whole, parseRange(range)), others: [] };
  const beside = withoutSideTables(whole);
  if (headerRow) return beside;
  const above = withoutTablesAbove(beside.grid);
  return { grid: above.grid, others: [...above.others, ...beside.others] };
}

function layoutOf(found: Grid, options: ReadOptions): Layout {
  const rows = found.rowNumbers.length;
  const foundBody = bodyOf(found);
  const { top, isHeader } = chosenTop(found, foundBody, options.headerRow);
  const header = isHeader ? foundBody.rowAt(top) : [];
  const tablesUnder = options.range === undefined ? findTablesUnder(found, foundBody, header, top + 1) : [];
  const isInOtherTable = (row: number) => tablesUnder.some(({ start, end }) => row >= start && row < end);
  const laterHeaders = findLaterHeaders(foundBody, header, top).filter((row) => !isInOtherTable(row));
  const grid = alignParts(found, foundBody, top, laterHeaders);
  const body = grid === found ? foundBody : bodyOf(grid);
  const headerRows = isHeader ? [top, ...extraHeaderRows(grid, body, top)] : [];
  const first = top + headerRows.length;

  const reasons: Reasons = new Map();
  for (let row = 0; row < top; row++) reasons.set(row, 'title');
  for (const row of headerRows.slice(1)) reasons.set(row, 'extra-header');
  const subtotals = new Set(findSubtotals(body, first, rows));
  for (const row of subtotals) reasons.set(row, 'total');
  for (const end of [rows, ...tablesUnder.map(({ start }) => start)])
    for (const [row, reason] of findFooter(grid, body, { start: first, end, without: subtotals }))
      reasons.set(row, reason);
  const rest = { start: first + 1, end: tablesUnder[0]?.start ?? rows, without: new Set(reasons.keys()) };
  if (first < rows && isTotalOf(body, first, rest)) reasons.set(first, 'total');
  for (const row of repeatedRows(body, headerRows, laterHeaders, rows)) reasons.set(row, 'repeated-header');
  for (const { start, end } of tablesUnder)
    for (let row = start; row < end; row++) reasons.set(row, 'other-table');
  return { grid, body, headerRows, reasons, tablesUnder };
}

function chosenTop(
  grid: Grid,
  body: Body,
  headerRow: ReadOptions['headerRow'],
): { top: number; isHeader: boolean } {
  if (headerRow === undefined) return findTop(grid, body);
  if (headerRow === null) return { top: findTop(grid, body).top, isHeader: false };
  const top = rowFrom(grid, headerRow);
  if (grid.rowNumbers[top] === headerRow) return { top, isHeader: true };
  throw new Problem('empty-header', `Row ${headerRow} is empty. Choose the row that names the columns.`);
}

/** Rows are only copied if some in the midst of the table are left out. */
function dataRows(
  grid: Grid,
  leftOut: ReadonlySet<number>,
): { rowNumbers: Int32Array; cut: (cells: Cells) => Cells } {
  let [start, end] = [0, grid.rowNumbers.length];
  while (leftOut.has(start)) start++;
  while (end > start && leftOut.has(end - 1)) end--;
  const length = grid.rowNumbers.length - leftOut.size;
  if (end - start === length) {
    return {
      rowNumbers: grid.rowNumbers.subarray(start, end),
      cut: (cells) => sliceCells(cells, start, end),
    };
  }
  const rows = Int32Array.from(grid.rowNumbers.keys()).filter((row) => !leftOut.has(row));
  const rowNumbers = sharedArray(Int32Array, length);
  rows.forEach((row, at) => (rowNumbers[at] = grid.rowNumbers[row]));
  return { rowNumbers, cut: (cells) => pickCells(cells, rows) };
}
