/** Further tables under the first, such as a summary. It takes a blank row, a header and rows that do not fit. */

import { spellingKey } from '../../table/spellings';
import type { Grid } from '../grid';
import { filledCount, isValue, isWord, missingCells, recurs, type Body, type Row } from './body';
import { readsAsHeader } from './header';

const FEWEST_ROWS_ABOVE = 3;
const MOST_TITLES = 2;
const CHECKED_ROWS = 5;
/** Counted from the end. A double-spaced sheet has a block for each row. */
const MOST_BLOCKS = 50;

/** Rows from `start` to before `end`, with no blank row among them. */
interface Block {
  start: number;
  end: number;
}

/** `header` is the first table's, and `first` its first row. */
export function findOtherTables({ rowNumbers }: Grid, body: Body, header: Row, first: number): Block[] {
  const blocks: Block[] = [];
  let end = rowNumbers.length;
  for (let start = end - 1; start >= first + FEWEST_ROWS_ABOVE && blocks.length < MOST_BLOCKS; start--) {
    if (rowNumbers[start] === rowNumbers[start - 1] + 1) continue;
    blocks.push({ start, end });
    end = start;
  }
  return blocks.filter((block) => isOtherTable(block, body, header));
}

function isOtherTable({ start, end }: Block, body: Body, header: Row): boolean {
  const length = Math.min(end - start, MOST_TITLES + 1 + CHECKED_ROWS);
  const rows = Array.from({ length }, (_, at) => body.rowAt(start + at));
  const top = rows.findIndex((row) => filledCount(row) > 1);
  if (top < 0 || top > MOST_TITLES) return false;
  const [names, ...below] = rows.slice(top);
  const isOwnHeader = names.every((name, at) => spellingKey(name) === spellingKey(header[at] ?? ''));
  return (
    !isOwnHeader &&
    readsAsHeader(names, body) &&
    below.some((row) => row.some((text, at) => names[at] !== '' && isValue(text))) &&
    below.every((row) => isMisfit(row, body))
  );
}

/** One missing cell is not enough: that may be a label still to be given. */
const isMisfit = (row: Row, { columns }: Body): boolean =>
  missingCells(row, columns) >= 2 ||
  columns.some((column, at) =>
    column.holds === 'values'
      ? isWord(row[at])
      : column.holds === 'categories' && isValue(row[at]) && !recurs(column, row[at]),
  );
