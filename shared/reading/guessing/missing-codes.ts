/** Numbers such as 999 that stand for "no answer". They have the look of a code, and lie apart from the other numbers. */

import { sum } from '../../sum';
import { namesPrice } from './headers';
import { countsOfValues } from './sample';

/** 9, 99, 998, 777, 999.9, and the like below zero, where -1 is one too. */
const looksLikeCode = (value: number): boolean =>
  /^-?(?:9*[6-9]|8+|7+|9{2,}\.9+)$|^-1$/.test(String(value)) && Math.abs(value) !== 6;

/** Surveys number their reasons for a missing answer from -1 down. */
const isReason = (value: number): boolean => Number.isInteger(value) && value < 0 && value >= -9;

/** Fewer different numbers than this show no range, unless they are the steps of a scale. */
const FEWEST_DISTINCT = 8;

interface Others {
  /** Different values, rising. */
  values: number[];
  rows: number;
  median: number;
  /** Whole numbers with none skipped, such as 1 to 5. */
  isScale: boolean;
}

/** `numbers` are a column's, or a fair sample of them. */
export function missingCodesAmong(numbers: readonly number[], header: string): number[] {
  if (!hasCodeAtAnEnd(numbers)) return [];
  const counts = countsOfValues(numbers);
  const rising = [...counts.keys()].sort((a, b) => a - b);
  const rowsOf = (codes: number[]) => sum(codes.map((code) => counts.get(code) ?? 0));
  const high = leadingCodes([...rising].reverse(), 1);
  const negatives = rising.filter((value) => value < 0);
  const low = negatives.every((value) => looksLikeCode(value) || isReason(value))
    ? negatives
    : leadingCodes(rising, -1);

  /** The longest run of codes that is apart: of 999, 998 and 88, the last may be a real age. */
  const apart = (codes: number[], ignored: number[], isApart: typeof highAreApart): number[] => {
    for (let length = codes.length; length > 0; length--) {
      const run = codes.slice(0, length);
      const others = othersThan([...run, ...ignored], counts, rising);
      if (others && isApart(run, rowsOf(run), others)) return run;
    }
    return [];
  };
  const lowCodes = apart(
    low,
    high.filter((code) => code >= 99),
    lowAreApart,
  );
  const highCodes = namesPrice(header) ? [] : apart(high, lowCodes, highAreApart);
  return [...lowCodes, ...highCodes].sort((a, b) => a - b);
}

/** Spares nearly every column the sorting. */
function hasCodeAtAnEnd(numbers: readonly number[]): boolean {
  let [min, max] = [Infinity, -Infinity];
  for (const value of numbers) {
    if (value < min) min = value;
    if (value > max) max = value;
  }
  return looksLikeCode(max) || (min < 0 && looksLikeCode(min)) || isReason(min);
}

function leadingCodes(values: number[], sign: 1 | -1): number[] {
  const end = values.findIndex((value) => Math.sign(value) !== sign || !looksLikeCode(value));
  return values.slice(0, Math.max(0, end));
}

/** Null where they are too few to judge by, or are prices that end in 9 as the codes do. */
function othersThan(codes: number[], counts: ReadonlyMap<number, number>, rising: number[]): Others | null {
  const values = rising.filter((value) => !codes.includes(value));
  const isScale = values.every((value, at) => Number.isInteger(value) && value === values[0] + at);
  if (values.length < (isScale ? 2 : FEWEST_DISTINCT)) return null;
  if (values.filter((value) => String(value).endsWith('9')).length > values.length / 2) return null;
  const rows = sum(values.map((value) => counts.get(value) ?? 0));
  let rowsBelowMedian = rows / 2;
  const median = values.find((value) => (rowsBelowMedian -= counts.get(value) ?? 0) < 0) ?? values[0];
  return { values, rows, median, isScale };
}

/**
 * `gap` lies between the codes and the nearest other number. The more rows a code has, the less of a gap it needs,
 * unless the others have a long tail towards it, in which gaps are usual.
 */
function isWideGap(gap: number, rows: number, range: number, hasLongTail: boolean): boolean {
  if (rows === 1) return gap > 5 * range;
  return gap > 2 * range || (rows > 2 && !hasLongTail && gap >= Math.max(3, 0.4 * range));
}

/** A 9 is a code only beside a scale from 0 or 1, with so many rows that the steps between are not empty by chance. */
function nineIsApart(codes: number[], nines: number, { values, rows, isScale }: Others): boolean {
  const [min, max] = [values[0], values[values.length - 1]];
  if (!isScale || (min !== 0 && min !== 1)) return false;
  const areCounts = min === 0 && max > 1;
  const chanceOfGap = ((values.length + codes.length) / (10 - min)) ** (rows + nines);
  return nines >= (areCounts ? 4 : 2) && chanceOfGap < 0.001;
}

function highAreApart(codes: number[], rows: number, others: Others): boolean {
  const { values, median, isScale } = others;
  const [min, max] = [values[0], values[values.length - 1]];
  // Among small counts 7 and 8 are ordinary.
  if (codes[0] < 9 || (codes[0] === 9 && !nineIsApart(codes, rows, others))) return false;
  // On a scale of seven only the 8 is empty, which takes many a 9 to show.
  if (codes[0] === 9 && min === 1 && max === 7) return rows >= 8;
  // Large amounts that most rows lack, such as capital gains, thin out so far that 99,999 may be a real one.
  if (median === min && max > 1000 && codes[0] < 10 * max) return false;
  const hasLongTail = !(isScale && min === 1) && max - median > 4 * (median - min);
  return isWideGap(codes[codes.length - 1] - max, rows, max - min, hasLongTail);
}

function lowAreApart(codes: number[], rows: number, others: Others): boolean {
  const { values, median } = others;
  const [min, max] = [values[0], values[values.length - 1]];
  const nearest = codes[codes.length - 1];
  // -2 and -3 are ordinary numbers, unless steps are missing on both sides of them or a long way above.
  const standAlone = min >= 10 || (min >= 1 && codes[0] <= -7 && codes.length <= 5);
  if (!codes.every(looksLikeCode))
    return standAlone && rows > 3 && others.rows >= 30 && min > (max - min) / 20;
  // Nothing else is negative. Beside 0, -1 may be the next step down.
  if (min >= 0 && rows > 1) return nearest < -1 || (min >= 1 && values.length > 2 && rows > 2);
  return nearest < -9 && isWideGap(min - nearest, rows, max - min, median - min > 4 * (max - median));
}
