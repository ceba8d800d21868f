/** Results go to standard output; progress and notes to standard error. */
import { once } from 'node:events';
import type { Pieces } from '@engine/files/disk';
import type { Note } from '@shared/note';

/** A cell or name from a stranger's file must not steer the terminal. */
const harmless = (text: string): string => text.replace(/[^\P{Cc}\n\t]/gu, '\uFFFD');

/** One JSON object with `--json`; otherwise the lines of `asText`. */
export function printResult<T extends object>(
  result: T,
  json: boolean | undefined,
  asText: (result: T) => string[],
): void {
  const text = json ? JSON.stringify(result, null, 2) : harmless(asText(result).join('\n'));
  process.stdout.write(`${text}\n`);
}

export async function printPieces(pieces: Pieces): Promise<void> {
  for await (const piece of pieces) if (!process.stdout.write(piece)) await once(process.stdout, 'drain');
}

export function printMessage(message: string): void {
  console.error(harmless(message));
}

export function printNotes(notes: readonly Note[]): void {
  for (const note of notes) printMessage(`Note: ${note.message}`);
}

/** Rewrites one line of a terminal, and clears it when given ''. Silent in a pipe or a log. */
export function printProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${harmless(text)}`);
}

/** Lines of aligned columns. `align` has an "l" or "r" for each column; columns past its end align right. */
export function textTable(rows: readonly (readonly string[])[], align = 'l'): string[] {
  const widths: number[] = [];
  for (const row of rows) row.forEach((cell, at) => (widths[at] = Math.max(widths[at] ?? 0, cell.length)));
  return rows.map((row) =>
    row
      .map((cell, at) => (align[at] === 'l' ? cell.padEnd(widths[at]) : cell.padStart(widths[at])))
      .join('  ')
      .trimEnd(),
  );
}
