/**
 * Cells that hold several categories, such as "Billing; Speed". Each category in such a cell is a pick. The column's
 * levels are still its different cells, so code that knows nothing of picks takes each set of them for one value.
 */
import type { CategoryColumn, CodedColumn } from './column';
import { inNaturalOrder } from './natural-order';
import { trimmed } from './spellings';

/** The answer for a row that has been looked at and has no category. It is a pick that never stands beside another. */
export const NONE_OF_THESE = 'None of these';

/** The signs that reading looks for, the likeliest first. */
export const SEPARATORS = [';', '|', ','];

export const splitPicks = (cell: string, separator: string): string[] =>
  cell
    .split(separator)
    .map(trimmed)
    .filter((name) => name !== '');

/** One spelling for each set, whatever the order of its picks. Without any it is a blank. */
export function joinPicks(names: Iterable<string>, separator: string): string {
  const picks = new Set(names);
  picks.delete('');
  if (picks.size > 1) picks.delete(NONE_OF_THESE);
  return inNaturalOrder([...picks]).join(`${separator} `);
}

/** A column's categories, in the order in which they are shown. */
export const categoriesOf = ({ levels, picks }: CategoryColumn): string[] => picks?.names ?? levels;

/** The categories of one cell, which is given by its level's name. */
export const categoriesIn = ({ picks }: CategoryColumn, cell: string): string[] =>
  picks ? splitPicks(cell, picks.separator) : [cell].filter((name) => name !== '');

/** The cell that holds these categories. */
export const cellOf = ({ picks }: CategoryColumn, categories: readonly string[]): string =>
  picks ? joinPicks(categories, picks.separator) : (categories[0] ?? '');

/** From a change of each category's name to that of a cell. */
export const forEachPick =
  (separator: string | undefined, nameAfter: (name: string) => string) =>
  (cell: string): string =>
    separator === undefined
      ? nameAfter(cell)
      : joinPicks(splitPicks(cell, separator).map(nameAfter), separator);

/** The categories that a person can rename, order or delete. */
export const ownCategories = ({ levels, picks }: CategoryColumn): string[] =>
  picks?.names.slice(0, -1) ?? levels;

/** From the rows of each level to those of each category. A row counts under each of its own. */
export function countCategories({ picks }: CategoryColumn, levelRows: Int32Array): Int32Array {
  if (!picks) return levelRows;
  const rows = new Int32Array(picks.names.length);
  picks.members.forEach((members, level) => {
    for (const member of members) rows[member] += levelRows[level];
  });
  return rows;
}

/** By level: whether it holds any of these categories. */
export function levelsWith({ levels, picks }: CodedColumn, categories: readonly string[]): boolean[] {
  const wanted = new Set(categories);
  if (!picks) return levels.map((level) => wanted.has(level));
  return picks.members.map((members) => members.some((member) => wanted.has(picks.names[member])));
}
