import { upTo } from '../arrays/positions';
import type { Table } from '../project/table';
import type { Column } from '../table/column';

const listed = new WeakMap<object, { rowCount: number; rows: Int32Array }>();

/** The rows that are not left out, in their order. */
function usedRows({ project: { leftOut }, rowCount }: Table): Int32Array {
  const known = listed.get(leftOut);
  if (known?.rowCount === rowCount) return known.rows;
  const all = upTo(rowCount);
  for (const row of leftOut.keys()) all[row] = -1;
  const rows = all.filter((row) => row >= 0);
  listed.set(leftOut, { rowCount, rows });
  return rows;
}

/** A column of the table with only the rows that count. */
export function withoutLeftOut<C extends Column>(table: Table, column: C): C {
  if (table.project.leftOut.size === 0) return column;
  const rows = usedRows(table);
  const pick = (from: Float64Array | Int32Array, to: Float64Array | Int32Array) => {
    for (let at = 0; at < rows.length; at++) to[at] = from[rows[at]];
    return to;
  };
  return 'values' in column
    ? { ...column, values: pick(column.values, new Float64Array(rows.length)) }
    : { ...column, codes: pick(column.codes, new Int32Array(rows.length)) };
}
