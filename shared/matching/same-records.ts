/**
 * A later file's row equals an earlier one: the same record, or a coincidence? A sheet of sex, class and age group
 * repeats itself, and so will next month's. How often the earlier rows repeat each other says what chance gives, and
 * the file must beat that as a whole, by its order, or by what the row itself holds.
 */
import { beyondChance, type ComparedRows, isAboveChance, textTest, valuesTell } from './chance';
import { holdsCopy, sharedStretches, type SheetRows, type Stretch } from './overlap';
import { countKeys, countPaired, type Keys, NO_ROW, pairRows } from './pairs';

/** Where no more of the earlier rows repeat another, equal rows are taken to be the same row. */
const RARE_REPEATS = 0.01;
/** A file of new rows that should hold this many unseen ones has none less than one time in a hundred. */
const EXPECTED_UNSEEN = 5;
/** Different people write "Thanks" and "Where is my card?". */
const LONG_TEXT = 25;
/** Fewer telling rows cannot show that such rows do not repeat. */
const FEWEST_TELLING = 20;

export interface SameRecords {
  /** By earlier row: 1 where a row of the file with its key is that very row. */
  isRepeated: Uint8Array;
  /** By the file's row: the earlier row that its place in a shared stretch proves it to be, or NO_ROW. */
  inOrder: Int32Array;
}

/** Where the earlier rows came from several files, or the files' own row numbers are known. */
interface Layout {
  sheets: readonly SheetRows[];
  fileNumbers?: Int32Array;
}

/** How many rows have each key. */
interface Counts {
  ours: Int32Array;
  theirs: Int32Array;
}

const countWhere = (keys: Int32Array, test: (key: number) => boolean): number =>
  keys.reduce((sum, key) => sum + Number(test(key)), 0);

const hardlyRepeat = (keys: Int32Array, counts: Int32Array): boolean =>
  countWhere(keys, (key) => counts[key] > 1) <= RARE_REPEATS * keys.length;

export const repeatsAreRare = ({ ours, theirs }: Keys): boolean =>
  hardlyRepeat(ours, countKeys(ours, ours.length + theirs.length));

/** For rows that an ID names. */
export const allSameRecords = ({ ours, theirs }: Keys): SameRecords => ({
  isRepeated: new Uint8Array(ours.length).fill(1),
  inOrder: new Int32Array(theirs.length).fill(NO_ROW),
});

/** Of some earlier rows that the file has too: which, and what share of their kind that is. */
interface Shared {
  rows: Int32Array;
  share: number;
}

function sharedAmong(candidates: Int32Array, { ours }: Keys, counts: Counts): Shared {
  const rows = candidates.filter((row) => counts.theirs[ours[row]] > 0);
  return { rows, share: rows.length / candidates.length };
}

/**
 * The one-offs among `rows` that the file has, if those are more than new rows would give. By Good and Turing, a new
 * row equals a one-off about as often as the earlier rows are one of a pair.
 */
function sharedOneOffs(rows: Int32Array, keys: Keys, counts: Counts): Shared | null {
  const standing = (times: number) => rows.filter((row) => counts.ours[keys.ours[row]] === times);
  const expected = (keys.theirs.length * (standing(2).length + 1)) / keys.ours.length;
  const shared = sharedAmong(standing(1), keys, counts);
  return isAboveChance(shared.rows.length, expected) ? shared : null;
}

/** How many more of the file's rows would be paired if `rows` were repeated too. */
function countUnexplained(rows: Int32Array, keys: Keys, { isRepeated, inOrder }: SameRecords): number {
  const withThese = isRepeated.slice();
  for (const row of rows) withThese[row] = 1;
  return countPaired(pairRows(keys, withThese, inOrder)) - countPaired(pairRows(keys, isRepeated, inOrder));
}

/** The file repeats about the same share of all `rows`. If that explains most equal rows, the others go with them. */
function markShared(shared: Shared, rows: Int32Array, keys: Keys, same: SameRecords): void {
  const explainsMost = 2 * shared.share * rows.length > countUnexplained(rows, keys, same);
  for (const row of explainsMost ? rows : shared.rows) same.isRepeated[row] = 1;
}

