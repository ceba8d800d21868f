/** Counts what a column's cells could be. Decisions come after, from the counts of all columns. */

import { sum } from '../../sum';
import type { Cells } from '../../table/cells';
import { parseDate, type DateOrder } from '../../table/dates';
import { gapMarker, isGap } from '../../table/gaps';
import { dashOf, type Notation, parseAmount } from '../../table/notation';
import { isDigitCode, type DecimalMark } from '../../table/numbers';
import { forms } from '../../table/plain-decimal';
import { wordCount } from './word-count';

/** All in rows, unless said otherwise. */
export interface Profile {
  /** Neither empty nor a gap marker. */
  filled: number;
  numbers: number;
  /** Numbers that only this decimal mark explains. */
  markProof: Record<DecimalMark, number>;
  /** Numbers that either mark explains, with different values; by the sign that they hold. */
  unclear: Record<DecimalMark, number>;
  dates: number;
  orderProof: Record<DateOrder, number>;
  /** Dates such as 03.04.2025, which nobody writes month first. */
  dotted: number;
  twelveHour: number;
  digitCodes: number;
  /** Different texts, gaps aside. Plain decimals are not among them. */
  texts: number;
  /** Different texts that are no numbers, and the rows of the commonest. */
  words: number;
  commonestWord: number;
  /** Words in a typical one of the different texts. */
  meanWords: number;
  /** The rows of each marker for a gap, as it is spelt. */
  markers: Map<string, number>;
}

/** What a column's kind is guessed from. */
export interface Evidence {
  /** '' if the column has none. */
  header: string;
  isFirst: boolean;
  cells: Cells;
  profile: Profile;
}

/** As many different numbers as a rating scale may have. */
export const MOST_SCALE_STEPS = 12;

/** How many different plain decimals the column has, up to `most`. */
export function distinctNumbers({ numbers }: Cells, most: number): number {
  const seen = new Set<number>();
  for (let row = 0; numbers && row < numbers.length && seen.size < most; row++) {
    if (!Number.isNaN(numbers[row])) seen.add(numbers[row]);
  }
  return seen.size;
}

const SAMPLE_TEXTS = 1000;

export function profileOf(cells: Cells, notation: Notation = {}): Profile {
  const sampled = profileEvery(cells, notation, Math.ceil(cells.texts.length / SAMPLE_TEXTS));
  if (cells.texts.length <= SAMPLE_TEXTS) return sampled;
  // One cell in a million can settle the mark or the order, so where that is open every text counts.
  const isOpen = (proof: Record<string, number>) => Object.values(proof).every((rows) => rows === 0);
  const needsAll =
    (sampled.numbers > sampled.filled / 3 &&
      (isOpen(sampled.markProof) || sampled.numbers < sampled.filled)) ||
    (sampled.dates > sampled.filled / 3 &&
      isOpen(sampled.orderProof) &&
      cells.texts.some((text) => /^\s*\d\d?\D/.test(text)));
  return needsAll ? profileEvery(cells, notation, 1) : sampled;
}

/** From every `step`th text. Those in between are taken to be like it, except that gaps are looked for in all. */
function profileEvery({ texts, textCounts, formCounts }: Cells, notation: Notation, step: number): Profile {
  const stored = sum(formCounts);
  const profile: Profile = {
    filled: stored,
    numbers: stored,
    markProof: { '.': formCounts[forms.point], ',': formCounts[forms.comma] },
    unclear: { '.': formCounts[forms.unclearPoint], ',': formCounts[forms.unclearComma] },
    dates: 0,
    orderProof: { 'day-first': 0, 'month-first': 0 },
    dotted: 0,
    twelveHour: 0,
    digitCodes: 0,
    texts: 0,
    words: 0,
    commonestWord: 0,
    meanWords: 0,
    markers: new Map(),
  };
  let [sample, rows, distinct] = ['', 0, 0];
  const flush = () => {
    if (distinct > 0) addText(profile, notation, sample, rows, distinct);
    [rows, distinct] = [0, 0];
  };
  texts.forEach((text, code) => {
    if (textCounts[code] === 0) return;
    if (isGap(text) && !(notation.dashIsZero && dashOf(text))) {
      if (gapMarker(text)) profile.markers.set(text.trim(), textCounts[code]);
      return;
    }
    sample = text;
    rows += textCounts[code];
    if (++distinct === step) flush();
  });
  flush();
  profile.meanWords /= Math.max(1, profile.texts);
  return profile;
}

function addText(profile: Profile, notation: Notation, text: string, rows: number, distinct: number): void {
  profile.filled += rows;
  profile.texts += distinct;
  profile.meanWords += distinct * wordCount(text);
  if (isDigitCode(text)) profile.digitCodes += rows;

  const [byPoint, byComma] = [parseAmount(text, '.', notation), parseAmount(text, ',', notation)];
  if (!Number.isNaN(byPoint) || !Number.isNaN(byComma)) {
    profile.numbers += rows;
    if (Number.isNaN(byPoint) || Number.isNaN(byComma))
      profile.markProof[Number.isNaN(byComma) ? '.' : ','] += rows;
    else if (byPoint !== byComma) profile.unclear[Math.abs(byPoint) < Math.abs(byComma) ? '.' : ','] += rows;
    return;
  }
  profile.words += distinct;
  profile.commonestWord = Math.max(profile.commonestWord, rows / distinct);

  const [dayFirst, monthFirst] = [parseDate(text, 'day-first'), parseDate(text, 'month-first')].map(
    Number.isFinite,
  );
  if (!dayFirst && !monthFirst) return;
  profile.dates += rows;
  if (dayFirst !== monthFirst) profile.orderProof[dayFirst ? 'day-first' : 'month-first'] += rows;
  if (/^\s*\d\d?\. ?\d/.test(text)) profile.dotted += rows;
  if (/\d ?[ap]m/i.test(text)) profile.twelveHour += rows;
}
