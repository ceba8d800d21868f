import { listed, quoted } from '../../words/format';
import type { Influence, SheetRow, Stray } from './result';

/** "row 14", or "rows 14 and 90" */
export function rowWords(rows: SheetRow[]): string {
  const names = rows.map(({ row, file }) => (file === null ? String(row) : `${row} of ${quoted(file)}`));
  return `${rows.length > 1 ? 'rows' : 'row'} ${listed(names, 4)}`;
}

export function influenceWords({ rows, column }: Influence): string {
  const values = [...new Set(rows.flatMap(({ value }) => value ?? []))];
  const cells =
    values.length > 0 ? `, which ${rows.length > 1 ? 'say' : 'says'} ${listed(values.map(quoted), 3)}` : '';
  return `The estimate for ${quoted(column)} rests on ${rowWords(rows)}${cells}.`;
}

export function strayWords({ rows, column }: Stray): string {
  const values = listed([...new Set(rows.map(({ value }) => quoted(value ?? '')))], 3);
  return `In ${quoted(column)}, ${rowWords(rows)} ${rows.length > 1 ? 'say' : 'says'} ${values}, far from all other values.`;
}
