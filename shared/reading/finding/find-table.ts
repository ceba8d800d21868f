/** Finds the table in a grid: its header, its rows, and what is set aside around and among them. */

import { Problem } from '../../problem';
import { cellText, pickCells, sliceCells, type Cells } from '../../table/cells';
import type { ReadOptions } from '../../table/read-options';
import { sharedArray } from '../../table/shared-arrays';
import type { SetAside } from '../../table/sheet';
import { trimmed } from '../../table/spellings';
import { rowFrom, type Grid } from '../grid';
import { bodyOf, type Body } from './body';
import { nameColumns, type ColumnName } from './column-names';
import { findFooter, findSubtotals, type Reasons } from './footer';
import { extraHeaderRows } from './extra-header';
import { findTop } from './header';
import { findOtherTables } from './other-tables';

export interface Table {
  headerRow: number | null;
  rowNumbers: Int32Array;
  columns: (ColumnName & { position: number; cells: Cells })[];
  setAside: SetAside[];
}

const LONGEST_SHOWN = 200;

export function findTable(grid: Grid, options: ReadOptions): Table {
  const rows = grid.rowNumbers.length;
  if (rows === 0) return { headerRow: null, rowNumbers: grid.rowNumbers, columns: [], setAside: [] };
  const body = bodyOf(grid);
  const { top, isHeader } = chosenTop(grid, body, options.headerRow);
  const extra = isHeader ? extraHeaderRows(grid, body, top) : [];
  const first = top + (isHeader ? 1 : 0) + extra.length;

  const reasons: Reasons = new Map();
  for (let row = 0; row < top; row++) reasons.set(row, 'title');
  for (const row of extra) reasons.set(row, 'extra-header');
  const otherTables = findOtherTables(grid, body, isHeader ? body.rowAt(top) : [], first);
  for (const row of isHeader ? repeatsOf(body, top) : []) reasons.set(row, 'repeated-header');
  for (const row of findSubtotals(body, first, rows)) reasons.set(row, 'total');
  for (const end of [rows, ...otherTables.map(({ start }) => start)])
    for (const [row, reason] of findFooter(grid, body, first, end)) reasons.set(row, reason);
  for (const { start, end } of otherTables)
    for (let row = start; row < end; row++) reasons.set(row, 'other-table');
  const kept = new Set(options.keepRows);
  for (const row of reasons.keys()) if (kept.has(grid.rowNumbers[row])) reasons.delete(row);

  const { rowNumbers, cut } = dataRows(grid, new Set(isHeader ? [top, ...reasons.keys()] : reasons.keys()));
  const headers = isHeader ? [top, ...extra.filter((row) => reasons.has(row))].map(body.rowAt) : [];
  const found = body.columns.flatMap(({ position, cells: all }, at) => {
    const cells = cut(all);
    const texts = headers.map((header) => header[at]);
    const isUsed =
      texts.some(Boolean) || cells.numbers !== null || cells.texts.some((text) => trimmed(text) !== '');
    return isUsed ? { position, cells, texts } : [];
  });
  const names = nameColumns(found);
  const textOf = (row: number) => body.rowAt(row).filter(Boolean).join(', ').slice(0, LONGEST_SHOWN);
  return {
    headerRow: isHeader ? grid.rowNumbers[top] : null,
    rowNumbers,
    columns: found.map(({ position, cells }, at) => ({ ...names[at], position, cells })),
    setAside: [...reasons]
      .sort(([a], [b]) => a - b)
      .map(([row, reason]) => ({ row: grid.rowNumbers[row], text: textOf(row), reason })),
  };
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

/** The header again, as where files were joined or pages printed. */
function repeatsOf(body: Body, header: number): number[] {
  const names = body.rowAt(header);
  const at = names.findIndex((name) => name !== '');
  const cells = body.columns[at]?.cells;
  if (!cells || names.filter(Boolean).length < 2 || !Number.isNaN(cells.numbers?.[header] ?? NaN)) return [];
  // Where every column holds categories, a real row can spell the header: "male,smoker".
  if (body.columns.every(({ holds }) => holds === 'categories')) return [];
  const found: number[] = [];
  const code = cells.codes[header];
  for (let row = cells.codes.indexOf(code, header + 1); row >= 0; row = cells.codes.indexOf(code, row + 1)) {
    if (!Number.isNaN(cells.numbers?.[row] ?? NaN)) continue;
    if (body.columns.every((column, at) => trimmed(cellText(column.cells, row)) === names[at]))
      found.push(row);
  }
  return found;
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
