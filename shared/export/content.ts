/** What an export holds, whatever its format: a table's cells and some added columns, a block of rows at a time. */
import type { Table } from '../project/table';
import type { StoredCells } from '../table/cells';
import type { DecimalMark } from '../table/numbers';
import { sourceOf } from '../table/source';
import { freeNames } from './names';

export interface TypedCells extends StoredCells {
  /** Set where the column holds numbers: the decimal mark that they were typed with. */
  mark?: DecimalMark;
  holdsDates?: boolean;
}

/** Figures from 0 to 1. A block's row `r` has `shares[first + r × step]`. */
export interface Shares {
  shares: Float64Array;
  first: number;
  step: number;
}

export const SHARE_DECIMALS = 8;

export type BlockColumn = TypedCells | Shares;

export interface Block {
  rows: number;
  columns: BlockColumn[];
}

export interface Content {
  names: string[];
  rowCount: number;
  blocks: Iterable<Block>;
}

export interface AddedColumns {
  names: string[];
  /** Their cells for the table's rows from `start` to before `end`. */
  cells(start: number, end: number): BlockColumn[];
}

/** Large enough to spread a block's fixed costs, and small enough that memory does not grow with the rows. */
const BLOCK_CELLS = 1_000_000;

export const textCells = (codes: StoredCells['codes'], texts: string[]): TypedCells => ({
  numbers: null,
  codes,
  texts,
});

/** A column's cells in one of the table's sheets, with the corrections laid over them. */
function correctedCells(table: Table, name: string, start: number, rows: number): TypedCells {
  const part = sourceOf(name, table.sheets, table.rule(name)).parts.find((held) => held.start === start);
  const kinds = [table.rule(name).kind, table.guess(name)?.kind];
  const cells: TypedCells = {
    ...(part?.cells ?? textCells(new Uint8Array(rows), [''])),
    mark: kinds.includes('number') ? (part?.guess.decimalMark ?? '.') : undefined,
    holdsDates: kinds.includes('date'),
  };
  const corrections = table.project.corrections.get(name);
  if (!corrections) return cells;
  const [numbers, codes, texts] = [cells.numbers?.slice(), Int32Array.from(cells.codes), [...cells.texts]];
  for (const [row, text] of corrections) {
    if (row < start || row >= start + rows) continue;
    codes[row - start] = texts.push(text) - 1;
    if (numbers) numbers[row - start] = NaN;
  }
  return { ...cells, numbers: numbers ?? null, codes, texts };
}

function* blocksOf(table: Table, added: AddedColumns): Generator<Block> {
  const blockRows = Math.ceil(BLOCK_CELLS / (table.names.length + added.names.length));
  let start = 0;
  for (const { rowNumbers } of table.sheets) {
    const whole = table.names.map((name) => correctedCells(table, name, start, rowNumbers.length));
    for (let first = 0; first < rowNumbers.length; first += blockRows) {
      const end = Math.min(first + blockRows, rowNumbers.length);
      const own = whole.map(({ numbers, codes, texts, mark, holdsDates }) => ({
        numbers: numbers?.subarray(first, end) ?? null,
        codes: codes.subarray(first, end),
        texts,
        mark,
        holdsDates,
      }));
      yield { rows: end - first, columns: [...own, ...added.cells(start + first, start + end)] };
    }
    start += rowNumbers.length;
  }
}

/** Every row of the table in its order, with its cells as they were typed, and then the added columns. */
export function contentOf(table: Table, added: AddedColumns): Content {
  return {
    names: [...table.names, ...freeNames(table.names, added.names)],
    rowCount: table.rowCount,
    blocks: blocksOf(table, added),
  };
}
