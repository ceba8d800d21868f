import { readFileSync } from 'node:fs';
import { readSheet, type ReadOptions } from '@shared/reading/read-sheet';
import { cellText } from '@shared/table/cells';
import type { ColumnRule } from '@shared/table/rule';
import type { Sheet } from '@shared/table/sheet';
import { valueText } from '@shared/table/summary';
import { typeColumn } from '@shared/table/type-column';

export const read = (content: string | Uint8Array, options?: ReadOptions, name = 'crew.csv') =>
  readSheet(
    { name, bytes: typeof content === 'string' ? new TextEncoder().encode(content) : content },
    options,
  );

export const readFixture = (name: string, options?: ReadOptions) =>
  read(readFileSync(`test/fixtures/reading/${name}`), options, name);

export const lines = (...rows: (string | string[])[]) => `${rows.flat().join('\n')}\n`;

export const times = <T>(count: number, make: (at: number) => T) =>
  Array.from({ length: count }, (_, at) => make(at));

export const namesOf = (sheet: Sheet) => sheet.columns.map(({ name }) => name);

export const rowsOf = (sheet: Sheet) =>
  times(sheet.rowNumbers.length, (row) => sheet.columns.map(({ cells }) => cellText(cells, row)));

export function typed(
  name: string,
  sheets: Sheet[],
  rule: ColumnRule = {},
  corrections?: Map<number, string>,
) {
  const { column, notes } = typeColumn(name, sheets, rule, corrections);
  const rows = 'values' in column ? column.values.length : column.codes.length;
  const levels = 'levels' in column ? column.levels : [];
  return { column, kind: column.kind, levels, notes, values: times(rows, (row) => valueText(column, row)) };
}

/** A file with these cells under `header`, beside a column that says nothing about them. */
export const sheetOf = (cells: string[], header = 'x', separator = ',') =>
  read(
    lines(
      `${header}${separator}other`,
      cells.map((cell) => `"${cell}"${separator}same`),
    ),
  );

export const typedCells = async (cells: string[], rule: ColumnRule = {}, header = 'x') =>
  typed(header, [await sheetOf(cells, header)], rule);
