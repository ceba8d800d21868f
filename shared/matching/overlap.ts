/** What the order of rows says: exports of neighbouring periods share a stretch of rows, in the same order. */
import type { Keys } from './pairs';

/** So many rows, from a row of the project and from a row of the file. */
export interface Stretch {
  ours: number;
  theirs: number;
  length: number;
}

/** The rows of the project that came from one file. */
export interface SheetRows {
  start: number;
  end: number;
  /** As their own file numbered them. */
  rowNumbers?: Int32Array;
}

/** A stretch that chance would give more often than this proves nothing. */
const BY_CHANCE = 0.01;

/** Where all of `pattern` stands in `keys`, or else the longest start of it that ends them. Knuth–Morris–Pratt. */
function findStart(keys: Int32Array, whole: Int32Array): { at: number; length: number } {
  const pattern = whole.subarray(0, keys.length);
  const fallback = new Int32Array(pattern.length);
  const extend = (matched: number, key: number) => {
    let length = matched;
    while (length > 0 && pattern[length] !== key) length = fallback[length - 1];
    return pattern[length] === key ? length + 1 : 0;
  };
  for (let at = 1; at < pattern.length; at++) fallback[at] = extend(fallback[at - 1], pattern[at]);
  let [end, length] = [0, 0];
  while (end < keys.length && length < pattern.length) length = extend(length, keys[end++]);
  return { at: end - length, length };
}

/** A key that follows its like counts for nothing, since sorting makes such runs. */
function chanceOf(stretch: Int32Array, shareOf: (key: number) => number): number {
  return stretch.reduce((chance, key, at) => (key === stretch[at - 1] ? chance : chance * shareOf(key)), 1);
}

/**
 * Where the file goes on from the sheet's last rows, or leads up to its first, or one lies within the other.
 * `shareOf` gives the share of the project's rows that have a key.
 */
export function sharedStretches(
  { ours, theirs }: Keys,
  { start, end }: SheetRows,
  shareOf: (key: number) => number,
): Stretch[] {
  const own = ours.subarray(start, end);
  const [later, earlier] = [findStart(own, theirs), findStart(theirs, own)];
  const places = Math.max(own.length, theirs.length);
  return [
    { ours: start + later.at, theirs: 0, length: later.length },
    { ours: start, theirs: earlier.at, length: earlier.length },
  ].filter((one) => places * chanceOf(ours.subarray(one.ours, one.ours + one.length), shareOf) < BY_CHANCE);
}

/** Whether the file holds all of a sheet's rows in their order: at their own row numbers, or where stacking files puts them. */
export function holdsCopy({ ours, theirs }: Keys, sheet: SheetRows, fileNumbers?: Int32Array): boolean {
  const own = ours.subarray(sheet.start, sheet.end);
  const standsAt = (start: number) => own.every((key, row) => key === theirs[start + row]);
  if ([0, sheet.start].some((gap) => standsAt(gap) || standsAt(theirs.length - own.length - gap)))
    return true;

  const { rowNumbers } = sheet;
  if (!rowNumbers || !fileNumbers) return false;
  let at = 0;
  return own.every((key, row) => {
    while (fileNumbers[at] < rowNumbers[row]) at++;
    return fileNumbers[at] === rowNumbers[row] && theirs[at] === key;
  });
}

const SHORTEST_BLOCK = 3;

/**
 * For each row of a file, the first row of its record. Only a block of rows that stands twice counts, as when two
 * exports were pasted together: one row twice may be two coffees on one day.
 */
export function repeatedBlocks(keys: Int32Array): Int32Array {
  const firstOfKey = new Int32Array(keys.reduce((most, key) => Math.max(most, key), 0) + 1).fill(-1);
  const first = keys.map((key, row) => (firstOfKey[key] < 0 ? (firstOfKey[key] = row) : firstOfKey[key]));
  const records = keys.map((_, row) => row);
  for (let start = 0, end = 1; start < keys.length; start = end++) {
    if (first[start] === start) continue;
    while (first[end] === first[end - 1] + 1 && first[end] < start) end++;
    if (end - start >= SHORTEST_BLOCK) records.set(first.subarray(start, end), start);
  }
  return records;
}
