/**
 * A row's key in a file that goes out to come back: its number, and a hash of its cells as they were read. It tells
 * equal rows apart, outlasts corrections, and names no row of another sheet.
 */
import { hashText } from '../fits/fingerprint';
import { NO_ROW } from '../matching/pairs';
import type { Table } from '../project/table';
import { rowFrom } from '../reading/grid';
import { cellText } from '../table/cells';

/** The columns that such a file has beside the project's. Only a colleague's copy of the project tells `origin`. */
export const handoutNames = { person: 'labelled by', key: 'pigeonhole key', origin: 'pigeonhole origin' };

const HASHED_COLUMNS = 12;

function keyAt({ sheets, project }: Table, sheet: number, offset: number): string {
  const { columns, rowNumbers } = sheets[sheet];
  const hashed = columns.slice(0, HASHED_COLUMNS).filter(({ name }) => name !== project.target);
  const texts = hashed.map(({ cells }) => cellText(cells, offset));
  return `row${rowNumbers[offset]}-${hashText([sheet, ...texts].join('\n')).toString(36)}`;
}

export function rowKey(table: Table, row: number): string {
  const { sheet, offset } = table.locate(row);
  return keyAt(table, sheet, offset);
}

export function rowOfKey(table: Table, key: string): number {
  const number = Number(/^row(\d+)-/.exec(key)?.[1]);
  let start = 0;
  for (const [at, sheet] of table.sheets.entries()) {
    const offset = rowFrom(sheet, number);
    if (sheet.rowNumbers[offset] === number && keyAt(table, at, offset) === key) return start + offset;
    start += sheet.rowNumbers.length;
  }
  return NO_ROW;
}
