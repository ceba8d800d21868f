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

/** The rows that `row` really is. */
export function unswallowed(
  row: string[],
  separator: Separator,
  columns: readonly ColumnSample[],
): string[][] {
  const opens = row.findIndex((cell) => cell.includes('\n'));
  if (opens < 0 || columns.length < 2) return [row];
  const delimiter = delimiterOf(separator);
  // Most cells with line breaks are a message's own, and end here.
  const firstLine = row[opens].slice(0, row[opens].indexOf('\n'));
  if (opens + firstLine.split(delimiter).length !== columns.length) return [row];
  const lines = `"${row[opens]}"`.split(/\r?\n/).map((line) => line.split(delimiter));
  const last = lines.length - 1;
  // The cells that the quotes hid, without the two that hold the marks.
  const hidden = lines.flatMap((line, at) => {
    const cells = line.map((text, column) => ({ text, column: columns[at === 0 ? opens + column : column] }));
    return cells.slice(at === 0 ? 1 : 0, at === last ? -1 : undefined);
  });
  lines[0].unshift(...row.slice(0, opens));
  lines[last].push(...row.slice(opens + 1));
  const filled = lines.filter((line) => line.length > 1 || line[0] !== '');
  if (filled.some((line) => line.length !== columns.length)) return [row];

  const fitting = hidden.filter(({ text, column }) =>
    column.holdsValues ? isValue(text) : column.texts.has(text),
  );
  const separators = (filled.length - 1) * (columns.length - 1);
  // In prose a comma ends a line or has a space after it.
  const isProse = separator !== '\t' && hidden.some(({ text }) => text === '' || text.startsWith(' '));
  const isProven = fitting.length >= filled.length - 1 || (separators >= PROVING_SEPARATORS && !isProse);
  return isProven ? lines : [row];
}
