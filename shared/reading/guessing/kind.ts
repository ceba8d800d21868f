/** Which kind a column most likely is. */

import type { ColumnKind } from '../../table/column';
import { parseDate } from '../../table/dates';
import { holdsDigitCodes, holdsWholeCodes } from './codes';
import { namesCount, namesDate, namesId, namesPayee, namesRecord } from './headers';
import { distinctNumbers, type Evidence, MOST_SCALE_STEPS } from './profile';
import { countsOfValues, sampledNumbers, sampledTexts } from './sample';

/** Past this many different values, cells of two words are text however often they recur. */
export const MOST_CATEGORIES = 2000;

export function holdsDates({ profile: { filled, dates } }: Evidence): boolean {
  return filled > 0 && (dates >= 0.9 * filled || (dates >= 3 && dates === filled - 1));
}

export function guessKind(evidence: Evidence): ColumnKind {
  if (evidence.profile.filled === 0) return 'category';
  if (holdsDates(evidence)) return 'date';
  if (!holdsNumbers(evidence)) return codedKind(evidence);
  if (holdsDateNumbers(evidence)) return 'date';
  return holdsWholeCodes(evidence) ? codedKind(evidence) : 'number';
}

export function holdsNumbers(evidence: Evidence): boolean {
  const { cells, profile } = evidence;
  const { filled, numbers, words, commonestWord } = profile;
  if (holdsDigitCodes(evidence)) return false;
  const strays = filled - numbers;
  if (strays === 0) return true;
  if (strays === 1) return numbers >= 3;
  // A word that recurs on a short scale is one of its steps: 1, 2, 3, "4+".
  const isScale = distinctNumbers(cells, MOST_SCALE_STEPS + 1) + profile.texts - words <= MOST_SCALE_STEPS;
  if (isScale) return commonestWord === 1 && strays <= 0.05 * filled;
  return strays <= 0.1 * filled || (words <= 3 && strays <= 0.4 * filled);
}

/** As days, all are whole seconds. Cents and twelfths are too, but never a number of them that 2, 3 and 5 do not divide. */
function fallOnSeconds(days: number[]): boolean {
  const seconds = days.map((day) => day * 86_400);
  const telling = new Set(
    seconds.map(Math.round).filter((whole) => [2, 3, 5].every((prime) => whole % prime > 0)),
  );
  return telling.size >= 3 && seconds.every((second) => Math.abs(second - Math.round(second)) < 0.001);
}

/** 20250131 throughout; or, with times of day or a header that says "date", a spreadsheet's serial numbers from 1954 to 2064. */
function holdsDateNumbers({ header, cells, profile }: Evidence): boolean {
  if (!cells.numbers || profile.texts > 0) return false;
  const all = (test: (value: number) => boolean) =>
    cells.numbers?.every((value) => Number.isNaN(value) || test(value)) ?? false;
  const areSerials = all((value) => value >= 20_000 && value < 60_000);
  if (areSerials && (namesDate(header) || fallOnSeconds(sampledNumbers(cells)))) return true;
  const isCompactDate = (value: number) =>
    value > 19e6 && value < 21e6 && Number.isFinite(parseDate(String(value), 'day-first'));
  return !namesId(header) && all(isCompactDate) && (namesDate(header) || distinctNumbers(cells, 5) === 5);
}

/**
 * TESCO*849009: the cells differ by a reference, but the names beside it recur. An ID's prefix is one of very few, so
 * two or three names count only where the header or a card statement's asterisk speaks for them.
 */
function holdsNamedReferences({ header, cells }: Evidence): boolean {
  const texts = [...sampledTexts(cells, 1000)];
  const arePayees = namesPayee(header) || texts.every((text) => text.includes('*'));
  const names = texts.flatMap((text) => {
    const name = /\d/.test(text) && !text.includes('@') && /\p{L}{3,}/u.exec(text)?.[0];
    return name && !/^[a-f]+$/i.test(name) ? name : [];
  });
  const recurring = [...countsOfValues(names).values()].filter((rows) => rows >= 3);
  return (
    recurring.length >= (arePayees ? 2 : 4) && recurring.reduce((all, rows) => all + rows) >= texts.length / 2
  );
}

export function codedKind(evidence: Evidence): ColumnKind {
  const { header, cells, profile } = evidence;
  const { filled, meanWords, texts } = profile;
  const distinct = texts + distinctNumbers(cells, Infinity);
  const share = distinct / filled;
  const wordsEach = (meanWords * texts + (distinct - texts)) / distinct;
  if (wordsEach >= 3 && share > 0.5 && (distinct >= 8 || wordsEach >= 5)) return 'text';
  if (wordsEach >= 4 && distinct > 20 && share > 0.15) return 'text';
  const isVaried =
    (distinct > 200 && share > 0.02) || distinct > MOST_CATEGORIES || (distinct >= 20 && share > 0.7);
  if (wordsEach >= 2 && isVaried) return 'text';
  const numbersRecords = namesCount(header) || (namesRecord(header) && profile.words === 0);
  if (namesId(header) || (numbersRecords && distinct >= 5))
    return share > 0.9 || (distinct > 50 && share > 0.3) ? 'id' : 'category';
  if (distinct >= 20 && share > 0.5 && !/key$/i.test(header) && holdsNamedReferences(evidence)) return 'text';
  return distinct >= 10 && share > 0.9 ? 'id' : 'category';
}
