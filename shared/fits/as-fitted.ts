/** A model must be fed columns as it learned them, whatever has been renamed or retyped since. */
import type { Table } from '../project/table';
import type { Column } from '../table/column';
import type { ColumnRule } from '../table/rule';
import { typeColumn } from '../table/type-column';
import type { ModelInUse } from './in-use';
import { inLearnedNames } from './recoding';

/** A column's rule with its kind filled in. */
export function fullRule(table: Table, name: string): ColumnRule {
  const { kind, ...others } = table.rule(name);
  return { kind: kind ?? table.guess(name)?.kind ?? 'category', ...others };
}

const textOf = (rule: ColumnRule) => JSON.stringify(rule, Object.keys(rule).sort());

/** The table's present cells for each of a fit's features, under the rules and names that held at the time. */
export function columnsAsFitted(table: Table, inUse: ModelInUse): Column[] {
  const { fit } = inUse;
  const rules = new Map(fit.rules);
  const columns = fit.features.map((name) => {
    table.require(name);
    const rule = rules.get(name);
    if (!rule || textOf(rule) === textOf(fullRule(table, name))) return table.column(name);
    return typeColumn(name, table.sheets, rule, table.project.corrections.get(name)).column;
  });
  return inLearnedNames(table, inUse, columns, true);
}
