/** Which rows the grid shows, and in what order. A view changes nothing in the project. */
import * as z from 'zod';
import type { Table } from '../project/table';
import { filterSchema, keeperFor } from '../table/filter';
import { searchRows } from './search';
import { sortRows } from './sort';

export const viewSchema = z.object({
  search: z.string().default(''),
  wordStarts: z.boolean().optional(),
  filters: z.array(filterSchema).default([]),
  only: z.enum(['all', 'used', 'left-out', 'corrected']).default('all'),
  sort: z.object({ column: z.string(), descending: z.boolean() }).nullable().default(null),
  /**
   * The project's revision when the rows were listed. With it they hold still while their cells are corrected, as in
   * a spreadsheet; without it they follow every edit.
   */
  heldFrom: z.int().optional(),
});

export type View = z.infer<typeof viewSchema>;

/** Whether it shows every row in the sheet's own order, so that its end is the sheet's. */
export const showsWholeSheet = ({ search, filters, only, sort }: View): boolean =>
  search.trim() === '' && filters.length === 0 && only === 'all' && sort === null;

/** A filter or an order on a column that has gone, as after an undo, is passed over. */
export function rowsInView(table: Table, { search, wordStarts, filters, only, sort }: View): Int32Array {
  const { leftOut, corrections } = table.project;
  const keepers = filters
    .filter(({ column }) => table.has(column))
    .map((filter) => keeperFor(table.column(filter.column), filter));
  if (search.trim() !== '') {
    const found = searchRows(table, search, wordStarts);
    keepers.push((row) => found[row] === 1);
  }
  if (only === 'used' || only === 'left-out')
    keepers.push((row) => leftOut.has(row) === (only === 'left-out'));
  if (only === 'corrected') {
    const corrected = new Set([...corrections.values()].flatMap((cells) => [...cells.keys()]));
    keepers.push((row) => corrected.has(row));
  }

  const rows = new Int32Array(table.rowCount);
  for (let row = 0; row < rows.length; row++) rows[row] = row;
  const kept = keepers.reduce((remaining, keeps) => remaining.filter(keeps), rows);
  return sort && table.has(sort.column) ? sortRows(kept, table.column(sort.column), sort.descending) : kept;
}

function ofColumnsRead(
  byColumn: ReadonlyMap<string, unknown>,
  { search, filters, only, sort }: View,
): unknown[] {
  if (search !== '' || only === 'corrected') return [byColumn];
  return [...filters, ...(sort ? [sort] : [])].map(({ column }) => byColumn.get(column));
}

/** The corrections that `rowsInView` reads. */
export const cellsRead = ({ project }: Table, view: View): unknown[] =>
  ofColumnsRead(project.corrections, view);

/** All else that it reads. While both stay the same objects, so do its rows. */
export function viewDependencies({ project }: Table, view: View): unknown[] {
  const readsLeftOut = view.only === 'used' || view.only === 'left-out';
  return [project.sheets, readsLeftOut && project.leftOut, ...ofColumnsRead(project.columnRules, view)];
}
