/** A file may repeat rows that the model learned from, and on those it would look better than it is. */
import { BLANK, type Column } from '../table/column';
import { firstEqualRows } from '../table/equal-rows';
import { TextIndex } from '../table/text-index';

const COLUMNS_AT_A_TIME = 4;
/** The share of training rows that repeat another is also about the chance of a new row matching one. */
const NO_CHANCE = 0.001;
const SMALL_CHANCE = 0.2;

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

/**
 * For each of the file's rows, 1 if it equals a training row. Null where the columns hold so few different values
 * that equal rows may well be different people.
 */
export function seenRows(
  trained: { columns: readonly Column[]; rows: Int32Array },
  columns: readonly Column[],
  rowCount: number,
): Uint8Array | null {
  const known = trained.rows.length;
  const all = new Int32Array(known + rowCount).map((_, at) => at);
  let firsts: Int32Array = new Int32Array(all.length);
  let chance = 1;
  for (let start = 0; start < columns.length && chance > NO_CHANCE; start += COLUMNS_AT_A_TIME) {
    const next = columns
      .slice(start, start + COLUMNS_AT_A_TIME)
      .map((column, at) => stacked(trained.columns[start + at], trained.rows, column));
    firsts = firstEqualRows([{ kind: 'id', name: '', codes: firsts, levels: [] }, ...next], all);
    chance =
      firsts.subarray(0, known).reduce((repeats, first, at) => repeats + Number(first !== at), 0) / known;
  }
  const seen = new Uint8Array(rowCount).map((_, row) => Number(firsts[known + row] < known));
  return chance > SMALL_CHANCE && seen.includes(1) ? null : seen;
}
