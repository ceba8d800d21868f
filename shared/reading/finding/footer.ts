/** Totals and footnotes. A row is set aside only on evidence: a half-filled row at the end is usually one to label. */

import { isGap } from '../../table/gaps';
import type { SetAside } from '../../table/sheet';
import type { Grid } from '../grid';
import { wordCount } from '../guessing/word-count';
import { filledCount, isValue, isWord, missingCells, recurs, type Body, type Row } from './body';
import { allAddUp, tallySums, type Span } from './sums';
import { hasUsualCategory, isTotalOf, LONGEST_FOOTER, standsOut, totalInLabel, totalWords } from './totals';

const summaryWords =
  'average|avg|mean|median|count|min(?:imum)?|max(?:imum)?|sd|std\\.?(?: ?dev\\.?)?|mittelwert|durchschnitt|moyenne|promedio|overall';
const totalLabel = new RegExp(`^(?:${totalWords})(?: ?\\(.*\\))? ?[:：]?$`, 'iu');
const summaryLabel = new RegExp(`^(?:${summaryWords}) ?:?$`, 'iu');
const footnoteStart =
  /^(?:[*†‡©¹²³]|#\s|```|\(?\d+ rows?\b|(?:notes?|sources?|quelle|fuente|fonte|hinweis|anmerkung|nb|n\.b\.|legend|key|注|资料来源) ?[:：]|(?:generated|exported|printed|downloaded|created|last updated|data as of) ?(?:on|at|by|from|:|\d)|end of (?:report|file|data)|copyright\b|page \d+ of)/i;

/** More sparse rows than this, with no "Note:" or the like before them, are rows to label. */
const LONGEST_UNMARKED = 6;
const MOST_LINES_UNDER_TOTAL = 10;

export type Reasons = Map<number, SetAside['reason']>;

/** Rows at the end of the table that `span` holds. */
export function findFooter(grid: Grid, body: Body, span: Span): Reasons {
  const total = provenTotal(body, span);
  const reasons = wordedFooter(grid, body, { ...span, end: total ?? span.end });
  for (let at = total ?? span.end; at < span.end; at++)
    reasons.set(at, body.rowAt(at).some(isValue) ? 'total' : 'footnote');
  return reasons;
}

/** A total ends its table. Under it may stand lines of its own shape, such as tax, and footnotes; but no ordinary row. */
function provenTotal(body: Body, span: Span): number | undefined {
  const { columns, rowAt } = body;
  const under: Row[] = [];
  let highest: number | undefined;
  for (let at = span.end - 1; at > span.start && under.length <= MOST_LINES_UNDER_TOTAL; at--) {
    const row = rowAt(at);
    const isLineOfIt = (line: Row) => filledCount(line) <= filledCount(row);
    if (under.every(isLineOfIt) && isTotalOf(body, at, { ...span, end: at })) highest = at;
    if (hasUsualCategory(row, columns) || span.without?.has(at)) break;
    under.push(row);
  }
  return highest;
}

/** Totals, averages and footnotes that go by their words and their blanks. */
function wordedFooter(grid: Grid, body: Body, span: Span): Reasons {
  const mayBeFooter = (row: Row) => summaryIn(row, body) || mayBeFootnote(row, body);
  let start = span.end;
  while (start - 1 > span.start && span.end - start < LONGEST_FOOTER && mayBeFooter(body.rowAt(start - 1)))
    start--;

  const reasons: Reasons = new Map();
  let followsGap = false;
  for (let at = start; at < span.end; at++) {
    const row = body.rowAt(at);
    followsGap ||= grid.rowNumbers[at] > grid.rowNumbers[at - 1] + 1;
    const summary = summaryIn(row, body);
    const isApart = followsGap || reasons.size > 0;
    const isMean = () => allAddUp(tallySums(body, at, { ...span, end: at }, 'mean'));
    // Below rows that are just as sparse, a sentence is one more row to label, however it starts.
    const isSetOff = followsGap || row[0] === '```' || filledCount(row) < filledCount(body.rowAt(at - 1));
    if (summary === 'sure' || (summary === 'maybe' && (isApart || isMean()))) reasons.set(at, 'total');
    else if (reasons.size > 0 || (!summary && isSetOff && isFootnote(row, body, followsGap, span.end - at)))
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
  const isOdd = standsOut(row, columns);
  const isLabel = ({ text, column }: (typeof words)[number]) =>
    summaryLabel.test(text) || (isOdd && column.holds !== 'prose' && totalInLabel.test(text));
  if (!words.every(isLabel)) return undefined;
  return isOdd ? 'sure' : 'maybe';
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
