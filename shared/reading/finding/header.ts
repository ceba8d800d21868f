/** Which row names the columns. Rows are indexes into the grid. */

import { isGap } from '../../table/gaps';
import type { Grid } from '../grid';
import { wordCount } from '../guessing/word-count';
import { filledCount, isValue, isWord, recurs, type Body, type BodyColumn, type Row } from './body';
import { sharesMostNames } from './joined-parts';
import { listsAnswers } from './survey-answers';

const SEARCHED_ROWS = 60;

/** The table's first row, and whether that is a header or already data. */
export function findTop(grid: Grid, body: Body): { top: number; isHeader: boolean } {
  const lines = topLines(grid, body);
  const width = body.columns.filter(isUsual).length;
  for (let at = 0; at < lines.length - 1; at++) {
    const { row, covered } = lines[at];
    if (filledCount(row) > 1 && lines[at + 1].row[0] === '' && listsAnswers(row, lines[at + 1].row, body))
      return { top: at, isHeader: true };
    const isTitle = covered < width / 3 || (filledCount(row) === 1 && width > 1);
    // As above a column of row names.
    const lacksOnlyCorner =
      row[0] === '' && covered === width - 1 && !hasWordsOverValues(lines[at + 1].row, body);
    if (isTitle && !lacksOnlyCorner) continue;
    const better = lacksOnlyCorner ? -1 : laterHeader(lines, at, width, body);
    if (better < 0) return { top: at, isHeader: !isFirstRecord(row, body) };
    at = better - 1;
  }
  return { top: 0, isHeader: true };
}

interface Line {
  row: Row;
  /** How many it fills of the columns that most rows fill. */
  covered: number;
  followsGap: boolean;
}

const isUsual = ({ filled }: BodyColumn): boolean => filled >= 0.5;

function topLines({ rowNumbers }: Grid, { columns, rowAt }: Body): Line[] {
  return Array.from({ length: Math.min(SEARCHED_ROWS, rowNumbers.length) }, (_, at) => {
    const row = rowAt(at);
    const covered = row.filter((text, column) => text !== '' && isUsual(columns[column])).length;
    return { row, covered, followsGap: rowNumbers[at] > rowNumbers[at - 1] + 1 };
  });
}

/** A better header than line `at`, before the data begins; or -1. */
function laterHeader(lines: Line[], at: number, width: number, body: Body): number {
  for (let later = at + 1; later < lines.length - 1 && !isData(lines[later].row, body); later++) {
    const { row, covered } = lines[later];
    if (sharesMostNames(row, lines[at].row) && later > at + 1) break;
    if (covered < Math.max(lines[at].covered, width - 1) || !readsAsHeader(row, body)) continue;
    if (outdoes(lines[later], lines[at], later === at + 1, body)) return later;
  }
  return -1;
}

function outdoes(lower: Line, upper: Line, isNext: boolean, body: Body): boolean {
  const has = (content: string) => body.columns.some(({ holds }) => holds === content);
  const isBrief = lower.row.every((text) => wordCount(text) <= 3);
  const isOverValues = hasWordsOverValues(lower.row, body);

  // Group names above the header, or a title of several cells.
  if (lower.covered > upper.covered) {
    const isSurelyHeader =
      isOverValues || has('categories') || lower.followsGap || 2 * upper.covered <= lower.covered;
    return isSurelyHeader && !completes(upper.row, lower.row);
  }
  const [first] = upper.row.filter((text) => text !== '');
  // A title above a lone column of messages.
  if (filledCount(upper.row) === 1 && has('prose') && isBrief && (isNext || lower.followsGap)) {
    if (filledCount(lower.row) > 1 || (isNext && lower.followsGap && wordCount(first) > 1)) return true;
  }
  // Comments and lines of "name: value", which may be as wide as a narrow table.
  const isRemark = /^(?:#|\/\/) ?\S.* |:$/.test(first) || upper.row.some(isValue);
  if (isRemark) return isOverValues || (lower.followsGap && isBrief);
  return lower.followsGap && (isOverValues || (has('categories') && isBrief));
}

/** Survey tools split a header over two rows, each with blanks that the other fills. */
const completes = (upper: Row, lower: Row): boolean =>
  upper.some((text, at) => text !== '' && lower[at] === '');

/** Words that stand nowhere else in their columns. */
export function readsAsHeader(row: Row, { columns }: Body): boolean {
  const cells = row.flatMap((text, at) => (text === '' ? [] : { text, column: columns[at] }));
  const isName = ({ text, column }: (typeof cells)[number]) =>
    isWord(text) && !(column.holds === 'categories' && recurs(column, text));
  const overValues = cells.filter(({ column }) => column.holds === 'values');
  return (
    cells.filter(isName).length >= 0.8 * cells.length &&
    overValues.filter(isName).length >= 0.8 * overValues.length
  );
}

const hasWordsOverValues = (row: Row, { columns }: Body): boolean =>
  row.some((text, at) => columns[at].holds === 'values' && isWord(text));

/** Fills most of the table, and each column of values or categories with its like. */
function isData(row: Row, { columns }: Body): boolean {
  const telling = columns.flatMap((column, at) =>
    column.filled >= 0.5 && (column.holds === 'values' || column.holds === 'categories')
      ? { column, text: row[at] }
      : [],
  );
  const fitting = telling.filter(({ column, text }) =>
    column.holds === 'values' ? isValue(text) : text !== '' && recurs(column, text),
  );
  return fitting.length > 0.6 * telling.length;
}

/** A file without a header. Years or a count from 0 or 1 across the top are names, although they are numbers. */
function isFirstRecord(row: Row, { columns }: Body): boolean {
  const cellsOver = (holds: string) =>
    row.flatMap((text, at) =>
      columns[at].holds === holds && !isGap(text) ? { text, column: columns[at] } : [],
    );
  const [values, categories] = [cellsOver('values'), cellsOver('categories')];
  if (values.some(({ text }) => !isValue(text))) return false;
  const recurring = categories.filter(({ column, text }) => recurs(column, text)).length;
  if (categories.length > 0 && recurring <= categories.length / 2) return false;
  if (values.length === 0)
    return recurring >= 2 || (recurring === 1 && cellsOver('prose').some(({ text }) => wordCount(text) >= 4));
  if (recurring > 0) return true;
  const figures = values.map(({ text }) => Number(text));
  const step = figures[1] - figures[0];
  const isSeries =
    step !== 0 &&
    figures.every((figure, at) => Number.isInteger(figure) && figure === figures[0] + at * step);
  const areDates = figures.length > 2 && values.every(({ text }) => /\d[-/.]\d+[-/.]\d|\p{L}/u.test(text));
  const isNamed = cellsOver('other').length > 0 && values.every(({ text }) => /^(?:19|20)\d\d$/.test(text));
  return !isSeries && !areDates && !isNamed;
}
