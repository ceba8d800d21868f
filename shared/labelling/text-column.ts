import { mainText } from '../likeness/main-text';
import type { Table } from '../project/table';
import type { TextColumn } from '../table/column';

/** The one that themes, similar rows and search by meaning go by: that of the stored themes, or else the main one. */
export function textColumnOf(table: Table): TextColumn | null {
  const { target, themes } = table.project;
  const names = table.names.filter((name) => name !== target && table.kind(name) === 'text');
  const chosen = names.filter((name) => name === themes?.column);
  return mainText((chosen.length > 0 ? chosen : names).map((name) => table.column(name)));
}
