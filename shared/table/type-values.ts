/** Cells into numbers or dates. */

import type { Cells } from './cells';
import { type Coding, codingOf } from './coding';
import type { ColumnNote } from './column-note';
import { dateReader, DAYS_FROM_1900_TO_1904, otherOrder, parseDate, SERIAL_EPOCH } from './dates';
import { isGap } from './gaps';
import { parseAmount, scaled } from './notation';
import { numberUnder, otherMark, type DecimalMark } from './numbers';
import { formOf, forms } from './plain-decimal';
import type { ColumnRule } from './rule';
import { sharedArray } from './shared-arrays';
import type { Guess, Sheet } from './sheet';
import { partAt, type SheetPart, type Source } from './source';
import { spellingKey } from './spellings';
import { unclearNotes } from './unclear-notes';
import { notationNotes, unfitNotes } from './value-notes';

type ValueKind = 'number' | 'date';

/** Stands for a cell that is neither a value nor a gap, until its row has been noted. */
const UNFIT = Infinity;

export function typeValues(source: Source, kind: ValueKind): { values: Float64Array; notes: ColumnNote[] } {
  const unfit: number[] = [];
  const pieces = source.parts.map((part) => partValues(source, part, kind, unfit));
  const isWhole = pieces.length === 1 && pieces[0].length === source.rows && source.corrections.size === 0;
  const values = isWhole ? pieces[0] : sharedArray(Float64Array, source.rows).fill(NaN);
  if (!isWhole) pieces.forEach((piece, at) => values.set(piece, source.parts[at].start));

  const coding = kind === 'number' ? codingOf(source.rule, source.guess) : null;
  for (const [row, text] of source.corrections) {
    values[row] = correctedValue(text, kind, partAt(source, row)?.guess ?? source.guess);
    if (Number.isNaN(values[row]))
      values[row] = coding?.number(labelBeforeRenaming(source.rule, text)) ?? NaN;
    if (Number.isNaN(values[row]) && !isGap(text)) unfit.push(row);
  }
  const notes = [
    ...unfitNotes(source, kind, unfit),
    ...unclearNotes(source, kind),
    ...(kind === 'number' ? notationNotes(source) : []),
  ];
  return { values, notes };
}

const labelBeforeRenaming = ({ renames }: ColumnRule, name: string): string =>
  renames?.find(([, to]) => to === name && to !== '')?.[0] ?? name;

/** A text that stands in place of one of a file's cells. It may have either mark or order; the file's own goes first. */
export function correctedValue(text: string, kind: ValueKind, guess: Partial<Guess> = {}): number {
  const { decimalMark = '.', dateOrder = 'day-first', lastYear, scale = 1 } = guess;
  const readings =
    kind === 'number'
      ? [decimalMark, otherMark(decimalMark)].map((mark) => scaled(parseAmount(text, mark, guess), scale))
      : [dateOrder, otherOrder(dateOrder)].map((order) => parseDate(text, order, lastYear));
  return readings.find((value) => !Number.isNaN(value)) ?? NaN;
}

/** The values that count as blank, as the file writes them. A code such as "<3" blanks that text, and no real 3. */
export function blankValues(rule: ColumnRule, kind: ValueKind, guess: Guess): Set<number> {
  const asWritten = { ...guess, hasLimits: false, dashIsZero: false, scale: 1 };
  const declared = rule.blankCodes?.map((code) => correctedValue(code, kind, asWritten)) ?? [];
  const found = kind === 'number' && !rule.keepMissingCodes ? (guess.missingCodes ?? []) : [];
  return new Set([...declared, ...found].filter(Number.isFinite));
}

/** What the person called some cells before the column became values, by spelling key. Only values and blanks count. */
function recodedValues({ rule, guess }: Source, kind: ValueKind): Map<string, number> {
  const recoded = new Map<string, number>();
  for (const [from, to] of rule.recodes ?? []) {
    const value = correctedValue(to, kind, guess);
    if (to === '' || !Number.isNaN(value)) recoded.set(spellingKey(from), value);
  }
  return recoded;
}

/** The value of a code or label that a file declares. Undefined for any other cell. */
function declaredValue(
  coding: Coding,
  recoded: ReadonlyMap<string, number>,
  text: string,
): number | undefined {
  if (coding.isBlank(text)) return NaN;
  return recoded.get(spellingKey(coding.category(text) ?? text)) ?? coding.number(text);
}

