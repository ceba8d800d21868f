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

/** Of the cells that the quotes hid: how many are like their column's, and whether one reads as prose. */
function judgeHidden(lines: readonly string[][], opens: number, columns: readonly ColumnSample[]) {
  let [fitting, isProse] = [0, false];
  const last = lines.length - 1;
  for (let at = 0; at <= last; at++) {
    const line = lines[at];
    // The first and the last cell hold the marks.
    for (let place = at === 0 ? 1 : 0; place < line.length - (at === last ? 1 : 0); place++) {
      const [text, column] = [line[place], columns.at(at === 0 ? opens + place : place)];
      if (column?.holdsValues ? isValue(text) : column?.texts.has(text)) fitting++;
      // In prose a comma ends a line or has a space after it.
      if (text === '' || text[0] === ' ') isProse = true;
    }
  }
  return { fitting, isProse };
}

/** The rows that `row` really is, or null if it is one. */
export function unswallowed(
  row: string[],
  separator: Separator,
  columns: readonly ColumnSample[],
): string[][] | null {
  const opens = row.findIndex((cell) => cell.includes('\n'));
  if (opens < 0 || columns.length < 2) return null;
  const delimiter = delimiterOf(separator);
  // Most cells with line breaks are a message's own, and end here.
  const cell = row[opens];
  const firstLine = cell.slice(0, cell.indexOf('\n'));
  if (opens + firstLine.split(delimiter).length !== columns.length) return null;

  const lines = `"${cell}"`.split(/\r?\n/).map((line) => line.split(delimiter));
  const { fitting, isProse } = judgeHidden(lines, opens, columns);
  lines[0].unshift(...row.slice(0, opens));
  lines[lines.length - 1].push(...row.slice(opens + 1));
  const filled = lines.filter((line) => line.length > 1 || line[0] !== '');
  if (filled.some((line) => line.length !== columns.length)) return null;

  const separators = (filled.length - 1) * (columns.length - 1);
  const hasProvingSeparators = separators >= PROVING_SEPARATORS && (separator === '\t' || !isProse);
  return fitting >= filled.length - 1 || hasProvingSeparators ? lines : null;
}
