/** Whether a row's figures are the sums of other rows. Rows are indexes into the grid. */

import { cellText, type Cells } from '../../table/cells';
import { decimalMarks, numberUnder, parseNumber, type DecimalMark } from '../../table/numbers';
import { formOf } from '../../table/plain-decimal';
import type { Body } from './body';

/** The rows from `start` to before `end`, less the subtotals among them. */
export interface Span {
  start: number;
  end: number;
  without?: ReadonlySet<number>;
}

export interface Tally {
  /** The row's numbers. */
  figures: number;
  /** Those of them that are their column's sum. */
  sums: number;
  /** The most terms, zeros aside, that one of those sums has. The more there are, the less it can be chance. */
  terms: number;
}

/** Leaves room for terms that were rounded for show. */
const SUM_TOLERANCE = 1e-4;
const MEAN_TOLERANCE = 1e-2;
/** After so many terms of one sign, a column is taken to have no other. */
const TERMS_OF_ONE_SIGN = 100;

export function numberAt(cells: Cells, row: number, mark: DecimalMark): number {
  const stored = cells.numbers?.[row] ?? NaN;
  if (!Number.isNaN(stored)) return numberUnder(mark, stored, formOf(cells.codes[row]));
  return cells.codes[row] === 0 ? NaN : parseNumber(cellText(cells, row), mark);
}

export const isSameSum = (sum: number, stated: number, tolerance = SUM_TOLERANCE): boolean =>
  Math.abs(sum - stated) <= tolerance * Math.abs(stated);

/** Gives up, with no sums, once more than half of the figures have failed. */
export function tallySums({ columns }: Body, row: number, span: Span, of: 'sum' | 'mean' = 'sum'): Tally {
  const figures = columns.filter(({ cells }) => decimalMarks.some((mark) => numberAt(cells, row, mark)));
  const [factor, tolerance] = of === 'sum' ? [1, SUM_TOLERANCE] : [span.end - span.start, MEAN_TOLERANCE];
  const tally = { figures: figures.length, sums: 0, terms: 0 };
  for (const [at, { cells }] of figures.entries()) {
    const terms = Math.max(
      ...decimalMarks.map((mark) =>
        termsOf(factor * numberAt(cells, row, mark), cells, span, mark, tolerance),
      ),
    );
    if (terms > 1) tally.sums++;
    tally.terms = Math.max(tally.terms, terms);
    if (at + 1 - tally.sums > figures.length / 2) return { ...tally, sums: 0, terms: 0 };
  }
  return tally;
}

export const allAddUp = ({ figures, sums }: Tally): boolean => sums > 0 && sums === figures;

/** How many terms make up `stated`; 0 if they do not. An ordinary cell is outgrown after a few rows. */
function termsOf(stated: number, cells: Cells, span: Span, mark: DecimalMark, tolerance: number): number {
  if (!stated) return 0;
  let [sum, size, terms] = [0, 0, 0];
  for (let row = span.start; row < span.end; row++) {
    const value = numberAt(cells, row, mark);
    if (!value || span.without?.has(row)) continue;
    sum += value;
    size += Math.abs(value);
    terms++;
    if (terms > TERMS_OF_ONE_SIGN && size === Math.abs(sum) && size > 2 * Math.abs(stated)) return 0;
  }
  return isSameSum(sum, stated, tolerance) ? terms : 0;
}
