import { columnLetters } from '../grid';

export interface ColumnName {
  /** Unique in the table. Names that differ only by case are different. */
  name: string;
  /** What the header says: '' if nothing. */
  header: string;
}

/** `texts` are a column's cells in the header row and in any extra header rows under it. */
export function nameColumns(columns: readonly { position: number; texts: string[] }[]): ColumnName[] {
  const headers = columns.map(({ texts }) =>
    (texts.find(Boolean) ?? '').replace(/\s*[\r\n]\s*/g, ' ').normalize('NFC'),
  );
  // A made-up name must not take one that a later column really has.
  const taken = new Set(headers);
  const uses = new Map<string, number>();
  return headers.map((header, at) => {
    const base = header || `Column ${columnLetters(columns[at].position)}`;
    let use = (uses.get(base) ?? 0) + 1;
    const nameOf = () => (use === 1 ? base : `${base} (${use})`);
    while (nameOf() !== header && taken.has(nameOf())) use++;
    uses.set(base, use);
    taken.add(nameOf());
    return { name: nameOf(), header };
  });
}
