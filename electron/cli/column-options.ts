/** The options that do what the Data screen does to columns. */
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Edit } from '@shared/project/change';
import { defineColumn } from '@shared/project/computed/edits';
import { changeRule } from '@shared/project/edits/rules';
import type { Table } from '@shared/project/table';
import type { ColumnKind } from '@shared/table/column';
import type { DateOrder } from '@shared/table/dates';
import type { ColumnRule } from '@shared/table/rule';
import { looseKey } from '@shared/table/spellings';
import { asOption, dateOrderOption, keepCodesOption, repeatable } from './options';
import { orderEdit, orderOption } from './order-option';

export interface ColumnOptions {
  as?: [string, ColumnKind][];
  keepCodes?: string[];
  dateOrder?: DateOrder;
  compute?: [name: string, formula: string][];
  order?: string[];
}

/** Splits at the first "=", since a formula may hold more. */
function nameAndFormula(text: string): [string, string] {
  const split = text.indexOf('=');
  if (split > 0) return [text.slice(0, split).trim(), text.slice(split + 1)];
  throw new InvalidArgumentError('Write NAME=FORMULA, such as "both=[age]*[dose]".');
}

export const computeOption = (): Option =>
  new Option(
    '--compute <name=formula>',
    'a computed column, such as "both=[age]*[dose]"; repeatable',
  ).argParser(repeatable(nameAndFormula));

export const addColumnOptions = (command: Command): Command =>
  command
    .addOption(asOption())
    .addOption(keepCodesOption())
    .addOption(dateOrderOption())
    .addOption(computeOption())
    .addOption(orderOption());

interface Editable {
  readonly table: Table;
  edit(edit: Edit): void;
}

/** A formula sees its columns as the other options have them read, and may use the columns computed before it. */
export function applyColumnOptions(project: Editable, options: ColumnOptions): void {
  const { as = [], keepCodes = [], dateOrder, compute = [] } = options;
  const patch = (name: string, rule: ColumnRule) =>
    project.edit({
      description: 'set the options',
      changes: [changeRule(project.table, project.table.spelled(name), rule)],
    });
  const isToCome = (name: string) => compute.some(([other]) => looseKey(other) === looseKey(name));

  for (const [name, kind] of as) if (!isToCome(name)) patch(name, { kind });
  for (const name of keepCodes) patch(name, { keepMissingCodes: true });
  for (const name of dateOrder ? project.table.names : [])
    if (project.table.kind(name) === 'date' && !project.table.guess(name)?.orderIsSure)
      patch(name, { dateOrder });
  for (const [name, formula] of compute) {
    const replacing = project.table.rule(name).computed ? name : null;
    project.edit(defineColumn(project.table, name, { is: 'formula', formula }, replacing));
    for (const [column, kind] of as) if (looseKey(column) === looseKey(name)) patch(name, { kind });
  }
  project.edit(orderEdit(project.table, options.order));
}
