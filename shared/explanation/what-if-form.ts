/** The row that a person can change on What if. */
import * as z from 'zod';
import type { Design } from '../terms/design';
import { limits } from '../limits';
import { BLANK, type InputColumn } from '../table/column';
import type { NumberStyle } from '../table/typed-numbers';

const MOST_VALUES = 200;

/** A number, a date in days, a category's value or a text. Null is blank. */
export const cellSchema = z.union([z.number(), z.string().max(limits.cellCharacters), z.null()]);
export type Cell = z.infer<typeof cellSchema>;

export type Field = { name: string; typical: Cell } & (
  | { kind: 'number' | 'date'; lowest: number; highest: number; style?: NumberStyle }
  /** The commonest values, in their order, as the model knows them. `renamed` has the current name for those with another. */
  | { kind: 'category'; values: string[]; renamed?: [value: string, current: string][] }
  | { kind: 'text' }
);

/** One for each of the model's columns. Together their typical cells are the medians and commonest values. */
export function fieldsOf({ columns }: Design): Field[] {
  return columns.map((summary): Field => {
    const { name } = summary;
    if (summary.kind === 'text') return { name, kind: 'text', typical: null };
    if (summary.kind !== 'category') {
      const { kind, lowest, highest, median } = summary;
      return {
        name,
        kind,
        lowest,
        highest,
        typical: kind === 'date' ? Math.floor(median) : Number(median.toPrecision(12)),
      };
    }
    const { values, shares } = summary;
    const commonest = [...values.keys()].sort((a, b) => shares[b] - shares[a]).slice(0, MOST_VALUES);
    const typical = values[commonest[0]] ?? null;
    return {
      name,
      kind: 'category',
      typical,
      values: commonest.sort((a, b) => a - b).flatMap((at) => values[at] ?? []),
    };
  });
}

export function cellAt(column: InputColumn, row: number): Cell {
  if ('values' in column) return Number.isNaN(column.values[row]) ? null : column.values[row];
  return column.codes[row] === BLANK ? null : column.levels[column.codes[row]];
}

/** A column for a model from typed cells. A cell of the wrong type is blank. */
export function columnOfCells(
  { name, kind }: Pick<InputColumn, 'name' | 'kind'>,
  cells: Cell[],
): InputColumn {
  if (kind === 'number' || kind === 'date')
    return {
      name,
      kind,
      values: Float64Array.from(cells, (cell) => (typeof cell === 'number' ? cell : NaN)),
    };
  const texts = cells.map((cell) => (typeof cell === 'string' && cell.trim() !== '' ? cell : null));
  const levels = [...new Set(texts.flatMap((text) => text ?? []))];
  return {
    name,
    kind,
    levels,
    codes: Int32Array.from(texts, (text) => (text === null ? BLANK : levels.indexOf(text))),
  };
}
