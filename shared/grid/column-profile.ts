import { categoryOrder } from '../project/category-order';
import type { Table } from '../project/table';
import type { ColumnKind } from '../table/column';
import type { Declared } from '../table/declared';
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
  const summary = summarise(withoutLeftOut(table, table.column(name)));
  const common = {
    name,
    kind: summary.kind,
    rule: table.rule(name),
    declared: table.guess(name)?.declared,
    style: table.numberStyle(name),
    blanks: summary.missing,
  };
  if ('counts' in summary) {
    const bars = summary.kind === 'category' ? [...summary.counts.subarray(0, MOST_BARS)] : [];
    return { ...common, bars, range: null, distinct: summary.counts.filter((rows) => rows > 0).length };
  }
  const { min, max, mean, histogram } = summary;
  const range = min === null || max === null || mean === null ? null : { min, max, mean };
  return { ...common, bars: histogram, range, distinct: null };
}

/** A column's categories in their order, narrowed by `search`. */
export function listLevels(table: Table, name: string, search: string, most: number) {
  const column = table.categories(name);
  const { counts } = summarise(withoutLeftOut(table, column));
  const wanted = search.trim().toLowerCase();
  const rows = new Map(column.levels.map((level, code) => [level, counts[code]]));
  const order = categoryOrder(table, name);
  const found = (order ?? column).levels
    .map((level): Level => ({ name: level, rows: rows.get(level) ?? 0 }))
    .filter((level) => level.name.toLowerCase().includes(wanted));
  return { levels: found.slice(0, most), total: found.length, isOrdered: order !== null };
}
