/** Cells into distinct values and a code per row: the first step for categories, texts and IDs. */

import { asTexts } from './cells';
import { BLANK } from './column';
import { gapMarker, isGap, isSpreadsheetError } from './gaps';
import { parseNumber } from './numbers';
import { sharedArray } from './shared-arrays';
import type { Part, Source } from './source';
import { spellingKey, trimmed } from './spellings';
import { TextIndex } from './text-index';

export interface Coded {
  codes: Int32Array;
  levels: string[];
}

const levelOf = (levels: TextIndex, name: string): number => (name === '' ? BLANK : levels.codeOf(name));

/**
 * `nameOf` gives a filled cell's value. Corrected rows are left blank.
 * `known` are values that stay values even if this file marks its gaps with them.
 */
export function codeCells(
  source: Source,
  nameOf: (text: string, part: Part) => string,
  known: ReadonlySet<string> = new Set(),
): Coded {
  const codes = sharedArray(Int32Array, source.rows).fill(BLANK);
  const levels = new TextIndex();
  const isBlank = blankTest(source, known);
  for (const part of source.parts) {
    const cells = asTexts(part.cells);
    const levelOfText = new Int32Array(cells.texts.length);
    cells.texts.forEach((text, at) => {
      levelOfText[at] = isBlank(text, part) ? BLANK : levelOf(levels, nameOf(text, part));
    });
    recode(cells.codes, levelOfText, codes.subarray(part.start));
  }
  for (const row of source.corrections.keys()) codes[row] = BLANK;
  return { codes, levels: levels.texts };
}

/** `to[row] = newCodes[from[row]]`, where a blank stays blank. */
export function recode(from: ArrayLike<number>, newCodes: Int32Array, to: Int32Array): void {
  for (let row = 0; row < from.length; row++) to[row] = from[row] === BLANK ? BLANK : newCodes[from[row]];
}

export function countCodes({ codes, levels }: Coded): Int32Array {
  const counts = new Int32Array(levels.length);
  for (let row = 0; row < codes.length; row++) if (codes[row] !== BLANK) counts[codes[row]]++;
  return counts;
}

function blankTest(
  { rule, guess }: Source,
  known: ReadonlySet<string>,
): (text: string, part: Part) => boolean {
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

/** Texts and IDs keep every spelling, less its outer spaces. */
export function typeTexts(source: Source): Coded {
  const { codes, levels } = codeCells(source, trimmed);
  if (source.corrections.size === 0) return { codes, levels };
  const counts = countCodes({ codes, levels });
  const held = new TextIndex();
  recode(
    codes,
    Int32Array.from(levels, (name, code) => (counts[code] > 0 ? held.codeOf(name) : BLANK)),
    codes,
  );
  for (const [row, text] of source.corrections) codes[row] = levelOf(held, trimmed(text));
  return { codes, levels: held.texts };
}
