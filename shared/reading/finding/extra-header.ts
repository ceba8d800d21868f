import { isGap } from '../../table/gaps';
import { spellingKey } from '../../table/spellings';
import type { Grid } from '../grid';
import { wordCount } from '../guessing/word-count';
import { filledCount, isValue, recurs, type Body, type Row } from './body';
import { listsAnswers } from './survey-answers';

const MOST_EXTRA_ROWS = 4;

/** Rows right under the header that belong to it: a survey's question wording, or units. */
export function extraHeaderRows(grid: Grid, body: Body, header: number): number[] {
  const last = Math.min(header + MOST_EXTRA_ROWS, grid.rowNumbers.length - 2);
  const below = Array.from({ length: Math.max(0, last - header) }, (_, at) => body.rowAt(header + 1 + at));
  // Qualtrics and SurveyMonkey each end their header with a row of their own.
  const marked = below.findIndex(
    (row, at) =>
      (at === 0 && listsAnswers(body.rowAt(header), row, body)) ||
      row.some((text) => /^\{"ImportId"|^Open-Ended Response$/.test(text)) ||
      row.filter((text) => text === 'Response').length > 1,
  );
  const firstData = below.findIndex(
    (row, at) => at > marked && !isExtraHeader(row, body.rowAt(header), body),
  );
  return below.slice(0, firstData < 0 ? undefined : firstData).map((_, at) => header + 1 + at);
}

function isExtraHeader(row: Row, header: Row, { columns }: Body): boolean {
  if (row.every((text) => /^:?-{3,}:?$|^={3,}$|^$/.test(text)) && filledCount(row) > 1) return true;
  const cells = row.flatMap((text, at) =>
    isGap(text) ? [] : { text, column: columns[at], name: header[at] },
  );
  // A dash stands for "no unit".
  if (cells.length === 0) return row.every((text) => /^[-–—]?$/.test(text)) && row.includes('');
  const overValues = cells.filter(({ column }) => column.holds === 'values');
  const overCategories = cells.filter(({ column }) => column.holds === 'categories');
  if (
    overValues.some(({ text }) => isValue(text)) ||
    overCategories.some(
      ({ column, text, name }) => recurs(column, text) && spellingKey(text) !== spellingKey(name),
    )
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
