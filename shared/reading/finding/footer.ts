/** Totals and footnotes. A row is set aside only on evidence: a half-filled row at the end is usually one to label. */

import { cellText, type StoredCells } from '../../table/cells';
import { isGap } from '../../table/gaps';
import { decimalMarks, numberUnder, parseNumber, type DecimalMark } from '../../table/numbers';
import { formOf } from '../../table/plain-decimal';
import type { SetAside } from '../../table/sheet';
import type { Grid } from '../grid';
import { wordCount } from '../guessing/word-count';
import { filledCount, isValue, isWord, missingCells, recurs, type Body, type Row } from './body';

const totalWords =
  '(?:grand |sub-? ?|sous-)?totals?|total general|total général|totale|totaal|totalt|sum|suma|soma|somme|summa|summe|(?:zwischen|gesamt)summe|gesamt(?:ergebnis)?|insgesamt|ergebnis|razem|toplam|итого|всего|合计|合計|总计|總計|小计|小計|합계';
const summaryWords =
  'average|avg|mean|median|count|min(?:imum)?|max(?:imum)?|sd|std\\.?(?: ?dev\\.?)?|mittelwert|durchschnitt|moyenne|promedio|overall';
const totalLabel = new RegExp(`^(?:${totalWords})(?: ?\\(.*\\))? ?[:：]?$`, 'iu');
const summaryLabel = new RegExp(`^(?:${summaryWords}) ?:?$`, 'iu');
const totalInLabel = new RegExp(`^(?:${totalWords})(?!\\p{L})|(?<!\\p{L})(?:${totalWords}):?$`, 'iu');
const footnoteStart =
  /^(?:[*†‡©¹²³]|#\s|```|\(?\d+ rows?\b|(?:notes?|sources?|quelle|fuente|fonte|hinweis|anmerkung|nb|n\.b\.|legend|key|注|资料来源) ?[:：]|(?:generated|exported|printed|downloaded|created|last updated|data as of) ?(?:on|at|by|from|:|\d)|end of (?:report|file|data)|copyright\b|page \d+ of)/i;

const LONGEST_FOOTER = 30;
/** More sparse rows than this, with no "Note:" or the like before them, are rows to label. */
const LONGEST_UNMARKED = 6;
const LABEL_COLUMNS = 3;

export type Reasons = Map<number, SetAside['reason']>;

/** Rows at the end of the table that runs from row `first` to before row `rows`. */
export function findFooter(grid: Grid, body: Body, first: number, rows: number): Reasons {
  let start = rows;
  while (start - 1 > first && rows - start < LONGEST_FOOTER) {
    const row = body.rowAt(start - 1);
    if (!summaryIn(row, body) && !mayBeFootnote(row, body) && !isUnlabelledTotal(body, first, start - 1))
      break;
    start--;
  }
  const reasons: Reasons = new Map();
  let followsGap = false;
  for (let at = start; at < rows; at++) {
    const row = body.rowAt(at);
    followsGap ||= grid.rowNumbers[at] > grid.rowNumbers[at - 1] + 1;
    const summary = summaryIn(row, body);
    const isApart = followsGap || reasons.size > 0;
    const isSummary =
      summary === 'sure' || (summary === 'maybe' && (isApart || addsUp(body, first, at, at - first)));
    // Below rows that are just as sparse, a sentence is one more row to label, however it starts.
    const standsOut = followsGap || row[0] === '```' || filledCount(row) < filledCount(body.rowAt(at - 1));
    if (isSummary || isUnlabelledTotal(body, first, at)) reasons.set(at, 'total');
    else if (reasons.size > 0 || (!summary && standsOut && isFootnote(row, body, followsGap, rows - at)))
      reasons.set(at, 'footnote');
  }
  return reasons;
}

/**
 * "Total" or "Average" and otherwise only figures, where that word is not one of the column's categories.
 * "Average" or "Max" may still be a rare rating or a name, unless the row also lacks cells that all others have.
 */
function summaryIn(row: Row, { columns }: Body): 'sure' | 'maybe' | undefined {
  const words = row.flatMap((text, at) => (isWord(text) ? { text, column: columns[at] } : []));
  if (words.length === 0 || !row.some(isValue)) return undefined;
  if (words.some(({ text, column }) => column.holds === 'categories' && recurs(column, text)))
    return undefined;
  if (words.every(({ text }) => totalLabel.test(text))) return 'sure';
  const standsOut = words.some(({ column }) => column.holds === 'values') || missingCells(row, columns) > 0;
  const isLabel = ({ text, column }: (typeof words)[number]) =>
    summaryLabel.test(text) || (standsOut && column.holds !== 'prose' && totalInLabel.test(text));
  if (!words.every(isLabel)) return undefined;
  return standsOut ? 'sure' : 'maybe';
}

/** Figures without a label that are the sums of the columns above them. */
function isUnlabelledTotal(body: Body, first: number, at: number): boolean {
  const row = body.rowAt(at);
  const isLabelled = row.some((text) => isWord(text) && totalInLabel.test(text));
  if (at - first < 3 || (!isLabelled && (row.some(isWord) || missingCells(row, body.columns) === 0)))
    return false;
  return addsUp(body, first, at);
}

/** Each figure of row `at` is the sum of its column from row `first` on, over `divisor`. */
function addsUp({ columns }: Body, first: number, at: number, divisor = 1): boolean {
  let sums = 0;
  for (const { cells } of columns) {
    if (!isValue(cellText(cells, at))) continue;
    if (!decimalMarks.some((mark) => isSum(cells, first, at, mark, divisor))) return false;
    sums++;
  }
  return sums > 0;
}

function isSum(cells: StoredCells, first: number, at: number, mark: DecimalMark, divisor: number): boolean {
  const valueAt = (row: number): number => {
    const stored = cells.numbers?.[row] ?? NaN;
    return Number.isNaN(stored)
      ? parseNumber(cellText(cells, row), mark)
      : numberUnder(mark, stored, formOf(cells.codes[row]));
  };
  const stated = valueAt(at);
  let [sum, terms] = [0, 0];
  for (let row = first; row < at; row++) {
    const value = valueAt(row);
    if (value) [sum, terms] = [sum + value, terms + 1];
  }
  return terms > 1 && Math.abs(sum / divisor - stated) <= (divisor > 1 ? 1e-2 : 1e-4) * Math.abs(stated);
}

/** Sparse, and with no cell that its column would expect. */
function mayBeFootnote(row: Row, { columns }: Body): boolean {
  const cells = row.flatMap((text, at) => (text === '' ? [] : { text, column: columns[at] }));
  if (
    cells.length <= 2 &&
    cells.length < Math.max(2, columns.length) &&
    footnoteStart.test(cells[0]?.text ?? '')
  )
    return true;
  if (cells.length > columns.length / 2) return false;
  return cells.every(({ text, column }) => {
    if (column.holds === 'values') return isWord(text);
    return column.holds === 'categories' ? !recurs(column, text) && !isGap(text) : column.holds === 'other';
  });
}

function isFootnote(row: Row, { columns }: Body, followsGap: boolean, rowsLeft: number): boolean {
  const at = row.findIndex((text) => text !== '');
  if (at < 0) return false;
  const [text, { holds }] = [row[at], columns[at]];
  if (footnoteStart.test(text)) return true;
  if (holds === 'prose' || rowsLeft > LONGEST_UNMARKED) return false;
  const isMisfit =
    holds === 'values' ? followsGap || wordCount(text) > 1 : wordCount(text) >= (followsGap ? 3 : 5);
  return isMisfit || missingCells(row, columns) >= (followsGap ? 2 : 4);
}

/** Rows inside the table that are labelled as totals and do add up the rows since the last such row. */
export function findSubtotals(body: Body, first: number, end: number): number[] {
  const labelled = new Set<number>();
  for (const { cells } of body.columns.slice(0, LABEL_COLUMNS)) {
    const isLabel = cells.texts.map((text) => text.length < 60 && totalInLabel.test(text.trim()));
    if (!isLabel.includes(true)) continue;
    for (let row = first; row < end; row++) {
      if (isLabel[cells.codes[row]] && (!cells.numbers || Number.isNaN(cells.numbers[row])))
        labelled.add(row);
    }
  }
  const found: number[] = [];
  let since = first;
  for (const row of [...labelled].sort((a, b) => a - b)) {
    if (filledCount(body.rowAt(row)) > 1 && addsUp(body, since, row)) found.push(row);
    since = row + 1;
  }
  return found;
}
