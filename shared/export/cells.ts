/** One column's cells in one of a table's sheets, as an export writes them. */
import type { Table } from '../project/table';
import { cellText, numberCells, type StoredCells } from '../table/cells';
import { type CategoryColumn, type Column, isBlank } from '../table/column';
import type { DecimalMark } from '../table/numbers';
import { recoder } from '../table/recodes';

export interface ExportedCells extends StoredCells {
  /** Set where the column holds numbers: the decimal mark that they were typed with. */
  mark?: DecimalMark;
  holdsDates?: boolean;
}

/** The table's rows from `start` to before `end`. */
export interface RowSpan {
  start: number;
  end: number;
}

export const textCells = (codes: StoredCells['codes'], texts: string[]): ExportedCells => ({
  numbers: null,
  codes,
  texts,
});

export function cellsAt(cells: ExportedCells, rows: Int32Array): ExportedCells {
  const { numbers, codes } = cells;
  return {
    ...cells,
    numbers: numbers && new Float64Array(rows).map((row) => numbers[row]),
    codes: rows.map((row) => codes[row]),
  };
}

const editableCopy = (cells: ExportedCells): ExportedCells => ({
  ...cells,
  numbers: cells.numbers?.slice() ?? null,
  codes: Int32Array.from(cells.codes),
  texts: [...cells.texts],
});

function overwrite(cells: ExportedCells, at: number, text: string): void {
  cells.codes[at] = text === '' ? 0 : cells.texts.push(text) - 1;
  if (cells.numbers) cells.numbers[at] = NaN;
}

/** The file's own cells, with the corrections laid over them. */
export function cellsAsTyped(table: Table, name: string, { start, end }: RowSpan): ExportedCells {
  const part = table.source(name).parts.find((held) => held.start === start);
  const kinds = [table.rule(name).kind, table.guess(name)?.kind];
  const inFile: ExportedCells = {
    ...(part?.cells ?? textCells(new Uint8Array(end - start), [''])),
    mark: kinds.includes('number') ? (part?.guess.decimalMark ?? '.') : undefined,
    holdsDates: kinds.includes('date'),
  };
  const corrections = table.project.corrections.get(name);
  if (!corrections) return inFile;
  const cells = editableCopy(inFile);
  for (const [row, text] of corrections) if (row >= start && row < end) overwrite(cells, row - start, text);
  return cells;
}

/** BLANK is -1, and the first text is the empty cell. */
function categoryCells({ codes, levels }: CategoryColumn, { start, end }: RowSpan): ExportedCells {
  const fromZero = codes.slice(start, end).map((code) => code + 1);
  return textCells(fromZero, ['', ...levels]);
}

/** Categories stand under their present names, recoded cells as their values, and what counts as blank is empty. */
export function cellsAsShown(table: Table, name: string, column: Column, span: RowSpan): ExportedCells {
  if (column.kind === 'category') return categoryCells(column, span);
  if (column.kind === 'number' && table.guess(name)?.declared?.valueLabels)
    return { ...numberCells(column.values.subarray(span.start, span.end)), mark: '.' };
  const cells = editableCopy(cellsAsTyped(table, name, span));
  const recode = recoder(column.kind, table.rule(name), table.guess(name));
  const corrections = table.project.corrections.get(name);
  for (let row = span.start; row < span.end; row++) {
    const at = row - span.start;
    if (isBlank(column, row)) overwrite(cells, at, '');
    else if (recode && !corrections?.has(row)) {
      const value = recode(cellText(cells, at));
      if (value !== undefined) overwrite(cells, at, value);
    }
  }
  return cells;
}
