/**
 * Equal rows may be different people: a sheet of sex, class and age group repeats itself, and so will next
 * month's. This judges which of the project's files another file really repeats.
 */
import type { Table } from '../project/table';
import type { Sheet } from '../table/sheet';
import { countPaired, pairRows } from './pairs';
import type { RowKeys } from './row-keys';

/** Where no more of the project's rows repeat another, equal rows are taken to be the same row. */
const RARE_REPEATS = 0.01;
/** A file of new rows that should hold this many unseen ones has none less than one time in a hundred. */
const EXPECTED_UNSEEN = 5;

function countKeys(keys: Int32Array, size: number): Int32Array {
  const counts = new Int32Array(size);
  for (const key of keys) counts[key]++;
  return counts;
}

const countWhere = (keys: Int32Array, test: (key: number) => boolean): number =>
  keys.reduce((sum, key) => sum + Number(test(key)), 0);

/** Whether the file holds all of a sheet's rows in their order: at their own row numbers, or where stacking files puts them. */
function holdsCopy(
  sheet: Sheet,
  own: Int32Array,
  rowsBefore: number,
  file: Sheet,
  theirs: Int32Array,
): boolean {
  const standsAt = (start: number) => own.every((key, row) => key === theirs[start + row]);
  let at = 0;
  const standsAsNumbered = own.every((key, row) => {
    while (file.rowNumbers[at] < sheet.rowNumbers[row]) at++;
    return file.rowNumbers[at] === sheet.rowNumbers[row] && theirs[at] === key;
  });
  return (
    standsAsNumbered ||
    [0, rowsBefore].some((gap) => standsAt(gap) || standsAt(theirs.length - own.length - gap))
  );
}

/** By project row: 1 where a row of the file with its key is that very row. */
export function repeatedRows(table: Table, file: Sheet, keys: RowKeys): Uint8Array {
  const { ours, theirs } = keys;
  const repeated = new Uint8Array(ours.length);
  const size = ours.length + theirs.length;
  const [inProject, inFile] = [countKeys(ours, size), countKeys(theirs, size)];
  const single = countWhere(ours, (key) => inProject[key] === 1);
  if (keys.id !== null || single >= (1 - RARE_REPEATS) * ours.length) return repeated.fill(1);

  // Good and Turing: a new row is unseen about as often as the project's rows are single, and it equals a single
  // row about as often as they are one of a pair.
  const isWithin = countPaired(pairRows(keys)) === theirs.length;
  const expectedUnseen = (theirs.length * single) / ours.length;
  if (isWithin && (theirs.length === ours.length || expectedUnseen >= EXPECTED_UNSEEN))
    return repeated.fill(1);

  const isShuffled = (own: Int32Array) =>
    own.length === theirs.length && countKeys(own, size).every((rows, key) => rows === inFile[key]);
  let start = 0;
  for (const sheet of table.sheets) {
    const end = start + sheet.rowNumbers.length;
    const own = ours.subarray(start, end);
    const expected = (theirs.length * (countWhere(own, (key) => inProject[key] === 2) + 1)) / ours.length;
    const found = countWhere(own, (key) => inProject[key] === 1 && inFile[key] > 0);
    const isCopy = holdsCopy(sheet, own, start, file, theirs) || isShuffled(own);
    if (isCopy && isWithin) return repeated.fill(1);
    if (isCopy || found > 1.5 * expected + 3 * Math.sqrt(expected)) repeated.fill(1, start, end);
    start = end;
  }
  return repeated;
}
