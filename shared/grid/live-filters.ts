/** Filters after an edit to their columns. */
import type { Table } from '../project/table';
import type { CategoryColumn } from '../table/column';
import { typeColumn } from '../table/type-column';
import type { Filter } from '../table/filter';

/** A category that only corrections have emptied stays, so that the rows in view hold still while they are edited. */
function liveValues(table: Table, column: string, values: readonly string[]): string[] {
  const present = new Set(table.categories(column).levels);
  if (values.every((value) => present.has(value))) return [...values];
  const rule = table.rule(column);
  const inFiles = new Set((typeColumn(column, table.sheetsOf(column), rule).column as CategoryColumn).levels);
  const renames = new Map(rule.renames);
  const live = values.map((value) => (present.has(value) || inFiles.has(value) ? value : renames.get(value)));
  return [...new Set(live.flatMap((value) => value || []))];
}

/** A filter follows a category that was renamed or merged, and goes with its category, its column or its column's kind. */
export function liveFilters(table: Table, filters: readonly Filter[]): Filter[] {
  return filters.flatMap((filter): Filter | [] => {
    if (!table.has(filter.column)) return [];
    const kind = table.kind(filter.column);
    if (filter.is === 'between') return kind === 'number' || kind === 'date' ? filter : [];
    if (filter.is !== 'one-of') return filter;
    const values = kind === 'category' ? liveValues(table, filter.column, filter.values) : [];
    return values.length > 0 ? { ...filter, values } : [];
  });
}
