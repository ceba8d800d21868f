/** What a workbook's cells hold. They have types, so no text can run as a formula and none needs an apostrophe. */
import { Problem } from '../problem';
import { cellText } from '../table/cells';
import { dateText, DAY_MS, parseDate } from '../table/dates';
import { isDigitCode, numberUnder, parseNumber } from '../table/numbers';
import { formOf, forms } from '../table/plain-decimal';
import { count, quoted } from '../words/format';
import type { ExportedCells } from './cells';
import { type BlockColumn, PROBABILITY_DECIMALS } from './content';

/** Null is an empty cell. */
export type CellValue = string | number | Date | null;

const MOST_CHARACTERS = 32_767;
const SCALE = 10 ** PROBABILITY_DECIMALS;

export const tooMuch = (what: string, most: number) =>
  new Problem(
    'too-large-for-xlsx',
    `${what}, and Excel holds at most ${count(most)}. Export as CSV instead.`,
  );

/** A number or a date where that loses nothing, and otherwise the text. */
function valueOfText({ mark, holdsDates }: ExportedCells, text: string): CellValue {
  if (text === '') return null;
  // Excel would show a longer one as 1.2E+11.
  if (/^(?:0|-?[1-9]\d{0,10})$/.test(text)) return Number(text);
  if (mark && /^[-\d., eE]+$/.test(text) && !isDigitCode(text)) {
    const value = parseNumber(text, mark);
    if (!Number.isNaN(value)) return value;
  }
  if (holdsDates && /^\d{4}-\d\d-\d\d$/.test(text) && text >= '1900-03-01') {
    const days = parseDate(text, 'day-first');
    if (!Number.isNaN(days) && dateText(days) === text) return new Date(days * DAY_MS);
  }
  if (text.length > MOST_CHARACTERS)
    throw tooMuch(`The cell ${quoted(text)} has ${count(text.length)} characters`, MOST_CHARACTERS);
  return escaped(text);
}

/** A workbook spells control characters as _x000D_, so a text that looks like that needs its own escape. */
export const escaped = (text: string): string => text.replace(/_(?=x[\da-f]{4}_)|[\ufffe\uffff]/gi, byCode);

export const byCode = (sign: string): string =>
  `_x${sign.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`;

export function valueOf(column: BlockColumn, row: number): CellValue {
  if ('probabilities' in column)
    return Math.round(column.probabilities[column.first + row * column.step] * SCALE) / SCALE;
  const stored = column.numbers?.[row] ?? NaN;
  const form = formOf(column.codes[row]);
  if (!Number.isNaN(stored) && form === forms.native) return stored;
  const value = column.mark ? numberUnder(column.mark, stored, form) : NaN;
  return Number.isNaN(value) ? valueOfText(column, cellText(column, row)) : value;
}
