/** Whether a column's categories run from low to high, as an ordered outcome's must. */
import { evidentOrder } from '../table/evident-order';
import { ownCategories } from '../table/picks';
import type { Table } from './table';

export interface CategoryOrder {
  /** Every category of the column, lowest first. */
  levels: string[];
  /** Who says so: a person, an SPSS or Stata file, or the names themselves. */
  source: 'person' | 'file' | 'values';
}

/** Null for categories that have no order, or none that anything shows. */
export function categoryOrder(table: Table, name: string): CategoryOrder | null {
  const { ordered, order = [], bands } = table.rule(name);
  if (ordered === false) return null;
  const { levels, picks } = table.categories(name);
  if (picks) return null;
  // A category that came after the person's word has no place in their order.
  const placed = new Set(order);
  if (ordered && levels.every((level) => placed.has(level))) return { levels, source: 'person' };
  if (bands?.length) return { levels, source: 'values' };
  const evident = evidentOrder(levels);
  const { declared, kind } = table.guess(name) ?? {};
  // A file's codes may run against the words, as where 1 is "Strongly agree". The codes hold.
  const runsAs = (names: readonly string[]) => names.every((level, at) => level === levels[at]);
  const isLabelledScale =
    declared?.valueLabels && (kind === 'number' || (evident && runsAs([...evident].reverse())));
  if (!ordered && (declared?.isOrdinal || isLabelledScale)) return { levels, source: 'file' };
  return evident && { levels: evident, source: 'values' };
}

/** The categories as they are listed for a person to arrange. */
export const arrangedLevels = (table: Table, name: string): string[] =>
  categoryOrder(table, name)?.levels ?? ownCategories(table.categories(name));
