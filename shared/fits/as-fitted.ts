/** A model must be fed columns as it learned them, whatever has been renamed or retyped since. */
import { formulaOf, inputsOf, withRenamedCategories } from '../formula/forms';
import type { Fit } from '../project/schemas/fit';
import { Table } from '../project/table';
import type { CategoryColumn, Column } from '../table/column';
import type { Definition } from '../table/computed';
import type { ColumnRule } from '../table/rule';
import { typeColumn } from '../table/type-column';
import type { ModelInUse } from './in-use';
import { inLearnedNames, renamerSince } from './recoding';

/** A column's rule with its kind filled in. */
export function fullRule(table: Table, name: string): ColumnRule {
  const { kind, ...others } = table.rule(name);
  return { kind: kind ?? table.guess(name)?.kind ?? 'category', ...others };
}

const textOf = (rule: ColumnRule) => JSON.stringify(rule, Object.keys(rule).sort());

/** A definition of the fit's time, in the present names of its inputs' categories. */
function inPresentNames(table: Table, rules: ReadonlyMap<string, ColumnRule>, old: Definition): Definition {
  return inputsOf(old).reduce((definition, input) => {
    const [then, now] = [rules.get(input) ?? {}, table.rule(input)];
    if (!table.has(input) || JSON.stringify(then.renames) === JSON.stringify(now.renames)) return definition;
    const { levels } = typeColumn(input, table.sheetsOf(input), { ...then, kind: 'category' })
      .column as CategoryColumn;
    return withRenamedCategories(definition, input, levels, renamerSince(then, now));
  }, old);
}

/** The table with the formulas that the fit's features had. It is the same table unless one has changed. */
export function withFittedFormulas(table: Table, fit: Fit): Table {
  const rules = new Map(fit.rules);
  const changed = fit.rules.flatMap(([name, { computed }]): [string, ColumnRule][] => {
    if (!computed || name === fit.target) return [];
    const definition = inPresentNames(table, rules, computed.definition);
    const isSame = formulaOf(definition) === formulaOf(table.rule(name).computed?.definition ?? definition);
    return isSame ? [] : [[name, { ...table.rule(name), computed: { ...computed, definition } }]];
  });
  if (changed.length === 0) return table;
  return new Table({ ...table.project, columnRules: new Map([...table.project.columnRules, ...changed]) });
}

/** The table's present cells for each of a fit's features, under the rules and names that held at the time. */
export function columnsAsFitted(present: Table, inUse: ModelInUse): Column[] {
  const { fit } = inUse;
  const table = withFittedFormulas(present, fit);
  const rules = new Map(fit.rules);
  const columns = fit.features.map((name) => {
    table.require(name);
    const rule = rules.get(name);
    if (!rule || textOf(rule) === textOf(fullRule(table, name))) return table.column(name);
    return typeColumn(name, table.sheetsOf(name), rule, table.project.corrections.get(name)).column;
  });
  return inLearnedNames(table, inUse, columns, true);
}
