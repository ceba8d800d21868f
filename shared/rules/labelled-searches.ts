/**
 * Once a search's matches are labelled, no row like them is left to fill in. They are often the easiest, so held-out
 * rows that match would promise too much for the rest. The project keeps such searches in order to know those rows.
 */
import { Problem } from '../problem';
import { type Change, setEntries } from '../project/change';
import { labelColumn } from '../project/label-setup';
import type { Condition } from '../project/schemas/category-rules';
import type { Table } from '../project/table';
import { sum } from '../sum';
import { BLANK } from '../table/column';
import { MOST_RULES, newRule } from './edits';
import { matchesOf, ownRows } from './matches';

/** Nothing for a search that could be no rule, such as one by the labels themselves. */
export function keepLabelledSearch(table: Table, condition: Condition, category: string): Change[] {
  const { name } = labelColumn(table);
  try {
    const searches = [
      ...(table.project.labelledSearches.get(name) ?? []),
      newRule(table, condition, category),
    ];
    return [setEntries('labelledSearches', [[name, searches.slice(-MOST_RULES)]])];
  } catch (problem) {
    if (problem instanceof Problem) return [];
    throw problem;
  }
}

/**
 * By row: 1 for the matches of such searches. Null where there are none. A search stops counting once its matches are
 * unlabelled half as often as other rows, as after rows were added.
 */
export function exhaustedRows(table: Table, target: string): Uint8Array | null {
  const searches = table.project.labelledSearches.get(target) ?? [];
  if (searches.length === 0) return null;
  const isOpen = Uint8Array.from(table.categories(target).codes, (code) => Number(code === BLANK));
  const openShare = sum(isOpen) / table.rowCount;
  const exhausted = new Uint8Array(table.rowCount);
  for (const search of searches) {
    const matches = matchesOf(ownRows(table), search);
    let [rows, open] = [0, 0];
    for (let row = 0; row < matches.length; row++) {
      rows += matches[row];
      open += matches[row] & isOpen[row];
    }
    if (open >= (rows * openShare) / 2) continue;
    for (let row = 0; row < matches.length; row++) exhausted[row] |= matches[row];
  }
  return exhausted.includes(1) ? exhausted : null;
}

/** With fewer left, all held-out rows are the better guide. */
const FEWEST_LEFT = 10;

/** Whether a held-out row, by its place among `rows`, stands for rows that are still to be filled in. */
export function standsForOpenRows(rows: Int32Array, exhausted: Uint8Array | null): (at: number) => boolean {
  const isEnough = exhausted && rows.filter((row) => !exhausted[row]).length >= FEWEST_LEFT;
  return (at) => !isEnough || !exhausted[rows[at]];
}
