/** How often each value of one column comes with each value of another. */
import { BLANK, type CodedColumn } from '../table/column';

/** A column, or anything else that puts each of the table's rows under one of some names. */
export type Coded = Pick<CodedColumn, 'codes' | 'levels'>;

export interface Crosstab {
  /** `counts[line][column]`, in the order of the levels. The last line and the last column count the blanks. */
  counts: number[][];
  /** With the blanks, which come last. */
  lineTotals: number[];
  columnTotals: number[];
}

const placeOf = ({ codes, levels }: Coded, row: number) =>
  codes[row] === BLANK ? levels.length : codes[row];

/** `weights` are parallel to `rows`. Without them each row counts once. */
export function crossTabulate(
  lines: Coded,
  columns: Coded,
  rows: Int32Array,
  weights: ArrayLike<number> | null = null,
): Crosstab {
  const zeros = ({ levels }: Coded) => new Array<number>(levels.length + 1).fill(0);
  const [lineTotals, columnTotals] = [zeros(lines), zeros(columns)];
  const counts = lineTotals.map(() => zeros(columns));
  for (let at = 0; at < rows.length; at++) {
    const line = placeOf(lines, rows[at]);
    const column = placeOf(columns, rows[at]);
    const weight = weights ? weights[at] : 1;
    counts[line][column] += weight;
    lineTotals[line] += weight;
    columnTotals[column] += weight;
  }
  return { counts, lineTotals, columnTotals };
}
