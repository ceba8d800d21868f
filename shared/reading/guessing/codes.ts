/** Cells that could be read as numbers, but name things. */

import { sum } from '../../sum';
import type { Cells } from '../../table/cells';
import { isDigitCode, parseNumber } from '../../table/numbers';
import { forms } from '../../table/plain-decimal';
import { namesCode, namesCount, namesId, namesNumberedThing, namesRecord, namesQuantity } from './headers';
import { distinctNumbers, type Evidence, MOST_SCALE_STEPS } from './profile';
import { countsOfValues, sampledNumbers, sampledRows, sampledTexts } from './sample';

/** One "05" among ages is a slip. Among postcodes a leading zero may be as rare, but they all have one length. */
export function holdsDigitCodes({ cells, profile: { digitCodes, filled } }: Evidence): boolean {
  if (digitCodes === 0) return false;
  if (digitCodes > 1 && digitCodes >= 0.05 * filled) return true;
  const length = cells.texts.find(isDigitCode)?.trim().length ?? 0;
  const fitsLength = (value: number) =>
    Number.isNaN(value) ||
    (value >= 10 ** (Math.min(length, 13) - 1) && (length > 13 || value < 10 ** length));
  return hasNoDecimals(cells) && length > 2 && (cells.numbers?.every(fitsLength) ?? true);
}

const hasNoDecimals = ({ formCounts }: Cells): boolean =>
  formCounts[forms.whole] + formCounts[forms.native] === sum(formCounts);

/** The cells split at `separator`, or null unless they all match `pattern`, but for a few that hold no figure. */
function partsOf(cells: Cells, pattern: RegExp, separator: RegExp): string[][] | null {
  const matching: string[][] = [];
  let words = 0;
  for (const text of sampledTexts(cells, 1000)) {
    if (pattern.test(text)) matching.push(text.split(separator));
    else if (/\d/.test(text) || ++words > 5 + matching.length / 10) return null;
  }
  return matching;
}

/**
 * Sections and versions, where 1.10 comes after 1.9. What follows the point counts up, so it has no leading zero and
 * is seldom far above 10. Amounts that are typed now as 1.5 and now as 1.50 fail that.
 */
function holdsSections({ header, cells }: Evidence): boolean {
  if (namesCode(header))
    return partsOf(cells, /^\d+(?:\.\d+)*$/, /\./)?.some(([, after = '0']) => after !== '0') ?? false;
  const sections = partsOf(cells, /^\d{1,3}(?:[.,](?:\d|[1-3]\d)){0,3}$/, /[.,]/) ?? [];
  if (sections.filter((parts) => parts.length > 2).length > 1) return true;
  const rowsAt = countsOfValues(sections.flatMap((parts) => parts.slice(1)).map(Number));
  const counters = [...rowsAt.keys()];
  const twoDigit = counters.filter((counter) => counter >= 10);
  const tens = rowsAt.get(10) ?? 0;
  return (
    (tens > 1 || (tens === 1 && rowsAt.has(11))) &&
    twoDigit.length < counters.length &&
    Math.max(...twoDigit) < 10 + 3 * twoDigit.length
  );
}

/** Not so where a program wrote every number with the same decimals, which spares such a column its texts. */
function hasSeveralSpellings({ codes }: Cells): boolean {
  let first = 0;
  for (const row of sampledRows(codes.length, 1000)) {
    first ||= codes[row];
    if (codes[row] !== 0 && codes[row] !== first) return true;
  }
  return false;
}

/**
 * 2.1 and 2.10 both recur, among a few values that all do. Amounts that are typed two ways show themselves by their
 * header, or by halves, quarters and other cents.
 */
function spellingsWouldCollapse({ header, cells }: Evidence): boolean {
  if (!hasSeveralSpellings(cells)) return false;
  const codes = partsOf(cells, /^\d{1,6}(?:\.\d{1,3})?$/, /\./) ?? [];
  const rowsOf = countsOfValues(codes.map((parts) => parts.join('.')));
  const spellings = [...rowsOf.keys()];
  const recurs = (spelling: string) => (rowsOf.get(spelling) ?? 0) >= 3;
  return (
    spellings.length <= codes.length / 5 &&
    spellings.some(
      (spelling) => /\.\d*[1-46-9]$/.test(spelling) && recurs(spelling) && recurs(`${spelling}0`),
    ) &&
    !spellings.some((spelling) => /\.(?:50|[02-9]5|[4-9]9)$/.test(spelling)) &&
    !namesQuantity(header)
  );
}

/**
 * Answers to "select all that apply", such as "5,6". Unlike decimals, no cell repeats a figure, and what follows the
 * comma is also picked first or alone.
 */
function holdsPicks({ cells }: Evidence): boolean {
  const answers = partsOf(cells, /^[1-9]\d?(?:[,;|] ?[1-9]\d?)*$/, /[,;|]/);
  if (!answers || answers.some((picks) => new Set(picks.map(Number)).size < picks.length)) return false;
  const pairs = [...new Map(answers.map((picks) => [picks.join(), picks])).values()].filter(
    (picks) => picks.length > 1,
  );
  // Only a comma between two picks makes a number.
  if (cells.texts.filter((text) => /\d(?:[;|]|, |,\d+,) ?\d/.test(text)).length > 1) return pairs.length > 1;

  const firsts = new Set(answers.map(([first]) => first));
  const seconds = new Set(pairs.map(([, second]) => second));
  const neverFirst = [...seconds].filter((second) => !firsts.has(second)).length;
  const areRising = pairs.every(([first, second]) => Number(first) < Number(second));
  if (pairs.length >= 10) return neverFirst <= (areRising ? 1 : 0);
  return areRising && pairs.length >= 3 && seconds.size > 1 && neverFirst === 0;
}

