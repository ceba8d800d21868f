/** Totals that the sums prove, whatever they are called. Rows are indexes into the grid. */

import { endsInDigit, isDigitAt } from '../../table/digits';
import { decimalMarks, type DecimalMark } from '../../table/numbers';
import { filledCount, isWord, missingCells, recurs, type Body, type BodyColumn, type Row } from './body';
import { allAddUp, isSameSum, numberAt, tallySums, type Span } from './sums';

export const totalWords =
  '(?:grand |sub-? ?|sous-)?totals?|total general|total général|totale|totaal|totalt|sum|suma|soma|somme|summa|summe|(?:zwischen|gesamt)summe|gesamt(?:ergebnis)?|insgesamt|ergebnis|razem|toplam|итого|всего|合计|合計|总计|總計|小计|小計|합계';
export const totalInLabel = new RegExp(`^(?:${totalWords})(?!\\p{L})|(?<!\\p{L})(?:${totalWords}):?$`, 'iu');

/** In a longer table one blank cell, such as a label still to be given, is not worth a pass over the rows. */
const QUICKLY_SUMMED = 50_000;
const LABEL_COLUMNS = 3;
const SUMMED_COLUMNS = 3;
const LONGEST_GROUP = 5000;
export const LONGEST_FOOTER = 30;

/** It lacks cells that all rows have, or has a word among numbers or dates. */
export const standsOut = (row: Row, columns: Body['columns']): boolean =>
  missingCells(row, columns) > 0 || row.some((text, at) => columns[at].holds === 'values' && isWord(text));

const hasTotalWord = (row: Row): boolean => row.some((text) => isWord(text) && totalInLabel.test(text));

export const hasUsualCategory = (row: Row, columns: Body['columns']): boolean =>
  columns.some((column, at) => column.holds === 'categories' && row[at] !== '' && recurs(column, row[at]));

/** The less a row looks like a total, the more its sums must prove. Beside sums may stand a mean or a count. */
export function isTotalOf(body: Body, at: number, span: Span): boolean {
  const row = body.rowAt(at);
  const isOdd = standsOut(row, body.columns);
  const isWorded = hasTotalWord(row);
  const isOrdinary = !isOdd && (!row.some(isWord) || hasUsualCategory(row, body.columns));
  if (span.end - span.start < 3 || (isOrdinary && !isWorded)) return false;
  if (span.end - span.start > QUICKLY_SUMMED && !isWorded && missingCells(row, body.columns) < 2)
    return false;
  const tally = tallySums(body, at, span);
  if (allAddUp(tally) && (isWorded || (isOdd && !row.some(isWord)))) return true;
  return tally.isProven && (allAddUp(tally) || isOdd || isWorded);
}

/** Rows inside the table that add up the rows since the last such row. */
export function findSubtotals(body: Body, first: number, end: number): number[] {
  const worded = wordedSubtotals(body, first, end);
  if (worded.length > 0) return worded;
  for (const column of body.columns.filter(({ holds }) => holds === 'values').slice(-SUMMED_COLUMNS)) {
    for (const mark of decimalMarks) {
      const chain = chainOfSums(body, column, mark, { start: first, end });
      // One such row may be chance. A chain of them that runs to the table's end is not.
      if (chain.length > 1 && isMostOf(chain[chain.length - 1], first, end)) return chain;
    }
  }
  return [];
}

const isMostOf = (row: number, first: number, end: number): boolean =>
  end - row <= Math.min(LONGEST_FOOTER, (end - first) / 4);

function chainOfSums(body: Body, { cells }: BodyColumn, mark: DecimalMark, { start, end }: Span): number[] {
  const chain: number[] = [];
  let [since, sum] = [start, 0];
  for (let row = start; row < Math.min(end, since + LONGEST_GROUP); row++) {
    const value = numberAt(cells, row, mark) || 0;
    const isSubtotal =
      value !== 0 &&
      isSameSum(sum, value) &&
      standsOut(body.rowAt(row), body.columns) &&
      // A group of one row has no sums to check.
      (row === since + 1 ? chain.length > 0 : tallySums(body, row, { start: since, end: row }).sums > 0);
    if (isSubtotal) [since, sum] = [row + 1, 0];
    else sum += value;
    if (isSubtotal) chain.push(row);
  }
  return chain;
}

/** The word has two letters or more, and stands at one end. */
const isTotalLabel = (text: string): boolean =>
  text.length < 60 && !(isDigitAt(text, 1) && endsInDigit(text)) && totalInLabel.test(text.trim());

function wordedSubtotals(body: Body, first: number, end: number): number[] {
  const labelled = new Set<number>();
  for (const { cells } of body.columns.slice(0, LABEL_COLUMNS)) {
    const isLabel = cells.texts.some(isTotalLabel) ? cells.texts.map(isTotalLabel) : null;
    if (!isLabel) continue;
    for (let row = first; row < end; row++) {
      if (isLabel[cells.codes[row]] && (!cells.numbers || Number.isNaN(cells.numbers[row])))
        labelled.add(row);
    }
  }
  const found: number[] = [];
  let start = first;
  for (const row of [...labelled].sort((a, b) => a - b)) {
    if (filledCount(body.rowAt(row)) > 1 && allAddUp(tallySums(body, row, { start, end: row })))
      found.push(row);
    start = row + 1;
  }
  return found;
}
