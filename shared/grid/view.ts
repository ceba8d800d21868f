/** Which rows the grid shows, and in what order. A view changes nothing in the project. */
import * as z from 'zod';
import { conditionSchema } from '../project/schemas/category-rules';
import type { Table } from '../project/table';
import { keeperFor } from '../table/filter';
import { hasWords, searchRows } from './search';
import { sortRows } from './sort';

export const viewSchema = conditionSchema.extend({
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
export const showsWholeSheet = (view: View): boolean =>
  !hasWords(view) && view.filters.length === 0 && view.only === 'all' && view.sort === null;

/** A filter or an order on a column that has gone, as after an undo, is passed over. */
export function rowsInView(table: Table, view: View): Int32Array {
  const { filters, only, sort } = view;
  const { leftOut, corrections } = table.project;
  const keepers = filters
    .filter(({ column }) => table.has(column))
    .map((filter) => keeperFor(table.column(filter.column), filter));
  if (hasWords(view)) {
    const found = searchRows(table, view);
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

function ofColumnsRead(table: Table, byColumn: ReadonlyMap<string, unknown>, view: View): unknown[] {
  const { filters, only, sort } = view;
  if (hasWords(view) || only === 'corrected') return [byColumn];
  const columns = [...filters, ...(sort ? [sort] : [])].map(({ column }) => column);
  return table.withInputs(columns).map((column) => byColumn.get(column));
}

/** The corrections that `rowsInView` reads. */
export const cellsRead = (table: Table, view: View): unknown[] =>
  ofColumnsRead(table, table.project.corrections, view);

/** All else that it reads. While both stay the same objects, so do its rows. */
export function viewDependencies(table: Table, view: View): unknown[] {
  const { project } = table;
  const readsLeftOut = view.only === 'used' || view.only === 'left-out';
  return [
    project.sheets,
    readsLeftOut && project.leftOut,
    ...ofColumnsRead(table, project.columnRules, view),
  ];
}
