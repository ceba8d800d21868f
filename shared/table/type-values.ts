/** Cells into numbers or dates. */

import { listed, plural, quoted } from '../words/format';
import { cellText, type Cells } from './cells';
import type { ColumnNote } from './column-note';
import { DAYS_FROM_1900_TO_1904, otherOrder, parseDate, SERIAL_EPOCH } from './dates';
import { isGap } from './gaps';
import { numberUnder, otherMark, parseNumber, type DecimalMark } from './numbers';
import { formOf, forms } from './plain-decimal';
import { sharedArray } from './shared-arrays';
import type { Guess, Sheet } from './sheet';
import { partAt, type SheetPart, type Source } from './source';
import { spellingKey } from './spellings';
import { unclearNotes } from './unclear-notes';
import { cellsWithoutUnit, withoutUnit } from './units';

type ValueKind = 'number' | 'date';

export function typeValues(asTyped: Source, kind: ValueKind): { values: Float64Array; notes: ColumnNote[] } {
  const parts = asTyped.parts.map((part) => ({
    ...part,
    cells: cellsWithoutUnit(part.cells, part.guess.unit),
  }));
  const source = kind === 'number' ? { ...asTyped, parts } : asTyped;
  const unfit: number[] = [];
  const pieces = source.parts.map((part) => partValues(source, part, kind, unfit));
  const isWhole = pieces.length === 1 && pieces[0].length === source.rows && source.corrections.size === 0;
  const values = isWhole ? pieces[0] : sharedArray(Float64Array, source.rows).fill(NaN);
  if (!isWhole) pieces.forEach((piece, at) => values.set(piece, source.parts[at].start));

  for (const [row, text] of source.corrections) {
    values[row] = correctedValue(text, kind, partAt(source, row)?.guess ?? source.guess);
    if (Number.isNaN(values[row]) && !isGap(text)) unfit.push(row);
  }
  return { values, notes: [...unfitNotes(source, kind, unfit), ...unclearNotes(source, kind)] };
}

/** A person may type either mark or order; the sheet's own goes first. */
export function correctedValue(text: string, kind: ValueKind, guess: Guess | undefined): number {
  const { decimalMark = '.', dateOrder = 'day-first', unit } = guess ?? {};
  const readings =
    kind === 'number'
      ? [decimalMark, otherMark(decimalMark)].map((mark) => parseNumber(withoutUnit(text, unit), mark))
      : [parseDate(text, dateOrder), parseDate(text, otherOrder(dateOrder))];
  return readings.find((value) => !Number.isNaN(value)) ?? NaN;
}

/** Adds to `unfit` the project rows whose cell is neither a value nor a gap. */
function partValues(
  source: Source,
  { sheet, cells, guess, start }: SheetPart,
  kind: ValueKind,
  unfit: number[],
): Float64Array {
  const blankCodes = source.rule.blankCodes ?? [];
  const blankKeys = new Set(blankCodes.map(spellingKey));
  const blankValues = new Set(blankCodes.map((code) => correctedValue(code, kind, guess)));
  const blankNumbers = new Set(blankCodes.map((code) => correctedValue(code, 'number', guess)));

  // Infinity stands for a cell that does not fit, until the pass below has noted its row.
  const textValues = parsedTexts(cells, kind, guess).map((value, code) =>
    (blankValues.size > 0 && blankValues.has(value)) ||
    (blankKeys.size > 0 && blankKeys.has(spellingKey(cells.texts[code])))
      ? NaN
      : value,
  );
  const { numbers, codes } = cells;
  const isAsStored = kind === 'number' && blankCodes.length === 0 && !hasOtherMark(cells, guess.decimalMark);
  if (numbers && isAsStored && textValues.every(Number.isNaN)) return numbers;

  const values = sharedArray(Float64Array, codes.length);
  for (let row = 0; row < codes.length; row++) {
    let value = textValues[codes[row]];
    if (numbers && !Number.isNaN(numbers[row])) {
      value = numberUnder(guess.decimalMark, numbers[row], formOf(codes[row]));
      if (Number.isNaN(value)) value = Infinity;
      else if (blankNumbers.size > 0 && blankNumbers.has(value)) value = NaN;
      else if (kind === 'date') value = numberAsDate(value, sheet);
    }
    if (value === Infinity && !source.corrections.has(start + row)) unfit.push(start + row);
    values[row] = value === Infinity ? NaN : value;
  }
  return values;
}

const parsed = new WeakMap<Cells, { reading: string; values: Float64Array }>();

/** NaN for a gap, and Infinity for a text that is no value. Remembered, since every correction types the column again. */
function parsedTexts(cells: Cells, kind: ValueKind, { decimalMark, dateOrder }: Guess): Float64Array {
  const reading = kind === 'number' ? decimalMark : dateOrder;
  const known = parsed.get(cells);
  if (known?.reading === reading) return known.values;
  const values = new Float64Array(cells.texts.length).map((_, code) => {
    const text = cells.texts[code];
    const value = kind === 'number' ? parseNumber(text, decimalMark) : parseDate(text, dateOrder);
    return Number.isNaN(value) && !isGap(text) ? Infinity : value;
  });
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
  return Number.isNaN(day) ? Infinity : day;
}

const MOST_NAMED = 3;

function unfitNotes(source: Source, kind: ValueKind, rows: number[]): ColumnNote[] {
  if (rows.length === 0) return [];
  const cells = rows.slice(0, MOST_NAMED).map((row) => {
    const part = partAt(source, row);
    const text = source.corrections.get(row) ?? (part ? cellText(part.cells, row - part.start) : '');
    const file = part && source.hasSeveralSheets ? ` in ${part.sheet.fileName}` : '';
    return { text: quoted(text), row: part && `${part.sheet.rowNumbers[row - part.start]}${file}` };
  });
  const column = quoted(source.name);
  const unit = kind === 'number' && source.guess?.unit ? ` in ${source.guess.unit}` : '';
  const examples = listed(cells.map(({ text, row }) => (row ? `${text} in row ${row}` : text)));
  const message =
    rows.length === 1
      ? `${cells[0].row ? `Row ${cells[0].row}` : 'A cell'} of ${column} says ${cells[0].text}, which is not a ${kind}${unit}. It counts as blank.`
      : `${plural(rows.length, 'cell')} of ${column} are not ${kind}s${unit} and count as blank${rows.length > MOST_NAMED ? ', such as' : ':'} ${examples}.`;
  return [{ code: `not-a-${kind}`, message, column: source.name, row: rows[0] }];
}
