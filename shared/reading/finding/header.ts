/** Which row names the columns. Rows are indexes into the grid. */

import { isGap } from '../../table/gaps';
import type { Grid } from '../grid';
import { wordCount } from '../guessing/word-count';
import { filledCount, isValue, isWord, recurs, type Body, type Row } from './body';

const SEARCHED_ROWS = 60;
const MOST_EXTRA_ROWS = 4;

/** The table's first row, and whether that is a header or already data. */
export function findTop(grid: Grid, body: Body): { top: number; isHeader: boolean } {
  const { rowNumbers } = grid;
  const rows: Row[] = [];
  const rowAt = (at: number): Row => (rows[at] ??= body.rowAt(at));
  const searched = Math.min(SEARCHED_ROWS, rowNumbers.length - 1);
  const usual = body.columns.map(({ filled }) => filled >= 0.5);
  const width = usual.filter(Boolean).length;
  const covered = (at: number) => rowAt(at).filter((text, column) => text !== '' && usual[column]).length;
  /** As above a column of row names. */
  const lacksOnlyCorner = (at: number) =>
    rowAt(at)[0] === '' && covered(at) === width - 1 && !hasWordsOverValues(rowAt(at + 1), body);

  /** A later row is the header instead if only lines of title, or of "name: value", stand above it. */
  const givesWayTo = (at: number, later: number): boolean => {
    if (!readsAsHeader(rowAt(later), body) || covered(later) < Math.max(covered(at), width - 1)) return false;
    if (covered(later) > covered(at)) return !completes(rowAt(at), rowAt(later)) && !lacksOnlyCorner(at);
    const [first] = rowAt(at).filter((text) => text !== '');
    const isRemark = /^(?:#|\/\/) ?\S.* |:$/.test(first) || rowAt(at).some(isValue);
    const followsGap = rowNumbers[later] > rowNumbers[later - 1] + 1;
    const isPlainHeader =
      hasWordsOverValues(rowAt(later), body) || (followsGap && namesCategories(rowAt(later), body));
    return isRemark ? followsGap || isPlainHeader : followsGap && isPlainHeader;
  };

  for (let at = 0; at < searched; at++) {
    const isTitle = covered(at) < width / 3 || (filledCount(rowAt(at)) === 1 && width > 1);
    if (isTitle && !lacksOnlyCorner(at)) continue;
    let later = at + 1;
    while (later < searched && !givesWayTo(at, later) && !isData(rowAt(later), body)) later++;
    if (later < searched && givesWayTo(at, later)) at = later - 1;
    else return { top: at, isHeader: !isFirstRecord(rowAt(at), body) };
  }
  return { top: 0, isHeader: true };
}

/** Survey tools split a header over two rows, each with blanks that the other fills. */
const completes = (upper: Row, lower: Row): boolean =>
  upper.some((text, at) => text !== '' && lower[at] === '');

/** Words that stand nowhere else in their columns. */
function readsAsHeader(row: Row, { columns }: Body): boolean {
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

const namesCategories = (row: Row, { columns }: Body): boolean =>
  columns.some(({ holds }) => holds === 'categories') && row.every((text) => wordCount(text) <= 3);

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

/** Rows right under the header that belong to it: a survey's question wording, or units. */
export function extraHeaderRows(grid: Grid, body: Body, header: number): number[] {
  const last = Math.min(header + MOST_EXTRA_ROWS, grid.rowNumbers.length - 2);
  const below = Array.from({ length: Math.max(0, last - header) }, (_, at) => body.rowAt(header + 1 + at));
  // Qualtrics ends its header with a row of these.
  const marked = below.findIndex((row) => row.some((text) => text.startsWith('{"ImportId"')));
  const firstData = below.findIndex((row, at) => at > marked && !isExtraHeader(row, body));
  return below.slice(0, firstData < 0 ? undefined : firstData).map((_, at) => header + 1 + at);
}

function isExtraHeader(row: Row, { columns }: Body): boolean {
  if (row.every((text) => /^:?-{3,}:?$|^={3,}$|^$/.test(text)) && filledCount(row) > 1) return true;
  const cells = row.flatMap((text, at) => (isGap(text) ? [] : { text, column: columns[at] }));
  // A dash stands for "no unit".
  if (cells.length === 0) return row.every((text) => /^[-–—]?$/.test(text)) && row.includes('');
  const overValues = cells.filter(({ column }) => column.holds === 'values');
  const overCategories = cells.filter(({ column }) => column.holds === 'categories');
  if (
    overValues.some(({ text }) => isValue(text)) ||
    overCategories.some(({ column, text }) => recurs(column, text))
  )
    return false;
  const isQuestion = ({ text }: { text: string }) => /[?？]$/.test(text);
  if (overValues.length === 0)
    return overCategories.filter(isQuestion).length >= Math.max(1, overCategories.length / 2);
  if (overValues.length > 1) return true;
  // One word among numbers may be a slip in a real row, unless it is a question, or a unit with nothing beside it.
  const [{ text }] = overValues;
  const isUnit = /^[([].*[)\]]$/.test(text) || (cells.length === 1 && columns.length > 1 && !/\d/.test(text));
  return isUnit || isQuestion(overValues[0]) || wordCount(text) >= 5 || overCategories.some(isQuestion);
}
