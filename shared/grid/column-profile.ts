import { categoryOrder } from '../project/category-order';
import type { Table } from '../project/table';
import type { ColumnKind } from '../table/column';
import type { Declared } from '../table/declared';
import { categoriesOf, countCategories, ownCategories } from '../table/picks';
import type { ColumnRule } from '../table/rule';
import { summarise } from '../table/summary';
import type { NumberStyle } from '../table/typed-numbers';
import { withoutLeftOut } from './used-rows';

/** What a column's header and its panel show, of the rows that are not left out. */
export interface ColumnProfile {
  name: string;
  kind: ColumnKind;
  rule: ColumnRule;
  /** What an SPSS or Stata file says of it. */
  declared?: Declared;
  style: NumberStyle;
  /** Where a cell can hold several categories. */
  separator?: string;
  blanks: number;
  /** Rows per bar: equal steps of a number or date, or the first categories. Empty for text and IDs. */
  bars: number[];
  /** Of a number or a date. */
  range: { min: number; max: number; mean: number } | null;
  /** Of the other kinds. */
  distinct: number | null;
}

export interface Level {
  name: string;
  rows: number;
}

const MOST_BARS = 24;

export function profileColumn(table: Table, name: string): ColumnProfile {
  const column = table.column(name);
  const summary = summarise(withoutLeftOut(table, column));
  const common = {
    name,
    kind: summary.kind,
    rule: table.rule(name),
    declared: table.guess(name)?.declared,
    style: table.numberStyle(name),
    blanks: summary.missing,
  };
  if ('counts' in summary) {
    const isCategory = column.kind === 'category';
    const counts = isCategory ? countCategories(column, summary.counts) : summary.counts;
    return {
      ...common,
      separator: isCategory ? column.picks?.separator : undefined,
      bars: isCategory ? [...counts.subarray(0, MOST_BARS)] : [],
      range: null,
      distinct: counts.filter((rows) => rows > 0).length,
    };
  }
  const { min, max, mean, histogram } = summary;
  const range = min === null || max === null || mean === null ? null : { min, max, mean };
  return { ...common, bars: histogram, range, distinct: null };
}

/** A column's categories in their order, narrowed by `search`. */
export function listLevels(table: Table, name: string, search: string, most: number) {
  const column = table.categories(name);
  const counts = countCategories(column, summarise(withoutLeftOut(table, column)).counts);
  const wanted = search.trim().toLowerCase();
  const rows = new Map(categoriesOf(column).map((level, code) => [level, counts[code]]));
  const order = categoryOrder(table, name);
  const listsNone = name === table.project.target || counts.at(-1) !== 0;
  const found = (order?.levels ?? (listsNone ? categoriesOf(column) : ownCategories(column)))
    .map((level): Level => ({ name: level, rows: rows.get(level) ?? 0 }))
    .filter((level) => level.name.toLowerCase().includes(wanted));
  const separator = column.picks?.separator;
  return { levels: found.slice(0, most), total: found.length, isOrdered: order !== null, separator };
}
