/** A file may repeat rows that the model learned from, and on those it would look better than it is. */
import { upTo } from '../arrays/positions';
import { BLANK, type Column } from '../table/column';
import { firstEqualRows } from '../table/equal-rows';
import { TextIndex } from '../table/text-index';
import type { ComparedRows } from './chance';
import { NO_ROW, pairRows, splitKeys } from './pairs';
import { sameRecords } from './same-records';

const COLUMNS_AT_A_TIME = 4;
/** Once so few training rows repeat another, further columns would tell no more rows apart. */
const NO_REPEATS = 0.001;
/** With more repeats than this, a file may hold learned rows and show no sign of it. */
const COMMON_REPEATS = 0.2;

/** `rows` of the first column, and then all of the second, which is of the same kind. */
function stacked(first: Column, rows: Int32Array, second: Column): Column {
  if ('values' in first && 'values' in second) {
    const values = new Float64Array(rows.length + second.values.length);
    rows.forEach((row, at) => (values[at] = first.values[row]));
    values.set(second.values, rows.length);
    return { ...first, values };
  }
  if ('values' in first || 'values' in second) throw new Error('The columns differ in kind.');
  const levels = new TextIndex();
  const [upper, lower] = [first, second].map((column) => column.levels.map((name) => levels.codeOf(name)));
  const codes = new Int32Array(rows.length + second.codes.length);
  rows.forEach((row, at) => (codes[at] = upper[first.codes[row]] ?? BLANK));
  second.codes.forEach((code, row) => (codes[rows.length + row] = lower[code] ?? BLANK));
  return { ...first, codes, levels: levels.texts };
}

function keysOf(trained: ComparedRows, columns: readonly Column[], rowCount: number) {
  const known = trained.rows.length;
  const all = upTo(known + rowCount);
  let firsts: Int32Array = new Int32Array(all.length);
  let repeatShare = 1;
  for (let start = 0; start < columns.length && repeatShare > NO_REPEATS; start += COLUMNS_AT_A_TIME) {
    const next = columns
      .slice(start, start + COLUMNS_AT_A_TIME)
      .map((column, at) => stacked(trained.columns[start + at], trained.rows, column));
    firsts = firstEqualRows([{ kind: 'id', name: '', codes: firsts, levels: [] }, ...next], all);
    repeatShare =
      firsts.subarray(0, known).reduce((repeats, first, at) => repeats + Number(first !== at), 0) / known;
  }
  return { keys: splitKeys(firsts, known), repeatShare };
}

/**
 * For each of the file's rows, 1 if it is one of the training rows. Null where the columns hold so few different
 * values that this cannot be told.
 */
export function seenRows(
  trained: ComparedRows,
  columns: readonly Column[],
  rowCount: number,
): Uint8Array | null {
  const { keys, repeatShare } = keysOf(trained, columns, rowCount);
  const isEqual = (key: number) => key < keys.ours.length;
  const seen = new Uint8Array(rowCount);
  if (!keys.theirs.some(isEqual)) return seen;

  const { isRepeated, inOrder } = sameRecords(keys, trained);
  if (repeatShare <= COMMON_REPEATS)
    return seen.map((_, row) => Number(inOrder[row] !== NO_ROW || isRepeated[keys.theirs[row]] === 1));
  pairRows(keys, isRepeated, inOrder).forEach((own, row) => (seen[row] = Number(own !== NO_ROW)));
  // Two tables of counts list the same kinds of row in the same order, for different people.
  return seen.includes(1) && seen.includes(0) ? seen : null;
}
