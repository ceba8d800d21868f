import type { Table } from '../project/table';
import { isBlank } from '../table/column';
import { type ShownRow, showRow, shownText } from './shown-rows';

/** `gap`: a cell that holds something, such as NA, yet counts as blank. */
export type CellState = 'plain' | 'corrected' | 'gap';

export interface GridRow extends ShownRow {
  leftOut: boolean;
  states: CellState[];
}

const SAMPLED_ROWS = 40;
const ROOM_FOR_DOTS = 1.3;

export function gridRow(table: Table, row: number, columns: readonly string[]): GridRow {
  const { corrections, leftOut } = table.project;
  const shown = showRow(table, row, columns);
  const states = columns.map((name, at): CellState => {
    if (corrections.get(name)?.has(row)) return 'corrected';
    return shown.cells[at] !== '' && isBlank(table.column(name), row) ? 'gap' : 'plain';
  });
  return { ...shown, leftOut: leftOut.has(row), states };
}

/** Enough for nine in ten of a column's cells. A Chinese, Japanese or Korean character is as wide as two others. */
export function usualCharacters(table: Table, name: string): number {
  const sampled = Math.min(table.rowCount, SAMPLED_ROWS);
  const lengths = Array.from({ length: sampled }, (_, at) => {
    const text = shownText(table, name, Math.floor((at * table.rowCount) / sampled)).slice(0, 200);
    return text.replace(/[\u2e80-\ud7ff]/g, '..').length;
  });
  // Each of a cell's several categories has a dot before it, and they all give way together.
  if (table.kind(name) === 'category' && table.categories(name).picks)
    return Math.ceil(ROOM_FOR_DOTS * Math.max(0, ...lengths));
  return lengths.sort((a, b) => a - b)[Math.floor(sampled * 0.9)] ?? 0;
}
