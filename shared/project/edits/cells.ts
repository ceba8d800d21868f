import { Problem } from '../../problem';
import { isBlank } from '../../table/column';
import { spellingKey } from '../../table/spellings';
import { plural, quoted } from '../../words/format';
import { applyChanges, type Edit, setCells, setEntries } from '../change';
import { Table } from '../table';

/** "Pilot " is the known "pilot", unless it could be either of two categories. */
export function knownSpelling(levels: readonly string[], typed: string): string {
  const text = typed.trim();
  const key = spellingKey(text);
  const alike = levels.filter((level) => spellingKey(level) === key);
  return alike.length === 1 ? alike[0] : text;
}

/** Refuses a text that a number or date column would take for a blank. */
export function correctCell(table: Table, column: string, row: number, typed: string): Edit {
  const kind = table.kind(column);
  const text = kind === 'category' ? knownSpelling(table.categories(column).levels, typed) : typed.trim();
  const description = `correct row ${table.rowNumber(row)} of ${quoted(column)}`;
  const changes = [setCells('corrections', column, [[row, text]])];
  if (text !== '' && (kind === 'number' || kind === 'date')) {
    const corrected = new Table(applyChanges(table.project, changes).project, table);
    if (isBlank(corrected.column(column), row))
      throw new Problem(
        'unreadable-correction',
        `${quoted(text)} is not a ${kind} as ${quoted(column)} writes them. Type it like the others, or clear the cell.`,
      );
  }
  return { description, changes };
}

export function leaveOut(table: Table, rows: Iterable<number>, out: boolean): Edit {
  const changing = [...rows].filter((row) => row < table.rowCount && table.project.leftOut.has(row) !== out);
  const change = setEntries(
    'leftOut',
    changing.map((row) => [row, out || null]),
  );
  return {
    description: `${out ? 'leave out' : 'bring back'} ${plural(changing.length, 'row')}`,
    changes: changing.length > 0 ? [change] : [],
  };
}
