/** Counts what a column's cells could be. Decisions come after, from the counts of all columns. */

import { sum } from '../../sum';
import type { Cells } from '../../table/cells';
import { parseDate, type DateOrder } from '../../table/dates';
import { gapMarker, isGap } from '../../table/gaps';
import { isDigitCode, parseNumber, type DecimalMark } from '../../table/numbers';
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
  markers: Set<string>;
}

const SAMPLE_TEXTS = 1000;

export function profileOf(cells: Cells): Profile {
  const sampled = profileEvery(cells, Math.ceil(cells.texts.length / SAMPLE_TEXTS));
  if (cells.texts.length <= SAMPLE_TEXTS) return sampled;
  // One cell in a million can settle the mark or the order, so where that is open every text counts.
  const isOpen = (proof: Record<string, number>) => Object.values(proof).every((rows) => rows === 0);
  const needsAll =
    (sampled.numbers > sampled.filled / 3 &&
      (isOpen(sampled.markProof) || sampled.numbers < sampled.filled)) ||
    (sampled.dates > sampled.filled / 3 &&
      isOpen(sampled.orderProof) &&
      cells.texts.some((text) => /^\s*\d\d?\D/.test(text)));
  return needsAll ? profileEvery(cells, 1) : sampled;
}

/** From every `step`th text. Those in between are taken to be like it, except that gaps are looked for in all. */
function profileEvery({ texts, textCounts, formCounts }: Cells, step: number): Profile {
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
    markers: new Set(),
  };
  let [sample, rows, kinds] = ['', 0, 0];
  const flush = () => {
    if (kinds > 0) addText(profile, sample, rows, kinds);
    [rows, kinds] = [0, 0];
  };
  texts.forEach((text, code) => {
    if (textCounts[code] === 0) return;
    if (isGap(text)) {
      const marker = gapMarker(text);
      if (marker !== undefined) profile.markers.add(marker);
      return;
    }
    sample = text;
    rows += textCounts[code];
    if (++kinds === step) flush();
  });
  flush();
  profile.meanWords /= Math.max(1, profile.texts);
  return profile;
}

function addText(profile: Profile, text: string, rows: number, kinds: number): void {
  profile.filled += rows;
  profile.texts += kinds;
  profile.meanWords += kinds * wordCount(text);
  if (isDigitCode(text)) profile.digitCodes += rows;

  const [byPoint, byComma] = [parseNumber(text, '.'), parseNumber(text, ',')];
  if (!Number.isNaN(byPoint) || !Number.isNaN(byComma)) {
    profile.numbers += rows;
    if (Number.isNaN(byPoint) || Number.isNaN(byComma))
      profile.markProof[Number.isNaN(byComma) ? '.' : ','] += rows;
    else if (byPoint !== byComma) profile.unclear[Math.abs(byPoint) < Math.abs(byComma) ? '.' : ','] += rows;
    return;
  }
  profile.words += kinds;
  profile.commonestWord = Math.max(profile.commonestWord, rows / kinds);

  const [dayFirst, monthFirst] = [parseDate(text, 'day-first'), parseDate(text, 'month-first')].map(
    Number.isFinite,
  );
  if (!dayFirst && !monthFirst) return;
  profile.dates += rows;
  if (dayFirst !== monthFirst) profile.orderProof[dayFirst ? 'day-first' : 'month-first'] += rows;
  if (/^\s*\d\d?\. ?\d/.test(text)) profile.dotted += rows;
  if (/\d ?[ap]m/i.test(text)) profile.twelveHour += rows;
}
