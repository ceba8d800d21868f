/** Cells as spreadsheets put them on the clipboard: tabs between them, a line for each row. */
import { guarded, unguarded } from '../export/formulas';

/**
 * Excel quotes only a cell that holds a tab or a line break, and leaves `"Great" service` as it is. A CSV parser
 * would run that on into the next cells, so quotes count here only where they close at a cell's end.
 */
const CELL = /(?:"(?<quoted>[^"]*(?:""[^"]*)*)"|(?<plain>[^\t\r\n]*))(?<end>\t|\r\n?|\n|$)/gy;

export function clipboardRows(text: string): string[][] {
  const rows: string[][] = [[]];
  for (const { groups = {} } of text.replace(/(?:\r\n?|\n)$/, '').matchAll(CELL)) {
    const cell = groups.plain ?? groups.quoted.replaceAll('""', '"');
    rows[rows.length - 1].push(unguarded(cell));
    if (groups.end === '') break;
    if (groups.end !== '\t') rows.push([]);
  }
  return rows;
}

function clipboardCell(text: string): string {
  const cell = guarded(text);
  return /^"|[\t\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
}

/** The last row has a line end only if it would otherwise be lost, so that one cell pastes cleanly into a field. */
export function clipboardText(rows: readonly (readonly string[])[]): string {
  const lines = rows.map((cells) => cells.map(clipboardCell).join('\t'));
  return lines.join('\r\n') + (lines.at(-1) === '' ? '\r\n' : '');
}
