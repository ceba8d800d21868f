/** Which rows each rule matches, and the category that the first of them gives. */
import { holdsWord, rowsFound } from '../grid/search';
import type { CategoryRule } from '../project/schemas/category-rules';
import type { Table } from '../project/table';
import { BLANK, type CategoryColumn, type Column } from '../table/column';
import { type Filter, keeperFor } from '../table/filter';

/** The project's rows or another file's. */
export interface RuledRows {
  rowCount: number;
  /** Their cells in one of the project's columns. Null if they have no such column. */
  columnLike(name: string): Column | null;
}

export const ownRows = (table: Table): RuledRows => ({
  rowCount: table.rowCount,
  columnLike: (name) => (table.has(name) ? table.column(name) : null),
});

export const rulesOf = ({ project }: Table, target = project.target): CategoryRule[] =>
  project.categoryRules.get(target ?? '') ?? [];

const suits = (column: Column | null, filter: Filter): boolean =>
  column !== null &&
  (filter.is !== 'one-of' || 'codes' in column) &&
  (filter.is !== 'between' || 'values' in column);

/** The columns that the rule reads and the rows lack, or have in another kind. With any, the rule is passed over. */
export function lackedBy({ columnLike }: RuledRows, { columns, filters }: CategoryRule): string[] {
  const unsearchable = columns.filter((name) => !('codes' in (columnLike(name) ?? {})));
  const unfit = filters.filter((filter) => !suits(columnLike(filter.column), filter));
  return [...new Set([...unsearchable, ...unfit.map(({ column }) => column)])];
}

/** A search goes through every text, so it is not made again for each label that is given. */
const found = new WeakMap<CategoryRule, { columns: Column[]; flags: Uint8Array }>();

/** By row: 1 for a match. */
export function matchesOf(rows: RuledRows, rule: CategoryRule): Uint8Array {
  if (lackedBy(rows, rule).length > 0) return new Uint8Array(rows.rowCount);
  const read = (names: string[]) => names.flatMap((name) => rows.columnLike(name) ?? []);
  const [searched, filtered] = [read(rule.columns), read(rule.filters.map(({ column }) => column))];
  const columns = [...searched, ...filtered];
  const held = found.get(rule);
  if (held?.columns.every((column, at) => column === columns[at])) return held.flags;

  const flags = rowsFound(rule, rows.rowCount, (word, holds) => {
    for (const column of searched) if ('codes' in column) holdsWord(column, word, holds);
  });
  rule.filters.forEach((filter, at) => {
    const keeps = keeperFor(filtered[at], filter);
    for (let row = 0; row < flags.length; row++) if (flags[row] && !keeps(row)) flags[row] = 0;
  });
  found.set(rule, { columns, flags });
  return flags;
}

/** By row: the first rule that matches it, or BLANK. `levels` are the rules' categories in their order, and may repeat. */
export type Ruled = Pick<CategoryColumn, 'codes' | 'levels'>;

/** Null without rules. It takes no notice of labels. */
export function ruledBy(rows: RuledRows, rules: readonly CategoryRule[]): Ruled | null {
  if (rules.length === 0) return null;
  const codes = new Int32Array(rows.rowCount).fill(BLANK);
  rules.forEach((rule, place) => {
    const matches = matchesOf(rows, rule);
    for (let row = 0; row < codes.length; row++) if (matches[row] && codes[row] === BLANK) codes[row] = place;
  });
  return { codes, levels: rules.map(({ category }) => category) };
}

/** For a few of the project's rows. */
export function ruleFor(table: Table): (row: number) => CategoryRule | undefined {
  const rules = rulesOf(table);
  const matches = rules.map((rule) => matchesOf(ownRows(table), rule));
  return (row) => rules.find((_, place) => matches[place][row] === 1);
}
