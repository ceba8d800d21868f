/** What an export holds, whatever its format: a table's cells and some added columns, a block of rows at a time. */
import { upTo } from '../arrays/positions';
import type { Table } from '../project/table';
import type { Column } from '../table/column';
import { cellsAsShown, cellsAsTyped, cellsAt, type ExportedCells, type RowSpan, textCells } from './cells';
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
  /** Their cells for some of the table's rows. */
  cells(rows: Int32Array): BlockColumn[];
}

export const nothingAdded: AddedColumns = { names: [], cells: () => [] };

interface ContentOptions {
  /** Without it every row is written, with its cells as they were typed. */
  cleaning?: Cleaning;
  /** By name, the columns to write as Data shows them. By default all of them with `cleaning`, and else none. */
  shownColumns?: ReadonlyMap<string, Column>;
  /** The table's columns to write. By default all. */
  names?: readonly string[];
  /** The rows to write, in their order. By default all, as the table has them. */
  rows?: Int32Array;
}

/** Large enough to spread a block's fixed costs, and small enough that memory does not grow with the rows. */
const BLOCK_CELLS = 1_000_000;

function withLeftOutMark({ project }: Table, added: AddedColumns): AddedColumns {
  return {
    names: [LEFT_OUT_NAME, ...added.names],
    cells(rows) {
      const codes = rows.map((row) => Number(project.leftOut.has(row)));
      return [textCells(codes, ['no', 'yes']), ...added.cells(rows)];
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

const blockRowsOf = (table: Table, added: AddedColumns) =>
  Math.ceil(BLOCK_CELLS / (table.names.length + added.names.length));

function* blocksOf(table: Table, added: AddedColumns, options: ContentOptions): Generator<Block> {
  const blockRows = blockRowsOf(table, added);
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
      const all = upTo(end - first);
      const rows = omitted ? all.filter((row) => !omitted.has(start + first + row)) : all;
      yield { rows, columns: [...own, ...added.cells(all.map((row) => start + first + row))] };
    }
    start += rowNumbers.length;
  }
}

/** Each sheet spells its cells in its own way, so a block ends where the next row is of another sheet. */
function* blocksInOrder(
  table: Table,
  added: AddedColumns,
  options: ContentOptions,
  order: Int32Array,
): Generator<Block> {
  let end = 0;
  const sheets = table.sheets.map(({ rowNumbers }) => {
    const span = { start: end, end: (end += rowNumbers.length) };
    return { ...span, cells: sheetCells(table, span, options) };
  });
  const blockRows = blockRowsOf(table, added);
  for (let first = 0; first < order.length; first += blockRows) {
    const rows = order.subarray(first, first + blockRows);
    const following = added.cells(rows);
    const sheetOf = rows.map((row) => sheets.findIndex(({ end }) => row < end));
    const columns = sheets.map(({ start, cells }, sheet) => {
      const own = rows.map((row, at) => (sheetOf[at] === sheet ? row - start : 0));
      return [...cells.map((column) => cellsAt(column, own)), ...following];
    });
    const places = rows.map((_, at) => at);
    for (let from = 0, to = 1; to <= rows.length; to++) {
      if (sheetOf[to] === sheetOf[from]) continue;
      yield { rows: places.subarray(from, to), columns: columns[sheetOf[from]] };
      from = to;
    }
  }
}

/** The table's rows, each with its own cells and then the added columns. */
export function contentOf(table: Table, added: AddedColumns, options: ContentOptions = {}): Content {
  const { names = table.names } = options;
  const leftOut = options.cleaning?.leftOut;
  const following = leftOut === 'mark' ? withLeftOutMark(table, added) : added;
  const order = options.rows?.filter((row) => leftOut !== 'omit' || !table.project.leftOut.has(row));
  return {
    names: [...names, ...freeNames(names, following.names)],
    rowCount: order?.length ?? table.rowCount - (leftOut === 'omit' ? table.project.leftOut.size : 0),
    blocks: order ? blocksInOrder(table, following, options, order) : blocksOf(table, following, options),
  };
}
