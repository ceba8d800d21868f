/** Which of another file's rows are which of the project's: by an ID column or by content, never by position. */
import type { Table } from '../project/table';
import { scramble } from '../random/random';
import { type Column, isBlank } from '../table/column';
import { firstEqualRows, sameCell } from '../table/equal-rows';
import type { Sheet } from '../table/sheet';
import { comparable } from './comparable';
import { countPaired, type Keys, NO_ROW, pairRows } from './pairs';

export interface RowKeys extends Keys {
  /** Null where the keys stand for content. */
  id: string | null;
  /** ID columns whose values name other rows in the file, as a count from 1 in every file does. */
  doubtedIds: string[];
  /** Rows that were found by their ID and differ in another cell. */
  changed: number;
}

const UNIQUE_SHARE = 0.99;
const PAIRS_LOOKED_AT = 2000;

/** Whether rows that share an ID agree in their other cells: at least halfway from chance to always. */
function namesSameRows(pairs: Int32Array, id: Column, others: readonly Column[], rowCount: number): boolean {
  const step = Math.ceil(countPaired(pairs) / PAIRS_LOOKED_AT);
  let [seen, cells, agreeing, byChance] = [0, 0, 0, 0];
  pairs.forEach((row, at) => {
    if (row === NO_ROW || isBlank(id, row) || seen++ % step !== 0) return;
    const [own, stranger] = [rowCount + at, (scramble(at + 1) >>> 0) % rowCount];
    for (const column of others) {
      if (isBlank(column, own) || isBlank(column, row)) continue;
      cells++;
      agreeing += Number(sameCell(column, own, row));
      byChance += Number(sameCell(column, own, stranger));
    }
  });
  return 2 * agreeing >= cells + byChance;
}

function isUnique(column: Column, keys: Int32Array): boolean {
  const filled = keys.filter((_, row) => !isBlank(column, row));
  const different = keys.reduce((sum, key, row) => sum + Number(key === row && !isBlank(column, row)), 0);
  return different > 0 && different >= UNIQUE_SHARE * filled.length;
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

  const doubtedIds: string[] = [];
  const isCandidate = ({ name, kind }: Column) =>
    wantedId === undefined ? kind === 'id' : name === wantedId;
  for (const id of asRead.filter(isCandidate)) {
    const keys = keysOf([id]);
    if (wantedId === undefined) {
      if (!isUnique(id, keys.subarray(0, rowCount))) continue;
      const others = asRead.filter((column) => column !== id);
      if (!namesSameRows(pairRows(split(keys)), id, others, rowCount)) {
        doubtedIds.push(id.name);
        continue;
      }
    }
    const content = keysOf(asRead);
    // A row without an ID is found by its content, unless a correction gave it one that the file knows.
    const merged = keys.map((key, row) => (isBlank(id, key) ? content[row] : key));
    return {
      ...split(merged),
      id: id.name,
      doubtedIds,
      changed: Math.max(0, paired(merged) - paired(content)),
    };
  }
  const trusted = asRead.filter(({ name }) => !doubtedIds.includes(name));
  return { ...split(keysOf(trusted.length > 0 ? trusted : asRead)), id: null, doubtedIds, changed: 0 };
}