/** Codes that a number would merge or mangle. */
export const holdsDecimalCodes = (evidence: Evidence): boolean =>
  (!hasNoDecimals(evidence.cells) || evidence.profile.words > 0) &&
  (holdsSections(evidence) || spellingsWouldCollapse(evidence) || holdsPicks(evidence));

/** Whole numbers that name rows, or things that rows share. */
export const holdsWholeCodes = (evidence: Evidence): boolean =>
  areNamedAsCodes(evidence) || countsRows(evidence) || holdsLongCodes(evidence) || holdsShortCodes(evidence);

/** The filled cells' values in row order, or null unless all are whole numbers. */
function wholeNumbers({ numbers, codes, texts }: Cells, rows: number): number[] | null {
  const values: number[] = [];
  for (let row = 0; row < Math.min(rows, codes.length); row++) {
    const value = numbers && !Number.isNaN(numbers[row]) ? numbers[row] : parseNumber(texts[codes[row]], '.');
    if (Number.isInteger(value)) values.push(value);
    else if (!Number.isNaN(value)) return null;
  }
  return values;
}

function areNamedAsCodes({ header, cells }: Evidence): boolean {
  const isNamed =
    namesId(header) ||
    namesCode(header) ||
    (namesRecord(header) && distinctNumbers(cells, MOST_SCALE_STEPS + 1) > MOST_SCALE_STEPS) ||
    (namesNumberedThing(header) && areRecurringCodes(sampledNumbers(cells)));
  return isNamed && wholeNumbers(cells, Infinity) !== null;
}

/** Small whole numbers may be counts, whatever they stand under. */
const areRecurringCodes = (numbers: number[]): boolean =>
  Math.min(...numbers) >= 10 && Math.max(...numbers) >= 100 && new Set(numbers).size <= numbers.length / 5;

/**
 * A running number, though rows may have been deleted or sorted since. No value repeats, where measurements that
 * fill so much of their range would. The more the header or the place speaks for it, the fewer rows it takes.
 */
function countsRows({ header, cells, isFirst }: Evidence): boolean {
  const isNamed = namesCount(header);
  if (!isNamed && namesQuantity(header)) return false;
  const isDistinct = (values: number[] | null): values is number[] =>
    values !== null && new Set(values).size === values.length;
  if (!isDistinct(wholeNumbers(cells, 200)) || !cells.numbers) return false;

  const values = cells.numbers.filter((value) => !Number.isNaN(value));
  let [min, max] = [Infinity, -Infinity];
  for (const value of values) [min, max] = [Math.min(min, value), Math.max(max, value)];
  const span = max - min + 1;
  const isYears = !isNamed && min >= 1700 && max <= 2100;
  const isRising = values.every((value, at) => at === 0 || value > values[at - 1]);
  // Measurements would tie about n² / (2 × span) times.
  const widestSpan = values.length * (isRising ? Math.min(20, Math.max(2, values.length / 20)) : 2);
  if (isYears || span > widestSpan || max > 1e11) return false;
  const isSeen = new Uint8Array(span);
  for (const value of values) if (!Number.isInteger(value) || isSeen[value - min]++ > 0) return false;
  const isUnbroken = values.every((value, at) => value === min + at);
  if (isNamed) return values.length >= (isUnbroken ? 5 : 30);
  if (isFirst || /id$/i.test(header)) return values.length >= (isRising ? 30 : 100);
  return isRising && values.length >= (isUnbroken && min === 1 ? 30 : 100);
}

/** Account or product numbers: twelve digits or more, all of one length. Times in milliseconds are the exception. */
function holdsLongCodes({ cells: { numbers }, profile }: Evidence): boolean {
  const first = numbers?.find((value) => !Number.isNaN(value)) ?? 0;
  if (!numbers || first < 1e11 || profile.filled < 10 || (first > 9e11 && first < 2.2e12)) return false;
  return numbers.every((value) => Number.isNaN(value) || hasDigitsOf(first, value));
}

const hasDigitsOf = (model: number, value: number): boolean =>
  Number.isInteger(value) && Math.floor(Math.log10(value)) === Math.floor(Math.log10(model));

/**
 * Merchant or branch codes: a few values of one length, four digits or more, each in many rows and far from the next.
 * Amounts that recur so are round or end in 9, and years lie close together.
 */
function holdsShortCodes({ header, cells, profile }: Evidence): boolean {
  const first = cells.numbers?.find((value) => !Number.isNaN(value)) ?? 0;
  if (first < 1000 || !Number.isInteger(first) || profile.numbers > sum(cells.formCounts)) return false;
  const numbers = sampledNumbers(cells);
  if (namesQuantity(header) || !numbers.every((value) => hasDigitsOf(first, value))) return false;
  const values = [...new Set(numbers)];
  if (values.length < 6 || values.length > numbers.length / 10) return false;
  const [min, max] = [Math.min(...values), Math.max(...values)];
  const round = values.filter((value) => value % 5 === 0 || value % 10 === 9);
  const isYears = min >= 1700 && max <= 2100;
  return !isYears && max - min >= 20 * values.length && round.length <= 0.6 * values.length;
}
