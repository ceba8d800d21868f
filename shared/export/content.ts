/** What an export holds, whatever its format: a table's cells and some added columns, a block of rows at a time. */
import type { Table } from '../project/table';
import type { Column } from '../table/column';
import { cellsAsShown, cellsAsTyped, type ExportedCells, type RowSpan, textCells } from './cells';
import type { Cleaning } from './format';
import { freeNames, LEFT_OUT_NAME } from './names';

/** Figures from 0 to 1. A block's row `r` has `probabilities[first + r × step]`. */
export interface Probabilities {
  probabilities: Float64Array;
  first: number;
  step: number;
}

export const PROBABILITY_DECIMALS = 8;

export type BlockColumn = ExportedCells | Probabilities;

export interface Block {
  /** Those of its rows that are written, counted from its first. */
  rows: Int32Array;
  columns: BlockColumn[];
}

export interface Content {
  names: string[];
  /** The rows that are written. */
  rowCount: number;
  blocks: Iterable<Block>;
}

export interface AddedColumns {
  names: string[];
  /** Their cells for the table's rows from `start` to before `end`. */
  cells(start: number, end: number): BlockColumn[];
}

export const nothingAdded: AddedColumns = { names: [], cells: () => [] };

interface ContentOptions {
  /** Without it every row is written, with its cells as they were typed. */
  cleaning?: Cleaning;
  /** By name, the columns to write as Data shows them. By default all of them with `cleaning`, and else none. */
  shownColumns?: ReadonlyMap<string, Column>;
  /** The table's columns to write. By default all. */
  names?: readonly string[];
}

/** Large enough to spread a block's fixed costs, and small enough that memory does not grow with the rows. */
const BLOCK_CELLS = 1_000_000;

function withLeftOutMark({ project }: Table, added: AddedColumns): AddedColumns {
  return {
    names: [LEFT_OUT_NAME, ...added.names],
    cells(start, end) {
      const codes = new Uint8Array(end - start).map((_, at) => Number(project.leftOut.has(start + at)));
      return [textCells(codes, ['no', 'yes']), ...added.cells(start, end)];
    },
  };
}

function sheetCells(
  table: Table,
  span: RowSpan,
  { cleaning, shownColumns, names = table.names }: ContentOptions,
): ExportedCells[] {
  return names.map((name) => {
    const shown = shownColumns ? shownColumns.get(name) : cleaning && table.column(name);
    return shown ? cellsAsShown(table, name, shown, span) : cellsAsTyped(table, name, span);
  });
}

function* blocksOf(table: Table, added: AddedColumns, options: ContentOptions): Generator<Block> {
  const blockRows = Math.ceil(BLOCK_CELLS / (table.names.length + added.names.length));
  const omitted = options.cleaning?.leftOut === 'omit' ? table.project.leftOut : null;
  let start = 0;
  for (const { rowNumbers } of table.sheets) {
    const whole = sheetCells(table, { start, end: start + rowNumbers.length }, options);
    for (let first = 0; first < rowNumbers.length; first += blockRows) {
      const end = Math.min(first + blockRows, rowNumbers.length);
      const own = whole.map(({ numbers, codes, texts, mark, holdsDates }) => ({
        numbers: numbers?.subarray(first, end) ?? null,
        codes: codes.subarray(first, end),
        texts,
        mark,
        holdsDates,
      }));
      const all = new Int32Array(end - first).map((_, row) => row);
      const rows = omitted ? all.filter((row) => !omitted.has(start + first + row)) : all;
      yield { rows, columns: [...own, ...added.cells(start + first, start + end)] };
    }
    start += rowNumbers.length;
  }
}

/** The table's rows in their order, each with its own cells and then the added columns. */
export function contentOf(table: Table, added: AddedColumns, options: ContentOptions = {}): Content {
  const { names = table.names } = options;
  const leftOut = options.cleaning?.leftOut;
  const following = leftOut === 'mark' ? withLeftOutMark(table, added) : added;
  return {
    names: [...names, ...freeNames(names, following.names)],
    rowCount: table.rowCount - (leftOut === 'omit' ? table.project.leftOut.size : 0),
    blocks: blocksOf(table, following, options),
  };
}
