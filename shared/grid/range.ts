/** A rectangle of the grid's cells, and what lands in which of them. */
import * as z from 'zod';
import { limits } from '../limits';
import { Problem } from '../problem';
import type { CellEntry } from '../project/edits/cells';
import type { Table } from '../project/table';
import { count, plural } from '../words/format';
import { shownText } from './shown-rows';

const index = z.int().nonnegative();

/** Positions among a view's rows and places among the columns. All four edges are included. */
export const rangeSchema = z.object({ top: index, bottom: index, left: index, right: index });

export type CellRange = z.infer<typeof rangeSchema>;

/** Rows of texts. A row that is shorter than the others ends in empty cells. */
type Texts = readonly (readonly string[])[];

/** By column name. */
export type EntriesByColumn = Map<string, CellEntry[]>;

const widthOf = (texts: Texts): number => texts.reduce((widest, { length }) => Math.max(widest, length), 0);

function rowsAndColumns(table: Table, inView: Int32Array, { top, bottom, left, right }: CellRange) {
  const rows = inView.subarray(top, bottom + 1);
  const columns = table.names.slice(left, right + 1);
  const cells = rows.length * columns.length;
  if (cells > limits.rangeCells)
    throw new Problem(
      'range-too-large',
      `That is ${count(cells)} cells, and at most ${count(limits.rangeCells)} can be copied or changed at once. Select fewer, or use Export.`,
    );
  return { rows, columns };
}

export function textsIn(table: Table, inView: Int32Array, range: CellRange): string[][] {
  const { rows, columns } = rowsAndColumns(table, inView, range);
  return Array.from(rows, (row) => columns.map((name) => shownText(table, name, row)));
}

/** `texts` repeated down and across the range. */
export function fillRange(table: Table, inView: Int32Array, range: CellRange, texts: Texts): EntriesByColumn {
  const { rows, columns } = rowsAndColumns(table, inView, range);
  const width = widthOf(texts);
  const cellsOf = (across: number) =>
    Array.from(rows, (row, down): CellEntry => [row, texts[down % texts.length][across % width] ?? '']);
  return new Map(columns.map((name, across) => [name, cellsOf(across)]));
}

const holdsText = (cells: readonly string[]) => cells.some((text) => text.trim() !== '');

/** How many rows a paste from position `top` needs under those in view. Empty ones at its end need none. */
export const rowsPastEnd = (inView: Int32Array, top: number, texts: Texts): number =>
  Math.max(0, top + texts.map(holdsText).lastIndexOf(true) + 1 - inView.length);

/**
 * As in Excel, a paste starts at the selection's corner, and is repeated in a direction in which it fits a whole
 * number of times. Only empty cells may fall off the view's edge.
 */
export function pasteRange(table: Table, inView: Int32Array, selected: CellRange, texts: Texts): CellRange {
  const { top, left } = selected;
  const rowsBelow = inView.length - top;
  const columnsBeside = table.names.length - left;
  const width = widthOf(texts);
  if (rowsPastEnd(inView, top, texts) > 0)
    throw new Problem(
      'paste-too-large',
      `Nothing was pasted: the clipboard holds ${plural(texts.length, 'row')}, and there is room for ${count(rowsBelow)} from here down. To add rows, clear the search, filters and sorting first.`,
    );
  if (texts.some((cells) => holdsText(cells.slice(columnsBeside))))
    throw new Problem(
      'paste-too-large',
      `Nothing was pasted: the clipboard holds ${plural(width, 'column')}, and there is room for ${count(columnsBeside)} from here. Paste further left.`,
    );
  const length = (wanted: number, copied: number, room: number) =>
    Math.min(room, wanted % copied === 0 ? wanted : copied);
  return {
    top,
    left,
    bottom: top + length(selected.bottom - top + 1, texts.length, rowsBelow) - 1,
    right: left + length(selected.right - left + 1, width, columnsBeside) - 1,
  };
}
