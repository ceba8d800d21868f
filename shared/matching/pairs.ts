/** Pairs another file's rows off against the project's, one to one. */
import type { IdColumn } from '../table/column';
import { firstEqualRows } from '../table/equal-rows';

/**
 * By row of the project and of the file. Rows with one key cannot be told apart. Keys are below the rows of both,
 * and a row of the file whose key is NO_ROW equals none.
 */
export interface Keys {
  ours: Int32Array;
  theirs: Int32Array;
}

export const NO_ROW = -1;

/** For each of the file's rows, a project row with its key. No project row serves twice, and `earlier` pairs stand. */
export function pairRows({ ours, theirs }: Keys, offered?: Uint8Array, earlier?: Int32Array): Int32Array {
  const free = offered?.slice() ?? new Uint8Array(ours.length).fill(1);
  for (const row of earlier ?? []) if (row !== NO_ROW) free[row] = 0;
  const first = new Int32Array(ours.length + theirs.length).fill(NO_ROW);
  const next = new Int32Array(ours.length);
  for (let row = ours.length - 1; row >= 0; row--) {
    if (!free[row]) continue;
    next[row] = first[ours[row]];
    first[ours[row]] = row;
  }
  return theirs.map((key, at) => {
    if (earlier && earlier[at] !== NO_ROW) return earlier[at];
    const row = key === NO_ROW ? NO_ROW : first[key];
    if (row !== NO_ROW) first[key] = next[row];
    return row;
  });
}

/** From keys for the project's rows and then the file's. */
export const splitKeys = (keys: Int32Array, rowCount: number): Keys => ({
  ours: keys.subarray(0, rowCount),
  theirs: keys.subarray(rowCount),
});

/** How many rows have each key below `size`. */
export function countKeys(keys: Int32Array, size: number): Int32Array {
  const counts = new Int32Array(size);
  for (const key of keys) counts[key]++;
  return counts;
}

export const countPaired = (pairs: Int32Array): number =>
  pairs.reduce((sum, row) => sum + Number(row !== NO_ROW), 0);

/** Keys that are equal where both of the given ones are. */
export function bothKeys(...parts: [Keys, Keys]): Keys {
  const columns = parts.map(({ ours, theirs }): IdColumn => {
    const codes = new Int32Array(ours.length + theirs.length);
    codes.set(ours);
    codes.set(theirs, ours.length);
    return { kind: 'id', name: '', codes, levels: [] };
  });
  const keys = firstEqualRows(
    columns,
    columns[0].codes.map((_, row) => row),
  );
  return splitKeys(keys, parts[0].ours.length);
}
