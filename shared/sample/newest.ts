/** The date by which a sheet's rows are old or new. */
import { valuesAt } from '../arrays/positions';
import type { Table } from '../project/table';
import type { DateColumn } from '../table/column';

/** The share of the rows that counts as the newest. */
export const NEWEST_SHARE = 0.2;
const SAMPLED_ROWS = 1_000;

export interface Dates {
  column: string;
  /** Parallel to the training rows. */
  times: Float64Array;
}

/** Of several dates the latest, so that a birth date is passed over. It need not be one that the model reads. */
export function datesOf(table: Table, rows: Int32Array): Dates | null {
  const stride = Math.ceil(rows.length / SAMPLED_ROWS);
  const sampled = rows.filter((_, at) => at % stride === 0);
  const dated = table.names
    .filter((name) => table.kind(name) === 'date' && name !== table.project.target)
    .map((name) => table.column(name))
    .filter((column): column is DateColumn => column.kind === 'date')
    .flatMap((column) => {
      const filled = valuesAt(column.values, sampled)
        .filter((time) => !Number.isNaN(time))
        .sort();
      const isUseful = filled.length >= 0.8 * sampled.length && filled[0] < filled[filled.length - 1];
      return isUseful ? { column, middle: filled[filled.length >> 1] } : [];
    });
  const column = dated.sort((a, b) => b.middle - a.middle).at(0)?.column;
  if (!column) return null;
  return {
    column: column.name,
    times: new Float64Array(rows.length).map((_, at) => column.values[rows[at]]),
  };
}
