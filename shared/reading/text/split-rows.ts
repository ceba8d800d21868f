/** Text into rows of cells, by papaparse. */

import Papa from 'papaparse';
import type { Separator } from '../../table/read-options';

interface Split {
  rows: string[][];
  /** The start of a row whose quotes are still open. */
  rest: string;
  /** Cells that open with a quote and have another in their midst: the row, and where in the text the cell starts. */
  strayQuotes: { row: number; at: number }[];
}

/** A noncharacter, which no text holds. */
const NO_SEPARATOR = '\uffff';
export const delimiterOf = (separator: Separator): string =>
  separator === 'none' ? NO_SEPARATOR : separator;

/** papaparse's fast mode is its quicker one only for cells that are shorter than this on average. */
const SHORT_CELL_BYTES = 8;

/** `text` ends with \n. The core parser is used since it can leave an unfinished row for the next stretch. */
export function splitRows(text: string, separator: Separator, cellBytes = 0): Split {
  const fastMode = cellBytes < SHORT_CELL_BYTES && !text.includes('"');
  const parser = new Papa.Parser({ delimiter: delimiterOf(separator), newline: '\n', fastMode });
  const { data: rows, errors, meta }: Papa.ParseResult<string[]> = parser.parse(text, 0, true);
  if (text.includes('\r')) {
    for (const row of rows)
      if (row[row.length - 1].endsWith('\r')) row[row.length - 1] = row[row.length - 1].slice(0, -1);
  }
  const strayQuotes = errors.map(({ row = 0, index = 1 }) => ({ row, at: index - 1 }));
  return { rows, rest: text.slice(meta.cursor), strayQuotes };
}
