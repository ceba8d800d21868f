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
  /** One of those is too unlikely to be chance. */
  isProven: boolean;
}

/** Leaves room for terms that were rounded for show. */
const SUM_TOLERANCE = 1e-4;
const MEAN_TOLERANCE = 1e-2;
const PROVING_TERMS = 6;
const PROVING_DIGITS = 4;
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
  const tally = { figures: figures.length, sums: 0, isProven: false };
  for (const [at, { cells }] of figures.entries()) {
    const matches = decimalMarks.flatMap((mark) => {
      const stated = factor * numberAt(cells, row, mark);
      const terms = stated ? addUp(cells, span, mark, stated) : undefined;
      return terms && terms.count > 1 && isSameSum(terms.sum, stated, tolerance) ? { stated, terms } : [];
    });
    if (matches.length > 0) tally.sums++;
    tally.isProven ||= matches.some(({ stated, terms }) => isNoChance(stated, terms));
    if (at + 1 - tally.sums > figures.length / 2) return { ...tally, sums: 0, isProven: false };
  }
  return tally;
}

/** Zeros are not counted. */
interface Terms {
  sum: number;
  count: number;
  largest: number;
}

/** Small numbers of both signs often add up to one more of their like. A total towers over its terms, or is exact. */
function isNoChance(stated: number, { sum, count, largest }: Terms): boolean {
  const digits = stated.toExponential().replace(/e.*|\D/g, '').length;
  const isExact = digits >= PROVING_DIGITS && isSameSum(sum, stated, 1e-12) && Math.abs(stated) !== largest;
  return count >= PROVING_TERMS && (Math.abs(stated) > 2 * largest || isExact);
}

export const allAddUp = ({ figures, sums }: Tally): boolean => sums > 0 && sums === figures;

/** Gives up once `stated` is outgrown, as an ordinary cell soon is. */
function addUp(cells: Cells, span: Span, mark: DecimalMark, stated: number): Terms | undefined {
  let [sum, size, count, largest] = [0, 0, 0, 0];
  for (let row = span.start; row < span.end; row++) {
    const value = numberAt(cells, row, mark);
    if (!value || span.without?.has(row)) continue;
    sum += value;
    size += Math.abs(value);
    largest = Math.max(largest, Math.abs(value));
    if (++count > TERMS_OF_ONE_SIGN && size === Math.abs(sum) && size > 2 * Math.abs(stated))
      return undefined;
  }
  return { sum, count, largest };
}
