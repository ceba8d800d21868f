/** Whether an ID names the same rows in both. Every column here holds the project's rows, and then the file's. */
import { scramble } from '../random/random';
import { sum } from '../sum';
import { type Column, isBlank } from '../table/column';
import { sameCell } from '../table/equal-rows';
import { countPaired, type Keys, NO_ROW, pairRows } from './pairs';

const UNIQUE_SHARE = 0.99;
const PAIRS_LOOKED_AT = 2000;

export function isUnique(id: Column, { ours }: Keys): boolean {
  const filled = ours.filter((_, row) => !isBlank(id, row));
  const different = ours.reduce((total, key, row) => total + Number(key === row && !isBlank(id, row)), 0);
  return different > 0 && different >= UNIQUE_SHARE * filled.length;
}

/** 1.23457E+15, as a spreadsheet saves a long number, or one whose digits after the 15th are gone. */
const roundedNumber = /^\d([.,]\d+)?e\+\d+$|^\d{15}0+$/i;

/** Whether most of the file's IDs are rounded numbers that the project does not have. */
export function wasRounded(column: Column, rowCount: number): boolean {
  if (column.kind !== 'id') return false;
  const isRounded = Uint8Array.from(column.levels, (text) => Number(roundedNumber.test(text)));
  for (const code of column.codes.subarray(0, rowCount)) isRounded[code] = 0;
  const theirs = column.codes.subarray(rowCount);
  return 2 * theirs.filter((code) => isRounded[code]).length > theirs.length;
}

/** Of a sample of rows that share an ID: the filled cells of a column, those that agree, and those that would by chance. */
interface Agreement {
  column: Column;
  cells: number;
  agreeing: number;
  byChance: number;
}

const bothFilled = (column: Column, a: number, b: number) => !isBlank(column, a) && !isBlank(column, b);

export function agreementsOf(id: Column, keys: Keys, others: readonly Column[]): Agreement[] {
  const rowCount = keys.ours.length;
  const pairs = pairRows(keys);
  const step = Math.ceil(countPaired(pairs) / PAIRS_LOOKED_AT);
  const agreements = others.map((column) => ({ column, cells: 0, agreeing: 0, byChance: 0 }));
  let seen = 0;
  pairs.forEach((row, at) => {
    if (row === NO_ROW || isBlank(id, row) || seen++ % step !== 0) return;
    const [own, stranger] = [rowCount + at, (scramble(at + 1) >>> 0) % rowCount];
    for (const agreement of agreements) {
      if (!bothFilled(agreement.column, own, row)) continue;
      agreement.cells++;
      agreement.agreeing += Number(sameCell(agreement.column, own, row));
      agreement.byChance += Number(sameCell(agreement.column, own, stranger));
    }
  });
  return agreements;
}

/** At least halfway from chance to always. */
export const namesSameRows = (agreements: readonly Agreement[]): boolean =>
  sum(agreements.map(({ cells, agreeing, byChance }) => 2 * agreeing - cells - byChance)) >= 0;

/**
 * By the file's row: 1 where the project's row of that ID is mostly another, as when two people each numbered on
 * from the same row. A column counts for as much as its agreement beats chance, so one that changes often does little.
 */
export function strangersAmong(byId: Keys, byContent: Keys, agreements: readonly Agreement[]): Uint8Array {
  const rowCount = byId.ours.length;
  const rowOf = new Int32Array(rowCount + byId.theirs.length).fill(NO_ROW);
  byId.ours.forEach((key, row) => (rowOf[key] = row));
  const known = new Uint8Array(rowOf.length);
  for (const key of byContent.ours) known[key] = 1;
  const telling = agreements.filter(({ agreeing, byChance }) => agreeing > byChance);
  return new Uint8Array(byId.theirs.length).map((_, at) => {
    const [row, own] = [rowOf[byId.theirs[at]], rowCount + at];
    if (row === NO_ROW || known[byContent.theirs[at]]) return 0;
    let likeness = 0;
    for (const { column, cells, agreeing, byChance } of telling)
      if (bothFilled(column, own, row))
        likeness += ((sameCell(column, own, row) ? 1 : -1) * (agreeing - byChance)) / cells;
    return Number(likeness < 0);
  });
}
