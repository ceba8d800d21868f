import type { ColumnRule } from '../../table/rule';
import { type Change, setEntries } from '../change';
import type { Table } from '../table';

/** Lays `patch` over a column's rule. A field that is there but undefined goes back to its default. */
export function changeRule(table: Table, column: string, patch: Partial<ColumnRule>): Change {
  table.require(column);
  return setEntries('rules', [[column, { ...table.rule(column), ...patch }]]);
}