/** The value of each of a file's different texts. */
function textValues(source: Source, { cells, guess }: SheetPart, kind: ValueKind): Float64Array {
  const blanks = blankValues(source.rule, kind, guess);
  const byKey = recodedValues(source, kind);
  for (const code of source.rule.blankCodes ?? []) byKey.set(spellingKey(code), NaN);
  const scale = kind === 'number' ? (guess.scale ?? 1) : 1;
  const coding = codingOf(source.rule, guess, source.guess);
  const asWritten = parsedTexts(cells, kind, guess);
  if (blanks.size + byKey.size === 0 && !coding && scale === 1) return asWritten;
  return asWritten.map((value, code) => {
    if (blanks.size > 0 && blanks.has(value)) return NaN;
    const declared = coding && code > 0 ? declaredValue(coding, byKey, cells.texts[code]) : undefined;
    if (declared !== undefined) return declared;
    const given = byKey.size > 0 ? byKey.get(spellingKey(cells.texts[code])) : undefined;
    return given ?? scaled(value, scale);
  });
}

/** From a plain decimal's stored value and spelling to its value in the column. Null if that changes none. */
function decimalReader(source: Source, { sheet, cells, guess }: SheetPart, kind: ValueKind) {
  const { decimalMark, bareIsPercent, scale = 1 } = guess;
  const blanks = blankValues(source.rule, 'number', guess);
  const byKey = recodedValues(source, kind);
  const recoded = new Map([...byKey].map(([key, value]) => [Number(key), value]));
  const coding = codingOf(source.rule, guess, source.guess);
  for (const text of coding?.spellings ?? []) {
    const value = coding && declaredValue(coding, byKey, text);
    if (typeof value === 'number' && value !== Number(text)) recoded.set(Number(text), value);
  }
  const changesSome = blanks.size + recoded.size > 0 || coding || bareIsPercent || scale !== 1;
  if (kind === 'number' && !changesSome && !hasOtherMark(cells, decimalMark)) return null;
  return (stored: number, spelling: number): number => {
    const bare = numberUnder(decimalMark, stored, formOf(spelling));
    if (Number.isNaN(bare)) return UNFIT;
    const value = bareIsPercent ? scaled(bare, 0.01) : bare;
    if (blanks.size > 0 && blanks.has(value)) return NaN;
    const given = recoded.size > 0 ? recoded.get(bare) : undefined;
    if (given === undefined && coding?.isMissing(bare)) return NaN;
    return given ?? (kind === 'date' ? numberAsDate(value, sheet) : scaled(value, scale));
  };
}

/** Adds to `unfit` the project rows whose cell is neither a value nor a gap. */
function partValues(source: Source, part: SheetPart, kind: ValueKind, unfit: number[]): Float64Array {
  const { numbers, codes } = part.cells;
  const ofText = textValues(source, part, kind);
  const readDecimal = decimalReader(source, part, kind);
  if (numbers && !readDecimal && ofText.every(Number.isNaN)) return numbers;

  const values = sharedArray(Float64Array, codes.length);
  for (let row = 0; row < codes.length; row++) {
    let value = numbers ? numbers[row] : NaN;
    if (Number.isNaN(value)) value = ofText[codes[row]];
    else if (readDecimal) value = readDecimal(value, codes[row]);
    if (value === UNFIT && !source.corrections.has(part.start + row)) unfit.push(part.start + row);
    values[row] = value === UNFIT ? NaN : value;
  }
  return values;
}

const parsed = new WeakMap<Cells, { reading: string; values: Float64Array }>();

/** NaN for a gap. Remembered, since every correction types the column again. */
function parsedTexts(cells: Cells, kind: ValueKind, guess: Guess): Float64Array {
  const reading = JSON.stringify([kind, guess]);
  const known = parsed.get(cells);
  if (known?.reading === reading) return known.values;
  const { decimalMark, dateOrder, lastYear } = guess;
  const readDate = dateReader(dateOrder, lastYear);
  const values = new Float64Array(cells.texts.length);
  for (let code = 0; code < values.length; code++) {
    const text = cells.texts[code];
    const value = kind === 'number' ? parseAmount(text, decimalMark, guess) : readDate(text);
    values[code] = Number.isNaN(value) && !isGap(text) ? UNFIT : value;
  }
  parsed.set(cells, { reading, values });
  return values;
}

function hasOtherMark({ formCounts }: Cells, mark: DecimalMark): boolean {
  const others = mark === '.' ? [forms.comma, forms.unclearComma] : [forms.point, forms.unclearPoint];
  return others.some((form) => formCounts[form] > 0);
}

/** 20250131, or a spreadsheet's serial number between the years 1927 and 2173. */
function numberAsDate(value: number, { reading }: Sheet): number {
  if (value >= 10_000 && value < 100_000)
    return value + SERIAL_EPOCH + (reading.countsFrom1904 ? DAYS_FROM_1900_TO_1904 : 0);
  const day = parseDate(String(value), 'day-first');
  return Number.isNaN(day) ? UNFIT : day;
}
