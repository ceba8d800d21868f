/** Which kind a column most likely is. */

import { sum } from '../../sum';
import type { Cells } from '../../table/cells';
import type { ColumnKind } from '../../table/column';
import { parseDate } from '../../table/dates';
import { isDigitCode, parseNumber } from '../../table/numbers';
import { forms } from '../../table/plain-decimal';
import type { Profile } from './profile';

interface Evidence {
  /** '' if the column has none. */
  header: string;
  cells: Cells;
  profile: Profile;
}

/** As many different numbers as a rating scale may have. */
export const FEW = 12;
const MANY = 2000;

const namesId = (header: string): boolean =>
  /(?:^|[^\p{L}])(?:uu|gu)?id$|^id[^\p{L}]/iu.test(header) || /\p{Ll}I[dD]$/u.test(header);
const namesCode = (header: string): boolean =>
  /^(?:zip|post(?:al)?)[ _-]?code$|^(?:zip|plz|phone|telephone)$/i.test(header);
const namesCount = (header: string): boolean =>
  /^(?:|#|unnamed: 0|index|row(?:names?)?|case|obs)$|(?:^|[^\p{L}])(?:no|nr|num|number|nummer)\.?$/iu.test(
    header,
  );
const namesDate = (header: string): boolean =>
  /(?:^|[^\p{L}])(?:date|datum|fecha|dob|when|timestamp|created|joined|born)(?:$|[^\p{L}])/iu.test(
    header.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2'),
  );

export function guessKind(evidence: Evidence): ColumnKind {
  const { filled, dates } = evidence.profile;
  if (filled === 0) return 'category';
  if (dates >= 0.9 * filled || (dates >= 3 && dates === filled - 1)) return 'date';
  if (!holdsNumbers(evidence)) return codedKind(evidence);
  if (holdsDateNumbers(evidence)) return 'date';
  return labelsRows(evidence) || holdsLongCodes(evidence) ? codedKind(evidence) : 'number';
}

/** How many different plain decimals the column has, up to `most`. */
function distinctNumbers({ numbers }: Cells, most: number): number {
  const seen = new Set<number>();
  for (let row = 0; numbers && row < numbers.length && seen.size < most; row++) {
    if (!Number.isNaN(numbers[row])) seen.add(numbers[row]);
  }
  return seen.size;
}

function holdsNumbers({ cells, profile }: Evidence): boolean {
  const { filled, numbers, words, commonestWord } = profile;
  if (holdsDigitCodes(cells, profile)) return false;
  const strays = filled - numbers;
  if (strays === 0) return true;
  if (strays === 1) return numbers >= 3;
  // A word that recurs on a short scale is one of its steps: 1, 2, 3, "4+".
  const isScale = distinctNumbers(cells, FEW + 1) + profile.texts - words <= FEW;
  if (isScale) return commonestWord === 1 && strays <= 0.05 * filled;
  return strays <= 0.1 * filled || (words <= 3 && strays <= 0.4 * filled);
}

/** One "05" among ages is a slip. Among postcodes a leading zero may be as rare, but they all have one length. */
function holdsDigitCodes({ numbers, texts, formCounts }: Cells, { digitCodes, filled }: Profile): boolean {
  if (digitCodes === 0) return false;
  if (digitCodes > 1 && digitCodes >= 0.05 * filled) return true;
  const length = texts.find(isDigitCode)?.trim().length ?? 0;
  const areWhole = formCounts[forms.whole] + formCounts[forms.native] === sum(formCounts);
  const fitsLength = (value: number) =>
    Number.isNaN(value) ||
    (value >= 10 ** (Math.min(length, 13) - 1) && (length > 13 || value < 10 ** length));
  return areWhole && length > 2 && (numbers?.every(fitsLength) ?? true);
}

/** 20250131 throughout; or, under a header that says "date", a spreadsheet's serial numbers from 1954 to 2064. */
function holdsDateNumbers({ header, cells, profile }: Evidence): boolean {
  if (!cells.numbers || profile.texts > 0) return false;
  const all = (test: (value: number) => boolean) =>
    cells.numbers?.every((value) => Number.isNaN(value) || test(value)) ?? false;
  if (namesDate(header) && all((value) => value >= 20_000 && value < 60_000)) return true;
  const isCompactDate = (value: number) =>
    value > 19e6 && value < 21e6 && Number.isFinite(parseDate(String(value), 'day-first'));
  return !namesId(header) && all(isCompactDate) && (namesDate(header) || distinctNumbers(cells, 5) === 5);
}

/** Account or product numbers: twelve digits or more, all of one length. Times in milliseconds are the exception. */
function holdsLongCodes({ cells: { numbers }, profile }: Evidence): boolean {
  const first = numbers?.find((value) => !Number.isNaN(value)) ?? 0;
  if (!numbers || first < 1e11 || profile.filled < 10 || (first > 9e11 && first < 2.2e12)) return false;
  const lengthOf = (value: number) => Math.floor(Math.log10(value));
  return numbers.every(
    (value) => Number.isNaN(value) || (Number.isInteger(value) && lengthOf(value) === lengthOf(first)),
  );
}

/** Whole numbers that name things, by their header. A header that could also mean an amount needs a count of 1, 2, 3. */
function labelsRows({ header, cells: { numbers, codes, texts } }: Evidence): boolean {
  if (!namesId(header) && !namesCode(header) && !namesCount(header)) return false;
  const textValues = texts.map((text) => parseNumber(text, '.'));
  const valueAt = (row: number) =>
    numbers && !Number.isNaN(numbers[row]) ? numbers[row] : textValues[codes[row]];
  const mustCount = !namesId(header) && !namesCode(header);
  let offset: number | undefined;
  for (let row = 0; row < codes.length; row++) {
    if (Number.isNaN(valueAt(row))) continue;
    offset ??= valueAt(row) - row;
    if (!Number.isInteger(valueAt(row)) || (mustCount && valueAt(row) !== offset + row)) return false;
  }
  return !mustCount || codes.length >= 5;
}

function codedKind({ header, cells, profile }: Evidence): ColumnKind {
  const { filled, meanWords, texts } = profile;
  const distinct = texts + distinctNumbers(cells, Infinity);
  const share = distinct / filled;
  const wordsEach = (meanWords * texts + (distinct - texts)) / distinct;
  if (wordsEach >= 3 && share > 0.5 && (distinct >= 8 || wordsEach >= 5)) return 'text';
  if (wordsEach >= 4 && distinct > 20 && share > 0.15) return 'text';
  if (
    wordsEach >= 2 &&
    ((distinct > 200 && share > 0.02) || distinct > MANY || (distinct >= 20 && share > 0.7))
  )
    return 'text';
  if (namesId(header) || (namesCount(header) && distinct >= 5))
    return share > 0.9 || (distinct > 50 && share > 0.3) ? 'id' : 'category';
  return distinct >= 10 && share > 0.9 ? 'id' : 'category';
}
