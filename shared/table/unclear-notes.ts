/** The questions that a column's cells leave open. */

import { quoted } from '../words/format';
import { cellText, type Cells } from './cells';
import type { ColumnNote } from './column-note';
import { dateOrders, dateText, otherOrder, parseDate } from './dates';
import { type Notation, parseAmount } from './notation';
import { decimalMarks, otherMark, parseNumber } from './numbers';
import { formOf, forms } from './plain-decimal';
import type { SheetPart, Source } from './source';

export function unclearNotes({ name, parts }: Source, kind: 'number' | 'date'): ColumnNote[] {
  const questions = kind === 'number' ? [markNotes, unitNotes] : [orderNotes];
  return questions.flatMap((notesOf) => parts.flatMap((part) => notesOf(name, part)).slice(0, 1));
}

const differ = (a: number, b: number): boolean => Math.abs(a - b) > 0;

function orderNotes(name: string, { cells, guess }: SheetPart): ColumnNote[] {
  if (guess.orderIsSure) return [];
  const readings = (text: string) => [
    parseDate(text, guess.dateOrder, guess.lastYear),
    parseDate(text, otherOrder(guess.dateOrder), guess.lastYear),
  ];
  const mayDiffer = (text: string) => !/^\d{4}/.test(text);
  const example = cells.texts.find((text) => mayDiffer(text) && differ(readings(text)[0], readings(text)[1]));
  if (example === undefined) return [];
  const [taken, other] = readings(example).map((day) => dateText(Math.floor(day)));
  const question = `Does the day or the month come first in ${quoted(name)}? ${quoted(example)} could be ${taken} or ${other}.`;
  const message = `${question} Until you choose, it is read ${guess.dateOrder.replace('-', ' ')}, as ${taken}.`;
  const labels = { 'day-first': 'Day first', 'month-first': 'Month first' };
  const fixes = dateOrders.map((dateOrder) => ({ label: labels[dateOrder], rule: { dateOrder } }));
  return [{ code: 'unclear-date-order', message, question, column: name, fixes }];
}

function markNotes(name: string, { cells, guess, sheet }: SheetPart): ColumnNote[] {
  const example = guess.markIsSure ? undefined : unclearNumber(cells, guess);
  if (example === undefined) return [];
  // Nobody doubts that 1.234 has decimals in a file with commas between its cells and no whole numbers beside it.
  const isUsual = sheet.reading.separator?.trim() !== ';' && cells.formCounts[forms.whole] === 0;
  if (isUsual && guess.decimalMark === '.' && example.includes('.')) return [];
  const [taken, other] = [guess.decimalMark, otherMark(guess.decimalMark)].map((mark) =>
    parseAmount(example, mark, guess),
  );
  const doubt = `In ${quoted(name)}, ${quoted(example)} could be ${taken} or ${other}.`;
  const message = `${doubt} Until you choose the decimal mark, it is read as ${taken}.`;
  // 1,200 groups its thousands beside 950, after a currency sign, or where commas stand between the cells.
  const isGrouped =
    cells.formCounts[forms.whole] > 0 || /\p{Sc}/u.test(example) || sheet.reading.separator === ',';
  const question =
    isGrouped && Math.abs(taken) > Math.abs(other) ? undefined : `${doubt} Which is the decimal mark?`;
  const labels = { '.': 'Decimal point', ',': 'Decimal comma' };
  const fixes = decimalMarks.map((decimalMark) => ({ label: labels[decimalMark], rule: { decimalMark } }));
  return [{ code: 'unclear-decimal-mark', message, question, column: name, fixes }];
}

/** 5% beside 7, or dollars beside euros. An amount without its currency sign is no mix, nor is a bare 0 or 0.07 beside 5%. */
function unitNotes(name: string, { cells, guess }: SheetPart): ColumnNote[] {
  const examples = new Map<string, string>();
  for (const text of cells.texts) {
    const unit = /[%\p{Sc}]/u.exec(text)?.[0];
    if (unit && !examples.has(unit) && Number.isFinite(parseNumber(text, guess.decimalMark)))
      examples.set(unit, text);
  }
  const bare =
    examples.has('%') && !guess.bareIsPercent
      ? (cells.numbers?.findIndex((value) => Math.abs(value) > 1) ?? -1)
      : -1;
  const [one, other] = [...examples.values(), ...(bare < 0 ? [] : [cellText(cells, bare)])];
  if (other === undefined) return [];
  const [first, second] = [one, other].map(
    (text) => `${quoted(text)} counts as ${parseNumber(text, guess.decimalMark)}`,
  );
  const message = `${quoted(name)} mixes units: ${first} and ${second}. Correct the cells if they should be on one scale.`;
  return [{ code: 'mixed-units', message, column: name }];
}

function unclearNumber(cells: Cells, notation: Notation): string | undefined {
  const { numbers, codes, formCounts, texts } = cells;
  if (numbers && formCounts[forms.unclearPoint] + formCounts[forms.unclearComma] > 0) {
    const isUnclear = (code: number, row: number) =>
      !Number.isNaN(numbers[row]) && formOf(code) >= forms.unclearPoint;
    return cellText(cells, codes.findIndex(isUnclear));
  }
  return texts.find(
    (text) => /[.,]/.test(text) && differ(parseAmount(text, '.', notation), parseAmount(text, ',', notation)),
  );
}
