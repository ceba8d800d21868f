/** Where the grid's rows and columns stand, in pixels. */

export const ROW_HEIGHT = 28;
export const HEADER_HEIGHT = 80;

/** Browsers cap an element's height near 33 million device pixels. Past this, the scroll bar is to scale. */
export const MOST_HEIGHT = 6_000_000;

/** From the characters of its heading, and of a usual cell. */
export function columnWidth(heading: number, characters: number): number {
  const forName = Math.min(220, heading * 8 + 44);
  return Math.round(Math.min(520, Math.max(132, forName, characters * 7 + 20)));
}

/** The left edge of each column, then the right edge of the last. */
export function edgesOf(widths: readonly number[]): number[] {
  const edges = [0];
  for (const [at, width] of widths.entries()) edges.push(edges[at] + width);
  return edges;
}

/** The columns that lie between two positions, as [first, after the last]. */
export function columnsBetween(edges: readonly number[], left: number, right: number): [number, number] {
  const first = edges.findLastIndex((edge) => edge <= left);
  const end = edges.findIndex((edge) => edge >= right);
  return [Math.max(0, first), end < 0 ? edges.length - 1 : end];
}
