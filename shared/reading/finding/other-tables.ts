/** Tables above and under the main one, such as a summary. It takes a blank row, a header and rows that do not fit. */

import type { Grid } from '../grid';
import { bodyOf, filledCount, isValue, isWord, missingCells, recurs, type Body, type Row } from './body';
import { readsAsHeader } from './header';
import { sharesMostNames } from './joined-parts';
import { partOfGrid, rangeAround, type Range } from './range';

const FEWEST_ROWS_ABOVE = 3;
const MOST_TITLES = 2;
const CHECKED_ROWS = 5;
/** A double-spaced sheet has a block for each row. */
const MOST_BLOCKS = 50;
/** Fewer rows say too little about what a table's columns hold. */
const TELLING_ROWS = 8;

/** Rows from `start` to before `end`, with no blank row among them. */
export interface Block {
  start: number;
  end: number;
}

function blocksOf({ rowNumbers }: Grid): Block[] {
  const blocks: Block[] = [];
  let start = 0;
  for (let end = 1; end <= rowNumbers.length; end++) {
    if (rowNumbers[end] === rowNumbers[end - 1] + 1) continue;
    blocks.push({ start, end });
    start = end;
  }
  return blocks;
}

const lengthOf = ({ start, end }: Block): number => end - start;
const longestOf = (blocks: Block[]): Block => blocks.reduce((a, b) => (lengthOf(b) > lengthOf(a) ? b : a));

/** A block's first row of several cells, and a few rows under it. */
function openingOf({ start, end }: Block, { rowAt }: Body): { names: Row; below: Row[] } | undefined {
  const length = Math.min(end - start, MOST_TITLES + 1 + CHECKED_ROWS);
  const rows = Array.from({ length }, (_, at) => rowAt(start + at));
  const top = rows.findIndex((row) => filledCount(row) > 1);
  return top < 0 || top > MOST_TITLES ? undefined : { names: rows[top], below: rows.slice(top + 1) };
}

/** The main table is the longest block. Lines of title or of "name: value" above it are left for `findTop`. */
export function withoutTablesAbove(grid: Grid): { grid: Grid; others: Range[] } {
  const blocks = blocksOf(grid);
  const main = blocks.length > 1 ? longestOf(blocks) : undefined;
  if (!main || main.start === 0 || lengthOf(main) < TELLING_ROWS) return { grid, others: [] };
  const body = bodyOf(grid, main);
  const header = openingOf(main, body)?.names;
  const above = blocks.filter(({ end }) => end <= main.start);
  const isHeader = header && readsAsHeader(header, body) && missingCells(header, body.columns) <= 1;
  if (!isHeader || above.length > MOST_BLOCKS) return { grid, others: [] };

  const isTable = (block: Block) => lengthOf(block) >= FEWEST_ROWS_ABOVE && isOtherTable(block, body, header);
  const tables = above.filter((block) => isTable(block) && !isListOfDetails(block, body));
  const goesOn = above.some((block) => !isTable(block) && lengthOf(block) >= TELLING_ROWS);
  if (tables.length === 0 || goesOn) return { grid, others: [] };
  return {
    grid: partOfGrid(grid, () => true, tables[tables.length - 1].end),
    others: tables.map(({ start, end }) => rangeAround(grid, start, end)),
  };
}

const isListOfDetails = ({ start }: Block, { rowAt }: Body): boolean => /:$/.test(rowAt(start)[0]);

/** `header` is the main table's, and `first` its first row. */
export function findTablesUnder(grid: Grid, whole: Body, header: Row, first: number): Block[] {
  const blocks = blocksOf(grid);
  const main = blocks.find(({ end }) => end > first);
  const under = blocks.filter(({ start }) => start >= first + FEWEST_ROWS_ABOVE).slice(-MOST_BLOCKS);
  if (!main || under.length === 0) return [];
  const body = lengthOf(main) >= TELLING_ROWS ? bodyOf(grid, main) : whole;
  return under.filter((block) => isOtherTable(block, body, header));
}

function isOtherTable(block: Block, body: Body, header: Row): boolean {
  const opening = openingOf(block, body);
  if (!opening) return false;
  const { names, below } = opening;
  if (sharesMostNames(names, header)) return isSummaryByCategory(names, below, header, body);
  return (
    readsAsHeader(names, body) &&
    below.some((row) => row.some((text, at) => names[at] !== '' && isValue(text))) &&
    below.every((row) => isMisfit(row, body))
  );
}

/** Means by group have the table's own names, as a file that was joined to it has, but one row for each category. */
function isSummaryByCategory(names: Row, below: Row[], header: Row, { columns }: Body): boolean {
  const at = names.findIndex((name) => name !== '');
  const column = columns[header.indexOf(names[at])];
  const keys = below.map((row) => row[at]);
  return (
    column?.holds === 'categories' &&
    keys.length > 1 &&
    new Set(keys).size === keys.length &&
    below.every((row) => isMisfit(row, { columns }) && !row.slice(at + 1).some(isWord))
  );
}

/** One missing cell is not enough: that may be a label still to be given. */
const isMisfit = (row: Row, { columns }: Pick<Body, 'columns'>): boolean =>
  missingCells(row, columns) >= 2 ||
  columns.some((column, at) =>
    column.holds === 'values'
      ? isWord(row[at])
      : column.holds === 'categories' && isValue(row[at]) && !recurs(column, row[at]),
  );
