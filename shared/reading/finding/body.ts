/** What a grid's ordinary rows look like, from a sample. A header, a total or a footnote is a row that differs from them. */

import { cellText, type Cells } from '../../table/cells';
import { dateOrders, parseDate } from '../../table/dates';
import { isGap } from '../../table/gaps';
import { decimalMarks, parseNumber } from '../../table/numbers';
import { spellingKey, trimmed } from '../../table/spellings';
import type { Grid } from '../grid';
import { wordCount } from '../guessing/word-count';

export interface BodyColumn {
  position: number;
  cells: Cells;
  /** Share of the rows that fill it, away from the top and bottom. */
  filled: number;
  /** Numbers or dates; a few recurring words; sentences; or none of these. */
  holds: 'values' | 'categories' | 'prose' | 'other';
  /** Sampled rows with each spelling key. */
  counts: ReadonlyMap<string, number>;
}

/** A row's cells without outer spaces, parallel to the body's columns. */
export type Row = string[];

export interface Body {
  columns: BodyColumn[];
  rowAt: (row: number) => Row;
}

/** A number or date in any convention. */
export const isValue = (text: string): boolean =>
  /^-?\d+(?:[.,]\d+)?$/.test(text) ||
  decimalMarks.some((mark) => !Number.isNaN(parseNumber(text, mark))) ||
  dateOrders.some((order) => !Number.isNaN(parseDate(text, order)));

/** Neither a value nor a gap. */
export const isWord = (text: string): boolean => !isValue(text) && !isGap(text);

export const filledCount = (row: Row): number => row.reduce((sum, text) => sum + (text === '' ? 0 : 1), 0);

/** How many it lacks of the cells that nearly all rows have. */
export const missingCells = (row: Row, columns: Body['columns']): number =>
  columns.filter(({ filled }, at) => filled >= 0.85 && row[at] === '').length;

export const recurs = ({ counts }: BodyColumn, text: string): boolean =>
  (counts.get(spellingKey(text)) ?? 0) > 1;

const SHORT_TABLE = 20;
const SAMPLE_ROWS = 200;
const SAMPLE_CELLS = 40_000;

/** The sample comes from the rows from `start` to before `end`. */
export function bodyOf(grid: Grid, { start = 0, end = grid.rowNumbers.length } = {}): Body {
  const present = grid.columns.flatMap((cells, position) => (cells ? { cells, position } : []));
  const rowAt = (row: number): Row => present.map(({ cells }) => trimmed(cellText(cells, row)));
  const rows = end - start;
  const size = Math.min(rows, SAMPLE_ROWS, Math.max(20, Math.floor(SAMPLE_CELLS / present.length)));
  const all = Array.from({ length: size }, (_, at) => rowAt(start + Math.floor((at * rows) / size)));
  // In a short table, lines of title and footnote could outnumber the rows.
  const full = all.filter((row) => filledCount(row) > 1);
  const sample = full.length >= Math.max(3, all.length / 3) && rows < SHORT_TABLE ? full : all;
  const margin = Math.floor(sample.length / 5);
  const middle = sample.slice(margin, sample.length - margin);

  const columns = present.map((column, at): BodyColumn => {
    const texts = sample.map((row) => row[at]).filter((text) => text !== '');
    const counts = new Map<string, number>();
    for (const key of texts.map(spellingKey)) counts.set(key, (counts.get(key) ?? 0) + 1);
    const filled = middle.filter((row) => row[at] !== '').length / middle.length;
    // The first may be the header.
    return { ...column, filled, holds: contentOf(texts.slice(1), counts), counts };
  });
  return { columns, rowAt };
}

function contentOf(texts: string[], counts: ReadonlyMap<string, number>): BodyColumn['holds'] {
  const notValues = new Set([...new Set(texts)].filter((text) => !isValue(text)));
  const others = texts.filter((text) => notValues.has(text));
  const values = texts.length - others.length;
  const words = others.filter((text) => !isGap(text));
  if (values > words.length) return 'values';
  const recurring = [...counts.values()].reduce((sum, count) => sum + (count > 1 ? count : 0), 0);
  if (words.length > 0 && recurring >= 0.7 * texts.length) return 'categories';
  return words.reduce((sum, text) => sum + wordCount(text), 0) >= 3 * Math.max(1, words.length)
    ? 'prose'
    : 'other';
}
