/** Spellings whose case is meant, such as mWh and MWh, as against slips such as PILOT. */

import type { Cells } from '../../table/cells';
import { casedKey, rowsBySpelling, groupSpellings, spellingKey, variantsAmong } from '../../table/spellings';
import { MOST_CATEGORIES } from './kind';
import { countsOfValues, sampledRows } from './sample';

const LONGEST_SYMBOL = 6;
const FEWEST_ROWS = 3;
const MOST_COLUMNS_COMPARED = 50;
/** In standard errors. Chance gets there less than once in a million. */
const CLEAR_DIFFERENCE = 5;

/** Slips give lower case, capitals, or a capital first letter. This has a capital inside, beside a small letter. */
const hasInnerCapital = (text: string): boolean => /\p{Ll}/u.test(text) && /\p{L}\p{Lu}/u.test(text);

/**
 * The spelling keys of short symbols with two common spellings, one of which no slip would give. iPad and IPad are
 * such a pair too, so the column needs one more sign: a unit's m and M, several such pairs, or rows that differ
 * in another column by their spelling.
 */
export function casedKeysIn(cells: Cells, allColumns: readonly Cells[]): string[] {
  const { texts, textCounts } = cells;
  if (texts.length > MOST_CATEGORIES || !texts.some(hasInnerCapital)) return [];
  const groups = groupSpellings(rowsBySpelling(texts, textCounts, variantsAmong(texts)), spellingKey);
  const pairs = [...groups].flatMap(([key, [[first, firstRows], ...others]]) => {
    const [second, rows] = others.find(([text]) => casedKey(text) !== casedKey(first)) ?? ['', 0];
    const isCommon = rows >= Math.max(FEWEST_ROWS, firstRows / 10);
    const spellings = [first, second];
    return isCommon && key.length <= LONGEST_SYMBOL && spellings.some(hasInnerCapital)
      ? { key, spellings }
      : [];
  });

  const neighbours = allColumns.filter((other) => other !== cells).slice(0, MOST_COLUMNS_COMPARED);
  const isMeant =
    pairs.some(({ spellings }) => isMilliAndMega(spellings)) ||
    pairs.filter(({ spellings }) => spellings.some((text) => /^\p{Ll}+\p{Lu}/u.test(text))).length >= 3 ||
    pairs.some(({ spellings }) => rowsDiffer(cells, spellings, neighbours));
  return isMeant ? pairs.map(({ key }) => key) : [];
}

const isMilliAndMega = ([one, other]: string[]): boolean =>
  /^m/i.test(one) && one.slice(1) === other.slice(1) && /^.\p{Lu}/u.test(one);

function rowsDiffer(cells: Cells, spellings: string[], neighbours: readonly Cells[]): boolean {
  const sample = sampledRows(cells.codes.length);
  const [some, others] = spellings.map((text) =>
    sample.filter(
      (row) => Number.isNaN(cells.numbers?.[row] ?? NaN) && cells.texts[cells.codes[row]] === text,
    ),
  );
  // Two files that were joined each have their own spelling, and differ in their dates and much else.
  const isJoined = some[0] > others[others.length - 1] || others[0] > some[some.length - 1];
  if (isJoined && !isSorted(cells, sample)) return false;
  return neighbours.some(({ numbers, codes }) => {
    if (numbers) return differ(...[some, others].map((rows) => rows.map((row) => numbers[row])));
    return [some, others].some((own) => {
      const [[commonest] = []] = [...countsOfValues(own.map((row) => codes[row]))].sort(
        (a, b) => b[1] - a[1],
      );
      return differ(...[some, others].map((rows) => rows.map((row) => Number(codes[row] === commonest))));
    });
  });
}

/** Each spelling's rows stand together. */
function isSorted({ codes }: Cells, rows: number[]): boolean {
  const runs = rows.filter((row, at) => at === 0 || codes[row] !== codes[rows[at - 1]]).length;
  return runs === new Set(rows.map((row) => codes[row])).size;
}

/** Welch's t, on the values that are not NaN. */
function differ(...samples: number[][]): boolean {
  const [one, other] = samples.map((sample) => {
    const values = sample.filter((value) => !Number.isNaN(value));
    const mean = values.reduce((all, value) => all + value, 0) / values.length;
    const squares = values.reduce((all, value) => all + (value - mean) ** 2, 0);
    return { mean, variance: squares / (values.length - 1) / values.length, size: values.length };
  });
  const standardError = Math.sqrt(one.variance + other.variance);
  return (
    Math.min(one.size, other.size) >= 8 && Math.abs(one.mean - other.mean) > CLEAR_DIFFERENCE * standardError
  );
}
