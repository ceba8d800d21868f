/** Results as Markdown, ready for the docs. */

/** The first row's keys are the headings. */
export function printTable(rows: Record<string, string | number>[]): void {
  if (rows.length === 0) return;
  const headings = Object.keys(rows[0]);
  const cells = rows.map((row) => headings.map((heading) => String(row[heading] ?? '')));
  const widths = headings.map((heading, at) =>
    Math.max(heading.length, ...cells.map((line) => line[at].length)),
  );
  const line = (texts: string[]) => `| ${texts.map((text, at) => text.padEnd(widths[at])).join(' | ')} |`;
  console.log([headings, widths.map((width) => '-'.repeat(width)), ...cells].map(line).join('\n'));
}

export const duration = (seconds: number): string =>
  seconds < 0.9995 ? `${Number((seconds * 1000).toPrecision(3))} ms` : `${Number(seconds.toPrecision(3))} s`;

/** "12.3×", or with a target "12.3× (10×)" or "8.1× (10×, missed)". */
export function ratio(peerSeconds: number, ourSeconds: number, target?: number): string {
  const times = peerSeconds / ourSeconds;
  return `${times.toFixed(1)}×${target ? ` (${target}×${times < target ? ', missed' : ''})` : ''}`;
}
