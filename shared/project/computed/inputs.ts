/** A project's column as a formula sees it. */
import type { Input } from '../../formula/evaluate';
import { dateOf, Dual, numberOf, type Value } from '../../formula/value';
import { codingOf } from '../../table/coding';
import type { CategoryColumn, NumberColumn } from '../../table/column';
import { SERIAL_EPOCH } from '../../table/dates';
import { typeColumn } from '../../table/type-column';
import type { Table } from '../table';

/** A category counts as its label's code, also after a rename, or else as the number that it is called. */
function categoryValues(table: Table, { name, levels }: CategoryColumn): Value[] {
  const [rule, guess] = [table.rule(name), table.guess(name)];
  const coding = codingOf(rule, guess && { ...guess, holdsLabels: true });
  const labels = new Set(guess?.declared?.valueLabels?.map(([, label]) => label));
  const formerNames = new Map(rule.renames?.map(([from, to]): [string, string] => [to, from]).reverse());
  return levels.map((level) => {
    const called = /^(?:true|false)$/i.test(level) ? Number(/t/i.test(level)) : (numberOf(level) ?? NaN);
    const isRecoded = !labels.has(level) && !Number.isNaN(called);
    const label = labels.has(level) ? level : (formerNames.get(level) ?? level);
    const number = isRecoded ? called : (coding?.number(label) ?? called);
    return Number.isNaN(number) ? level : new Dual('text', number, level);
  });
}

/** Cutting a column into bands does not take its numbers from the formulas that use them. */
function bandedInput(table: Table, { name, codes, levels }: CategoryColumn): Input {
  const rule = { ...table.rule(name), kind: 'number' as const, bands: undefined };
  const { column } = typeColumn(name, table.sheetsOf(name), rule, table.project.corrections.get(name));
  const { values } = column as NumberColumn;
  return { valueAt: (row) => (codes[row] < 0 ? null : new Dual('text', values[row], levels[codes[row]])) };
}

function numberInput(table: Table, { name, values }: NumberColumn): Input {
  const labels = table.guess(name)?.declared?.valueLabels;
  if (!labels) return { valueAt: (row) => (Number.isNaN(values[row]) ? null : values[row]) };
  const duals = new Map(
    labels.map(([code, label]) => [Number(code), new Dual('number', Number(code), label)]),
  );
  return { valueAt: (row) => (Number.isNaN(values[row]) ? null : (duals.get(values[row]) ?? values[row])) };
}

export function inputOf(table: Table, name: string): Input {
  const column = table.column(name);
  if (column.kind === 'number') return numberInput(table, column);
  if (column.kind === 'date') {
    const { values } = column;
    return { valueAt: (row) => (Number.isNaN(values[row]) ? null : dateOf(values[row] - SERIAL_EPOCH)) };
  }
  if (column.kind === 'category' && table.rule(name).bands?.length) return bandedInput(table, column);
  const { codes } = column;
  const values = column.kind === 'category' ? categoryValues(table, column) : column.levels;
  return { valueAt: (row) => (codes[row] < 0 ? null : values[codes[row]]), coded: column };
}
