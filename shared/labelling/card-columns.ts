import { exportedColumns } from '../export/names';
import { storedSetup } from '../project/label-setup';
import type { Table } from '../project/table';

const MOST_USUAL_COLUMNS = 12;

/** What a card shows: the person's choice, or else the sheet's first columns with texts before the rest. */
export function cardColumns(table: Table): string[] {
  const others = table.names.filter((name) => !table.holdsLabels(name));
  const chosen = new Set(storedSetup(table).cardColumns);
  const shown = others.filter((name) => chosen.has(name));
  if (shown.length > 0) return shown;
  const exported = exportedColumns(table.names);
  const telling = others.filter((name) => table.kind(name) !== 'id' && !exported.has(name));
  const rank = (name: string) => Number(table.kind(name) !== 'text');
  return (telling.length > 0 ? telling : others)
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, MOST_USUAL_COLUMNS);
}
