import { readXlsx, writeXlsx } from 'hucre/xlsx';

export type Line = Record<string, any>;

/** A workbook's first sheet. */
export async function linesOf(bytes: Uint8Array): Promise<Line[]> {
  const [header, ...rows] = (await readXlsx(bytes)).sheets[0].rows;
  return rows.map((cells) => Object.fromEntries(header.map((name, at) => [name, cells[at] ?? null])));
}

export const workbookOf = (lines: Line[]) =>
  writeXlsx({ sheets: [{ name: 'Rows', rows: [Object.keys(lines[0]), ...lines.map(Object.values)] }] });

/** As a colleague sends it back: with the first column filled in, and in another order. */
export async function filledIn(bytes: Uint8Array, labelOf: (line: Line, at: number) => string | null) {
  const lines = await linesOf(bytes);
  const [column] = Object.keys(lines[0]);
  return workbookOf(lines.map((line, at) => ({ ...line, [column]: labelOf(line, at) })).reverse());
}
