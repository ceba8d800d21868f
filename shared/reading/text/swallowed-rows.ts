/**
 * A quotation mark that opens one cell and an inch mark that ends another, rows later, make a well-formed cell of all
 * that lies between. Its lines give it away: each is a whole row, with cells like those of the other rows.
 */

import { isValue } from '../finding/body';
import type { Separator } from '../../table/read-options';
import { delimiterOf } from './split-rows';

/** What a column holds in the file's first rows. */
export interface ColumnSample {
  holdsValues: boolean;
  /** Short cells only. */
  texts: Set<string>;
}

const SAMPLED_ROWS = 100;
const LONGEST_CATEGORY = 60;
/** So many separators, each where a row needs one, are no chance whatever the cells hold. */
const PROVING_SEPARATORS = 8;

export function sampleColumns(rows: readonly string[][], width: number): ColumnSample[] {
  const whole = rows.filter((row) => row.length === width).slice(1, SAMPLED_ROWS);
  return Array.from({ length: width }, (_, at) => {
    const texts = whole
      .map((row) => row[at])
      .filter((text) => text !== '' && text.length <= LONGEST_CATEGORY);
    return { holdsValues: texts.length > 0 && texts.slice(0, 5).every(isValue), texts: new Set(texts) };
  });
}

/**
 * Reads the cell at `opens` as the end of its row, whole rows, and the start of a last. Null unless each has a row's
 * width. Otherwise, of the cells that the quotes hid: how many are like their column's, and whether one reads as prose.
 * This runs on every message with a line break, and so makes no list.
 */
function judgeHidden(row: string[], opens: number, delimiter: string, columns: readonly ColumnSample[]) {
  const cell = row[opens];
  const judged = { rows: 0, fitting: 0, isProse: false };
  for (let start = 0, feed = 0; feed >= 0; start = feed + 1) {
    feed = cell.indexOf('\n', start);
    const end = feed < 0 ? cell.length : feed > start && cell[feed - 1] === '\r' ? feed - 1 : feed;
    if (end === start && start > 0 && feed >= 0) {
      judged.isProse = true;
      continue;
    }
    let place = start === 0 ? opens : 0;
    for (let from = start; from <= end; place++) {
      if (place === columns.length) return null;
      const found = cell.indexOf(delimiter, from);
      const to = found < 0 || found >= end ? end : found;
      // The first and the last cell hold the marks.
      if (from > 0 && to < cell.length) {
        const text = cell.slice(from, to);
        if (columns[place].holdsValues ? isValue(text) : columns[place].texts.has(text)) judged.fitting++;
        // In prose a comma ends a line or has a space after it.
        if (text === '' || text[0] === ' ') judged.isProse = true;
      }
      from = to + delimiter.length;
    }
    if (place + (feed < 0 ? row.length - opens - 1 : 0) !== columns.length) return null;
    judged.rows++;
  }
  return judged;
}

/** The rows that `row` really is, or null if it is one. */
export function unswallowed(
  row: string[],
  separator: Separator,
  columns: readonly ColumnSample[],
): string[][] | null {
  const opens = row.findIndex((cell) => cell.includes('\n'));
  if (opens < 0 || columns.length < 2 || opens >= columns.length) return null;
  const delimiter = delimiterOf(separator);
  const judged = judgeHidden(row, opens, delimiter, columns);
  if (!judged) return null;
  const separators = (judged.rows - 1) * (columns.length - 1);
  const hasProvingSeparators = separators >= PROVING_SEPARATORS && (separator === '\t' || !judged.isProse);
  if (judged.fitting < judged.rows - 1 && !hasProvingSeparators) return null;

  const lines = `"${row[opens]}"`.split(/\r?\n/).map((line) => line.split(delimiter));
  lines[0].unshift(...row.slice(0, opens));
  lines[lines.length - 1].push(...row.slice(opens + 1));
  return lines;
}
