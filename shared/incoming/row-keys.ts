/** Which of another file's rows are which of the project's: by an ID column or by content, never by position. */
import type { Table } from '../project/table';
import { type Column, isBlank } from '../table/column';
import { firstEqualRows } from '../table/equal-rows';
import type { Sheet } from '../table/sheet';
import { comparable } from './comparable';
import { agreementsOf, isUnique, namesSameRows, strangersAmong, wasRounded } from './id-evidence';
import { countPaired, type Keys, NO_ROW, pairRows } from './pairs';

export interface RowKeys extends Keys {
  /** Null where the keys stand for content. */
  id: string | null;
  /** ID columns whose values name other rows in the file, as a count from 1 in every file does. */
  doubtedIds: string[];
  /** ID columns whose long numbers a spreadsheet has rounded in the file. */
  roundedIds: string[];
  /** Rows that were found by their ID and differ in another cell. */
  changed: number;
  /** By the file's row: 1 where it has the ID of a row that it is mostly unlike. */
  strangers: Uint8Array;
}

/**
 * `file` has the columns to compare, under the project's names. An undefined `wantedId` takes the first ID column
 * that holds up. Costs a few passes over the cells of both.
 */
export function rowKeys(table: Table, file: Sheet, wantedId: string | null | undefined): RowKeys {
  const { rowCount, project } = table;
  const all = new Int32Array(rowCount + file.rowNumbers.length).map((_, row) => row);
  const split = (keys: Int32Array) => ({ ours: keys.subarray(0, rowCount), theirs: keys.subarray(rowCount) });
  const paired = (keys: Int32Array) => countPaired(pairRows(split(keys)));
  const asRead = file.columns.map(({ name }) => comparable(table, file, name));

  /** The file may be from before or after a cell was corrected, so a corrected row answers to both. */
  function keysOf(columns: readonly Column[]): Int32Array {
    const before = firstEqualRows(columns, all);
    if (!columns.some(({ name }) => project.corrections.has(name))) return before;
    const corrected = columns.map((column) => {
      const corrections = project.corrections.get(column.name);
      return corrections ? comparable(table, file, column.name, corrections) : column;
    });
    const now = firstEqualRows(corrected, all);
    const inFile = new Int32Array(all.length).fill(NO_ROW);
    for (let row = rowCount; row < all.length; row++) inFile[now[row]] = before[row];
    const either = before.map((key, row) => (inFile[now[row]] === NO_ROW ? key : inFile[now[row]]));
    return paired(either) >= paired(before) ? either : before;
  }

  const roundedIds = asRead
    .filter((column) => column.name !== wantedId && wasRounded(column, rowCount))
    .map(({ name }) => name);
  const intact = asRead.filter(({ name }) => !roundedIds.includes(name));
  const doubtedIds: string[] = [];
  const isChosen = wantedId !== undefined;
  for (const id of intact.filter(({ name, kind }) => (isChosen ? name === wantedId : kind === 'id'))) {
    const keys = keysOf([id]);
    if (!isChosen && !isUnique(id, split(keys))) continue;
    // A column that the person chose is not held against the others.
    const others = isChosen ? [] : intact.filter((column) => column !== id);
    const agreements = agreementsOf(id, split(keys), others);
    if (!namesSameRows(agreements)) {
      doubtedIds.push(id.name);
      continue;
    }
    const content = keysOf(intact);
    // A row without an ID is found by its content, unless a correction gave it one that the file knows.
    const merged = keys.map((key, row) => (isBlank(id, key) ? content[row] : key));
    return {
      ...split(merged),
      id: id.name,
      doubtedIds,
      roundedIds,
      changed: Math.max(0, paired(merged) - paired(content)),
      strangers: strangersAmong(split(merged), split(content), agreements),
    };
  }
  const trusted = intact.filter(({ name }) => !doubtedIds.includes(name));
  const keys = split(keysOf(trusted.length > 0 ? trusted : asRead));
  return {
    ...keys,
    id: null,
    doubtedIds,
    roundedIds,
    changed: 0,
    strangers: new Uint8Array(keys.theirs.length),
  };
}
