import type { ColumnRule } from '../../table/rule';
import { type Change, setEntries } from '../change';
import type { Table } from '../table';

/** Lays `patch` over a column's rule. A field that is there but undefined goes back to its default. */
export function changeRule(table: Table, column: string, patch: Partial<ColumnRule>): Change {
  table.require(column);
  const rule = table.rule(column);
  const becomesValues = patch.kind === 'number' || patch.kind === 'date';
  const hadNames = table.kind(column) === 'category' && !rule.bands?.length && rule.renames !== undefined;
  return setEntries('columnRules', [
    [column, { ...rule, ...(becomesValues && hadNames && { recodes: rule.renames }), ...patch }],
  ]);
}
