/** The questions that a column's cells leave open. */

import { quoted } from '../words/format';
import { cellText, type Cells } from './cells';
import type { ColumnNote } from './column-note';
import { dateOrders, dateText, otherOrder, parseDate } from './dates';
import { decimalMarks, otherMark, parseNumber } from './numbers';
import { formOf, forms } from './plain-decimal';
import type { Part, Source } from './source';

export function unclearNotes({ name, parts }: Source, kind: 'number' | 'date'): ColumnNote[] {
  const notesOf = kind === 'number' ? markNotes : orderNotes;
  return parts.flatMap((part) => notesOf(name, part)).slice(0, 1);
}

const differ = (a: number, b: number): boolean => Math.abs(a - b) > 0;

function orderNotes(name: string, { cells, guess }: Part): ColumnNote[] {
  if (guess.orderIsSure) return [];
  const readings = (text: string) => [
    parseDate(text, guess.dateOrder),
    parseDate(text, otherOrder(guess.dateOrder)),
  ];
  const example = cells.texts.find((text) => differ(readings(text)[0], readings(text)[1]));
  if (example === undefined) return [];
  const [taken, other] = readings(example).map((day) => dateText(Math.floor(day)));
  const message =
    `Does the day or the month come first in ${quoted(name)}? ${quoted(example)} could be ${taken} or ${other}. ` +
    `Until you choose, it is read ${guess.dateOrder.replace('-', ' ')}, as ${taken}.`;
  const labels = { 'day-first': 'Day first', 'month-first': 'Month first' };
  const fixes = dateOrders.map((dateOrder) => ({ label: labels[dateOrder], rule: { dateOrder } }));
  return [{ code: 'unclear-date-order', message, column: name, fixes }];
}

function markNotes(name: string, { cells, guess, sheet }: Part): ColumnNote[] {
  const example = guess.markIsSure ? undefined : unclearNumber(cells);
  if (example === undefined) return [];
  // Nobody doubts that 1.234 has decimals in a file with commas between its cells and no whole numbers beside it.
  const isUsual = sheet.reading.separator?.trim() !== ';' && cells.formCounts[forms.whole] === 0;
  if (isUsual && guess.decimalMark === '.' && example.includes('.')) return [];
  const [taken, other] = [guess.decimalMark, otherMark(guess.decimalMark)].map((mark) =>
    parseNumber(example, mark),
  );
  const message =
    `In ${quoted(name)}, ${quoted(example)} could be ${taken} or ${other}. ` +
    `Until you choose the decimal mark, it is read as ${taken}.`;
  const labels = { '.': 'Decimal point', ',': 'Decimal comma' };
  const fixes = decimalMarks.map((decimalMark) => ({ label: labels[decimalMark], rule: { decimalMark } }));
  return [{ code: 'unclear-decimal-mark', message, column: name, fixes }];
}

function unclearNumber(cells: Cells): string | undefined {
  const { numbers, codes, formCounts, texts } = cells;
  if (numbers && formCounts[forms.unclearPoint] + formCounts[forms.unclearComma] > 0) {
    const isUnclear = (code: number, row: number) =>
      !Number.isNaN(numbers[row]) && formOf(code) >= forms.unclearPoint;
    return cellText(cells, codes.findIndex(isUnclear));
  }
  return texts.find((text) => differ(parseNumber(text, '.'), parseNumber(text, ',')));
}
