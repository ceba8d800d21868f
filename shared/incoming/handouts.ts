/** What a workbook that was shared out, or a colleague's copy of the project, says beside its labels. */
import type { FoundRows } from '../matching/find-rows';
import { countKeys, NO_ROW } from '../matching/pairs';
import { allSameRecords } from '../matching/same-records';
import { handoutNames, rowOfKey } from '../people/row-keys';
import { Problem } from '../problem';
import type { Table } from '../project/table';
import { cellText } from '../table/cells';
import { BLANK } from '../table/column';
import type { Sheet } from '../table/sheet';
import { spellingKey } from '../table/spellings';
import { listed, quoted } from '../words/format';

const columnFor = ({ columns }: Sheet, name: string) =>
  columns.find((column) => spellingKey(column.name) === name);

export const isHandout = (file: Sheet): boolean => columnFor(file, handoutNames.key) !== undefined;

/** The file's own names for those of such columns that it has. */
export const handoutColumns = (file: Sheet): string[] =>
  isHandout(file) ? Object.values(handoutNames).flatMap((name) => columnFor(file, name)?.name ?? []) : [];

/** By the file's row. Empty where it is no handout, or lacks the column. */
export function handoutCells(file: Sheet, role: keyof typeof handoutNames): string[] {
  const cells = isHandout(file) && columnFor(file, handoutNames[role])?.cells;
  return cells ? Array.from(file.rowNumbers, (_, row) => cellText(cells, row).trim()) : [];
}

/**
 * Rows go by their keys, and by `found` where they have none. A row whose cells are those of another row than its key
 * names was sorted without it, and is a stranger unless the keys were `chosen`.
 */
export function foundByKeys(table: Table, file: Sheet, found: FoundRows, chosen: boolean): FoundRows {
  const byKey = Int32Array.from(handoutCells(file, 'key'), (key) => rowOfKey(table, key));
  if (byKey.every((row) => row === NO_ROW)) return found;
  const rowsLike = countKeys(found.ours, found.ours.length + found.theirs.length);
  const rowLike = new Int32Array(rowsLike.length);
  found.ours.forEach((key, row) => (rowLike[key] = row));
  const keys = {
    ours: found.ours.map((_, row) => row),
    theirs: found.theirs.map((key, row) => {
      if (byKey[row] !== NO_ROW) return byKey[row];
      return rowsLike[key] === 1 && !found.strangers[row] ? rowLike[key] : table.rowCount + row;
    }),
  };
  const strangers = Uint8Array.from(found.theirs, (key, row) =>
    Number(!chosen && rowsLike[key] > 0 && byKey[row] !== NO_ROW && found.ours[byKey[row]] !== key),
  );
  return { ...found, ...keys, ...allSameRecords(keys), strangers, id: handoutNames.key, roundedIds: [] };
}

/**
 * Whose labels `codes` are, if anyone was `named` or the file says. Of workbooks that were pasted together, all but
 * the named person's labels are blanked.
 */
export function takePersonsLabels(file: Sheet, codes: Int32Array, named = ''): string {
  const cells = handoutCells(file, 'person');
  const people = new Map(cells.filter(Boolean).map((person) => [spellingKey(person), person]));
  if (people.size <= 1) return named.trim() || ([...people.values()].at(0) ?? '');
  if (!people.has(spellingKey(named)))
    throw new Problem(
      'several-people',
      `${quoted(file.fileName)} has the labels of ${listed([...people.values()].map(quoted))}. Bring it in once for each, and give their name.`,
    );
  cells.forEach((person, row) => {
    if (spellingKey(person) !== spellingKey(named)) codes[row] = BLANK;
  });
  return named;
}
