/** Every filled row of a file or worksheet, before a table is looked for in it. */

import { limits } from '../limits';
import { Problem } from '../problem';
import type { Cells } from '../table/cells';
import { CellsBuilder } from '../table/cells-builder';
import { sharedArray } from '../table/shared-arrays';
import { count } from '../words/format';

export interface Grid {
  /** Rising, from 1. Blank rows are not kept, so they show as jumps. */
  rowNumbers: Int32Array;
  /** By position. Null where no cell is filled. */
  columns: (Cells | null)[];
}

/** A number is a workbook's own, which no decimal mark applies to. */
export type CellValue = string | number;

export function tooLarge(fileName: string, what: string, advice = 'Split it into smaller files.'): Problem {
  return new Problem(
    'too-large',
    `${fileName} has ${what}, which is past what Pigeonhole can hold. ${advice}`,
  );
}

const FIRST_CAPACITY = 64;
const CELLS_BETWEEN_CHECKS = 500_000;

/** The rows that a grid of this many columns may have. */
export const mostRows = (columns: number): number =>
  Math.min(limits.rows, Math.ceil(limits.cells / Math.max(1, columns)));

const isEmpty = (value: CellValue): boolean => typeof value === 'string' && value.trim().length === 0;

export class GridBuilder {
  rows = 0;
  private rowNumbers: Int32Array;
  private readonly columns: (CellsBuilder | undefined)[] = [];
  private filledColumns = 0;
  private uncheckedCells = 0;

  /** Room for `expectedRows` that is never used costs nothing, whereas growing copies every column. */
  constructor(
    private readonly fileName: string,
    expectedRows = 0,
  ) {
    this.rowNumbers = sharedArray(Int32Array, Math.max(FIRST_CAPACITY, Math.ceil(expectedRows)));
  }

  addRow(rowNumber: number, values: readonly CellValue[]): void {
    if (!values.every(isEmpty)) this.addCase(rowNumber, values);
  }

  /** A row that counts even if it is blank. */
  addCase(rowNumber: number, values: readonly CellValue[]): void {
    const { cellCharacters } = limits;
    const row = this.rows;
    this.grow(1, values.length);
    this.rowNumbers[row] = rowNumber;
    for (let position = 0; position < values.length; position++) {
      const value = values[position];
      if (typeof value === 'string' && value.length === 0) continue;
      const column = this.columns[position] ?? this.addColumn(position);
      if (typeof value === 'number') column.setNumber(row, value);
      else if (value.length <= cellCharacters) column.setText(row, value);
      else throw longCell(this.fileName, rowNumber);
    }
  }

  /** Adds rows that were numbered from 1 and follow row `lastRowNumber`. */
  addGrid(lastRowNumber: number, { rowNumbers, columns }: Grid): void {
    const start = this.rows;
    this.grow(rowNumbers.length, columns.length);
    for (let row = 0; row < rowNumbers.length; row++)
      this.rowNumbers[start + row] = lastRowNumber + rowNumbers[row];
    columns.forEach((cells, position) => {
      if (cells) (this.columns[position] ?? this.addColumn(position)).setCells(start, cells);
    });
  }

  finish(): Grid {
    this.checkSize();
    return {
      rowNumbers: this.rowNumbers.subarray(0, this.rows),
      columns: Array.from(this.columns, (column) => column?.finish(this.rows) ?? null),
    };
  }

  private grow(rows: number, width: number): void {
    this.rows += rows;
    this.uncheckedCells += rows * Math.max(width, this.filledColumns);
    if (this.rows > this.rowNumbers.length || this.uncheckedCells > CELLS_BETWEEN_CHECKS) this.checkSize();
    if (this.rows > this.rowNumbers.length) this.makeRoom();
  }

  private makeRoom(): void {
    const capacity = Math.max(this.rows, Math.min(2 * this.rows, mostRows(this.filledColumns)));
    const rowNumbers = sharedArray(Int32Array, capacity);
    rowNumbers.set(this.rowNumbers);
    this.rowNumbers = rowNumbers;
    for (const column of this.columns) column?.reserve(capacity);
  }

  private addColumn(position: number): CellsBuilder {
    if (position >= limits.columns)
      throw tooLarge(this.fileName, `more than ${count(limits.columns)} columns`);
    this.filledColumns++;
    if (this.rows * this.filledColumns > limits.cells) this.checkSize();
    return (this.columns[position] = new CellsBuilder(this.rowNumbers.length));
  }

  private checkSize(): void {
    this.uncheckedCells = 0;
    const texts = this.columns.reduce((sum, column) => sum + (column?.textCount ?? 0), 0);
    const sizes = [
      [this.rows, limits.rows, 'rows'],
      [this.rows * this.filledColumns, limits.cells, 'cells'],
      [texts, limits.texts, 'different texts'],
    ] as const;
    for (const [size, limit, unit] of sizes) {
      if (size > limit) throw tooLarge(this.fileName, `more than ${count(limit)} ${unit}`);
    }
  }
}

function longCell(fileName: string, rowNumber: number): Problem {
  const what = `a cell of more than ${count(limits.cellCharacters)} characters in row ${rowNumber}`;
  return tooLarge(fileName, what, 'Shorten that cell.');
}

/** The index of the first row whose number is at least `rowNumber`. */
export function rowFrom({ rowNumbers }: Pick<Grid, 'rowNumbers'>, rowNumber: number): number {
  let [low, high] = [0, rowNumbers.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (rowNumbers[middle] < rowNumber) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A, B, …, Z, AA, as a spreadsheet heads its columns. */
export const columnLetters = (position: number): string =>
  (position >= 26 ? columnLetters(Math.floor(position / 26) - 1) : '') +
  String.fromCharCode(65 + (position % 26));
