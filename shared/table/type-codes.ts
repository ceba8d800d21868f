/** Cells into distinct values and a code per row: the first step for categories, texts and IDs. */

import { asTexts } from './cells';
import { type Coding, codingOf } from './coding';
import { BLANK } from './column';
import { gapMarker, isGap, isSpreadsheetError } from './gaps';
import { parseNumber } from './numbers';
import { sharedArray } from './shared-arrays';
import type { Guess } from './sheet';
import type { SheetPart, Source } from './source';
import { spellingKey, trimmed } from './spellings';
import { TextIndex } from './text-index';

export interface Coded {
  codes: Int32Array;
  levels: string[];
}

export const levelOf = (levels: TextIndex, name: string): number =>
  name === '' ? BLANK : levels.codeOf(name);

/**
 * `nameOf` gives a filled cell's value. Corrected rows are left blank.
 * `known` are values that stay values even if this file marks its gaps with them.
 */
export function codeCells(
  source: Source,
  nameOf: (text: string, part: SheetPart, coding: Coding | null) => string,
  known: ReadonlySet<string> = new Set(),
): Coded {
  const codes = sharedArray(Int32Array, source.rows).fill(BLANK);
  const levels = new TextIndex();
  const isBlank = blankTest(source, known);
  for (const part of source.parts) {
    const cells = asTexts(part.cells);
    const coding = codingOf(source.rule, part.guess, source.guess);
    const levelOfText = new Int32Array(cells.texts.length);
    // A sheet holds each text once, so until one is renamed none can be a level already.
    let areNew = levels.texts.length === 0 && part.cells.numbers === null;
    cells.texts.forEach((text, at) => {
      const name = isBlank(text, part) || coding?.isBlank(text) ? '' : nameOf(text, part, coding);
      areNew &&= name === text || name === '';
      levelOfText[at] = areNew && name !== '' ? levels.add(name) : levelOf(levels, name);
    });
    recode(cells.codes, levelOfText, codes.subarray(part.start));
  }
  for (const row of source.corrections.keys()) codes[row] = BLANK;
  return { codes, levels: levels.texts };
}

/** `to[row] = newCodes[from[row]]`, where a blank stays blank. */
export function recode(from: ArrayLike<number>, newCodes: Int32Array, to: Int32Array): void {
  // BLANK is -1, so with a place before the first code the loop needs no branch.
  const withBlank = new Int32Array(newCodes.length + 1).fill(BLANK);
  withBlank.set(newCodes, 1);
  for (let row = 0, rows = from.length; row < rows; row++) to[row] = withBlank[from[row] + 1];
}

export function countCodes({ codes, levels }: Coded): Int32Array {
  const withBlank = new Int32Array(levels.length + 1);
  for (let row = 0; row < codes.length; row++) withBlank[codes[row] + 1]++;
  return withBlank.slice(1);
}

function blankTest(
  { rule, guess }: Source,
  known: ReadonlySet<string>,
): (text: string, part: SheetPart) => boolean {
  const blankKeys = new Set(rule.blankCodes?.map(spellingKey));
  const blankNumbers = new Set(
    rule.blankCodes?.map((code) => parseNumber(code, '.')).filter(Number.isFinite),
  );
  // The first sheet in which a marker stands decides what it means.
  const decided = new Map([...known].map((marker) => [marker, false]));
  for (const marker of guess?.gapMarkers ?? []) decided.set(marker, true);
  const holdsNumbers = guess?.kind === 'number';

  return (text, part) => {
    if (trimmed(text) === '' || isSpreadsheetError(text)) return true;
    if (blankKeys.size > 0 && blankKeys.has(spellingKey(text))) return true;
    if (holdsNumbers && blankNumbers.size > 0 && blankNumbers.has(parseNumber(text, part.guess.decimalMark)))
      return true;
    const marker = gapMarker(text);
    if (marker === undefined) return false;
    if (!decided.has(marker))
      decided.set(marker, holdsNumbers ? isGap(text) : part.guess.gapMarkers.includes(marker));
    return rule.markersAreBlank ?? decided.get(marker) === true;
  };
}

/** 02134 from 2134, which is what a spreadsheet program makes of it. */
export function withCodeWidth(text: string, { codeWidth }: Guess): string {
  const digits = codeWidth && text.length <= codeWidth + 16 && /^\s*0*(\d+)\s*$/.exec(text);
  return digits ? digits[1].padStart(codeWidth, '0') : text;
}

/** Texts and IDs keep every spelling, less its outer spaces. */
export function typeTexts(source: Source): Coded {
  const { codes, levels } = codeCells(source, (text, { guess }) => withCodeWidth(trimmed(text), guess));
  if (source.corrections.size === 0) return { codes, levels };
  const counts = countCodes({ codes, levels });
  const held = new TextIndex();
  recode(
    codes,
    Int32Array.from(levels, (name, code) => (counts[code] > 0 ? held.add(name) : BLANK)),
    codes,
  );
  for (const [row, text] of source.corrections) codes[row] = levelOf(held, trimmed(text));
  return { codes, levels: held.texts };
}
