/** A rectangle of a sheet, written as spreadsheets write it: B2:D40. */

import { cellText, pickCells } from '../../table/cells';
import { sharedArray } from '../../table/shared-arrays';
import { columnLetters, rowFrom, type Grid } from '../grid';

/** The file's own row numbers, and columns by position. Both ends count. */
export interface Range {
  firstRow: number;
  lastRow: number;
  firstColumn: number;
  lastColumn: number;
}

export const rangeText = ({ firstRow, lastRow, firstColumn, lastColumn }: Range): string =>
  `${columnLetters(firstColumn)}${firstRow}:${columnLetters(lastColumn)}${lastRow}`;

const positionOf = (letters: string): number =>
  [...letters].reduce((position, letter) => 26 * position + letter.charCodeAt(0) - 64, 0) - 1;

export function parseRange(text: string): Range {
  const [firstColumn, lastColumn] = (text.match(/[A-Z]+/g) ?? []).map(positionOf);
  const [firstRow, lastRow] = (text.match(/\d+/g) ?? []).map(Number);
  return { firstRow, lastRow, firstColumn, lastColumn };
}

/** Around the filled cells of the grid's rows from `start` to before `end`. */
export function rangeAround({ rowNumbers, columns }: Grid, start = 0, end = rowNumbers.length): Range {
  const filled = columns.flatMap((cells, position) => {
    for (let row = start; cells && row < end; row++) if (cellText(cells, row) !== '') return position;
    return [];
  });
  return {
    firstRow: rowNumbers[start],
    lastRow: rowNumbers[end - 1],
    firstColumn: filled[0],
    lastColumn: filled[filled.length - 1],
  };
}

export function cropGrid(grid: Grid, { firstRow, lastRow, firstColumn, lastColumn }: Range): Grid {
  const isInside = (position: number) => position >= firstColumn && position <= lastColumn;
  return partOfGrid(grid, isInside, rowFrom(grid, firstRow), rowFrom(grid, lastRow + 1));
}

/** Some columns of the rows from `start` to before `end`, without the rows that are blank in them. */
export function partOfGrid(
  grid: Grid,
  isKept: (position: number) => boolean,
  start = 0,
  end = grid.rowNumbers.length,
): Grid {
  const columns = grid.columns.map((cells, position) => (isKept(position) ? cells : null));
  const rows: number[] = [];
  for (let row = start; row < end; row++)
    if (columns.some((cells) => cells && cellText(cells, row).trim() !== '')) rows.push(row);
  const rowNumbers = sharedArray(Int32Array, rows.length);
  rows.forEach((row, at) => (rowNumbers[at] = grid.rowNumbers[row]));
  if (rows.length === grid.rowNumbers.length) return { rowNumbers, columns };
  const picked = columns.map((cells) => cells && pickCells(cells, rows));
  return {
    rowNumbers,
    columns: picked.map((cells) => (cells && cells.textCounts[0] < rows.length ? cells : null)),
  };
}