function unmarkedRows({ isRepeated }: SameRecords, start = 0, end = isRepeated.length): Int32Array {
  return new Int32Array(end - start).map((_, at) => start + at).filter((row) => !isRepeated[row]);
}

/** The earlier rows whose own cells no other record would share. None, if such rows do repeat each other. */
function tellingRows(earlier: ComparedRows, { ours }: Keys, counts: Counts): Int32Array {
  const hasLongText = textTest(earlier, LONG_TEXT);
  const isTelling = new Uint8Array(ours.length).map((_, row) => Number(hasLongText(row)));
  if (valuesTell(earlier)) {
    const others = [...isTelling.keys()].filter((row) => !isTelling[row]);
    for (const row of beyondChance(earlier, others, () => 2)) isTelling[row] = 1;
  }
  const rows = ours.map((_, row) => row).filter((row) => isTelling[row]);
  const keys = rows.map((row) => ours[row]);
  return rows.length >= FEWEST_TELLING && hardlyRepeat(keys, counts.ours) ? rows : new Int32Array();
}

function markTellingRows(earlier: ComparedRows, keys: Keys, counts: Counts, same: SameRecords): void {
  const rest = unmarkedRows(same);
  if (countUnexplained(rest, keys, same) === 0) return;
  const telling = tellingRows(earlier, keys, counts).filter((row) => !same.isRepeated[row]);
  const shared = sharedAmong(telling, keys, counts);
  // Beside a shared stretch, a stray equal row is a message that was sent again.
  const expected = countPaired(same.inOrder) > 0 ? keys.theirs.length / keys.ours.length : 0;
  if (isAboveChance(shared.rows.length, expected)) markShared(shared, rest, keys, same);
}

/** No row of either is paired twice. */
function pairInOrder({ ours, theirs, length }: Stretch, { isRepeated, inOrder }: SameRecords): void {
  for (let at = 0; at < length; at++) {
    if (isRepeated[ours + at] || inOrder[theirs + at] !== NO_ROW) continue;
    isRepeated[ours + at] = 1;
    inOrder[theirs + at] = ours + at;
  }
}

/** Costs a few passes over the keys, and over the cells only where those leave equal rows unexplained. */
export function sameRecords(
  keys: Keys,
  earlier: ComparedRows,
  { sheets, fileNumbers }: Layout = { sheets: [{ start: 0, end: keys.ours.length }] },
): SameRecords {
  const { ours, theirs } = keys;
  const size = ours.length + theirs.length;
  const counts = { ours: countKeys(ours, size), theirs: countKeys(theirs, size) };
  if (hardlyRepeat(ours, counts.ours)) return allSameRecords(keys);

  // A new row is unseen about as often as the earlier rows are one-offs.
  const isWithin = countPaired(pairRows(keys)) === theirs.length;
  const expectedUnseen = (theirs.length * countWhere(ours, (key) => counts.ours[key] === 1)) / ours.length;
  if (isWithin && (theirs.length === ours.length || expectedUnseen >= EXPECTED_UNSEEN))
    return allSameRecords(keys);

  const same = {
    isRepeated: new Uint8Array(ours.length),
    inOrder: new Int32Array(theirs.length).fill(NO_ROW),
  };
  const isShuffled = (own: Int32Array) =>
    own.length === theirs.length && countKeys(own, size).every((rows, key) => rows === counts.theirs[key]);
  for (const sheet of sheets) {
    const own = ours.subarray(sheet.start, sheet.end);
    const isCopy = holdsCopy(keys, sheet, fileNumbers) || isShuffled(own);
    if (isCopy && isWithin) return allSameRecords(keys);
    for (const stretch of sharedStretches(keys, sheet, (key) => counts.ours[key] / ours.length))
      pairInOrder(stretch, same);
    if (isCopy) same.isRepeated.fill(1, sheet.start, sheet.end);
    const rest = unmarkedRows(same, sheet.start, sheet.end);
    const oneOffs = sharedOneOffs(rest, keys, counts);
    if (oneOffs) markShared(oneOffs, rest, keys, same);
  }
  markTellingRows(earlier, keys, counts, same);
  return same;
}
