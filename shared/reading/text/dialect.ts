/** How a text file separates its cells, judged from its first rows. */

import { parseNumber } from '../../table/numbers';
import { separators, type Separator } from '../../table/read-options';
import { splitRows } from './split-rows';
import { sampleColumns, type ColumnSample } from './swallowed-rows';

export interface Dialect {
  separator: Separator;
  /** Cells in most rows. */
  width: number;
  /** R writes row names without a header cell above them, so that its header is one short. */
  lacksCorner: boolean;
  columns: ColumnSample[];
}

/** Of equally good separators the first wins: a comma is the likeliest to stand inside a cell. */
const candidates: Separator[] = ['\t', ';', '|', ',', '; ', ', '];

/** Excel's first line "sep=;". Excel neither shows nor counts it. */
export function separatorLine(line: string): Separator | undefined {
  const named = /^"?sep=(.)"?[,;\t]*\s*$/i.exec(line)?.[1];
  return separators.find((separator) => separator === named);
}

export function dialectOf(sample: string, given: Separator | undefined): Dialect & { sampleRows: number } {
  const trials = (given ? [given] : candidates.filter((sign) => sample.includes(sign))).map((sign) =>
    trial(sample, sign),
  );
  const best = trials.reduce((a, b) => (b.score > a.score ? b : a), trials[0]);
  const { separator, width, rows } = given || best?.score > 0 ? best : trial(sample, 'none');
  const columns = sampleColumns(rows, width);
  return { separator, width, lacksCorner: lacksCorner(rows, width), columns, sampleRows: rows.length };
}

function trial(sample: string, separator: Separator) {
  const split = splitRows(sample, separator);
  const rows = split.rows.filter((row) => row.length > 1 || row[0].trim() !== '');
  const widths = new Map<number, number>();
  for (const { length } of rows) widths.set(length, (widths.get(length) ?? 0) + 1);
  const wide = [...widths].filter(([width]) => width > 1).sort((a, b) => b[1] - a[1] || b[0] - a[0]);
  const [width, regular] = wide[0] ?? [1, 0];
  const divided = rows.length - (widths.get(1) ?? 0);

  // Quotes that did not enclose their cell show that this is not what stands between the cells.
  const loose =
    rows.filter((row) => row.some((cell) => /^ "/.test(cell))).length + (split.rest === '' ? 0 : 1);
  const faults = new Set(split.strayQuotes.map(({ row }) => row)).size + loose;
  const isTable = rows[0]?.length > 1 || (regular >= 2 && isTableUnderTitle(rows, separator, width));
  const score = isTable ? Math.max(0.5, regular + divided - faults) / rows.length : 0;
  return { separator, width, rows, score };
}

/** Where the first line has no separator, the others are a table under a title, or one column of "1,5" or sentences. */
function isTableUnderTitle(rows: string[][], separator: Separator, width: number): boolean {
  const body = rows.slice(rows.findIndex((row) => row.length === width));
  while (body[body.length - 1].length === 1) body.pop();
  const divided = body.filter((row) => row.length > 1).length;
  if (divided < 0.7 * body.length || divided < rows.length / 4) return false;
  if (separator.trim() !== ',') return true;
  const line = body[0].join(separator);
  const isNumber = !Number.isNaN(parseNumber(line, ',')) || !Number.isNaN(parseNumber(line, '.'));
  const regular = body.filter((row) => row.length === width).length;
  const readsAsProse = separator === ', ' || body[0].slice(1).every((cell) => cell.startsWith(' '));
  return !isNumber && (!readsAsProse || regular >= 0.9 * body.length);
}

function lacksCorner([header, ...body]: string[][], width: number): boolean {
  if (header?.length !== width - 1 || header.length < 2 || header.includes('') || body.length < 2)
    return false;
  const numbered = body.every(([first], at) => first === String(at + 1));
  return (
    numbered && body.every((row) => row.length === width) && body.some((row) => row[width - 1].trim() !== '')
  );
}
