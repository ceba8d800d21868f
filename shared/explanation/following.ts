/** On What if, a computed column follows the cells that it is made from, where the model has them all. */
import { withFittedFormulas } from '../fits/as-fitted';
import type { ModelInUse } from '../fits/in-use';
import { inLearnedNames, renamedValues } from '../fits/recoding';
import { inputsOf } from '../formula/forms';
import { emptyProject } from '../project/project';
import { Table } from '../project/table';
import type { InputColumn } from '../table/column';
import { dateText } from '../table/dates';
import { pickRows, withColumns } from '../table/sheet';
import { typeColumn } from '../table/type-column';
import { writeNumber } from '../table/typed-numbers';
import { type Cell, cellAt } from './what-if-form';

/** The places of the model's columns that can be worked out from its others. A band does not say its number. */
function followers(table: Table, { fit, model }: ModelInUse): number[] {
  const names = model.design.columns.map(({ name }) => name);
  const rules = new Map(fit.rules);
  const isKnown = (name: string) => names.includes(name) && !rules.get(name)?.bands?.length;
  const follows = (name: string, depth = 0): boolean => {
    const { computed } = table.rule(name);
    if (!computed || depth > rules.size) return false;
    return inputsOf(computed.definition).every((input) => isKnown(input) || follows(input, depth + 1));
  };
  return [...names.keys()].filter((at) => follows(names[at]));
}

/** A table of one row, in which each cell that a person can set stands as a correction. */
function typedRow(table: Table, inUse: ModelInUse, cells: ReadonlyMap<string, Cell>, names: string[]): Table {
  const kinds = new Map(inUse.model.design.columns.map(({ name, kind }) => [name, kind]));
  const textOf = (name: string, cell: Cell): string => {
    if (typeof cell !== 'number')
      return new Map(renamedValues(table, inUse, name)).get(cell ?? '') ?? cell ?? '';
    return kinds.get(name) === 'date'
      ? dateText(cell)
      : writeNumber(cell, table.source(name).parts[0]?.guess ?? { decimalMark: '.' });
  };
  const typed = names.filter((name) => cells.has(name));
  const sheets = table.sheets.map((sheet, at) => pickRows(withColumns(sheet, names), at === 0 ? [0] : []));
  return new Table({
    ...emptyProject(),
    sheets: new Map(sheets.entries()),
    columnRules: table.project.columnRules,
    corrections: new Map(typed.map((name) => [name, new Map([[0, textOf(name, cells.get(name) ?? null)]])])),
  });
}

/** By their places among `cells`, which follow the model's columns. */
export function followingCells(present: Table, inUse: ModelInUse, cells: readonly Cell[]): [number, Cell][] {
  const table = withFittedFormulas(present, inUse.fit);
  const places = followers(table, inUse);
  if (places.length === 0) return [];
  const all = inUse.model.design.columns.map(({ name }) => name);
  const names = places.map((at) => all[at]);
  const free = new Map(all.flatMap((name, at) => (places.includes(at) ? [] : [[name, cells[at] ?? null]])));
  const row = typedRow(table, inUse, free, table.withInputs(names));
  const rules = new Map(inUse.fit.rules);
  const columns = names.map((name) => typeColumn(name, row.sheetsOf(name), rules.get(name) ?? {}).column);
  return inLearnedNames(table, inUse, columns, false).map((column, at) => [
    places[at],
    cellAt(column as InputColumn, 0),
  ]);
}
