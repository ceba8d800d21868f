/** The options of `pigeonhole explain`, laid over the plan and the choices that are saved in the project. */
import { type Command, InvalidArgumentError, Option } from 'commander';
import { Problem } from '@shared/problem';
import type { StudyPlan } from '@shared/project/schemas/study-plan';
import {
  type Convention,
  conventions,
  defaultChoices,
  type TableChoices,
} from '@shared/project/schemas/table-choices';
import type { Table } from '@shared/project/table';
import { holdsSeveral } from '@shared/study/plan';
import { listed, quoted } from '@shared/words/format';
import { type ColumnOptions, computeOption } from './column-options';
import { jsonOption, repeatable } from './options';
import { orderOption } from './order-option';
import { rejoinNames } from './rejoin-names';

export interface ExplainOptions extends Pick<ColumnOptions, 'compute' | 'order'> {
  reference?: string;
  baseline?: string[];
  against?: Convention;
  ordered?: boolean;
  interaction?: string[];
  curve?: string[];
  block?: string[];
  out?: string;
  code?: string;
  data?: string;
  json?: boolean;
}

function wordFile(path: string): string {
  if (/\.docx$/i.test(path)) return path;
  throw new InvalidArgumentError('The chapter is a Word file, so end its name with .docx.');
}

export function addExplainOptions(command: Command): Command {
  const many = repeatable(String);
  return command
    .option('--reference <category>', 'the category that the others are set against')
    .option('--baseline <column=value>', 'the value that a column’s others are set against; repeatable', many)
    .addOption(
      new Option('--against <value>', 'the default for both: last is as SPSS, first as R').choices(
        conventions,
      ),
    )
    .option('--ordered', 'proportional-odds regression, for an outcome that runs from low to high')
    .addOption(computeOption())
    .addOption(orderOption())
    .option('--interaction <a:b>', 'let one column’s odds ratio depend on another; repeatable', many)
    .option('--curve <column>', 'enter a number as a spline; repeatable', many)
    .option('--block <a,b>', 'columns that enter together, before the others; repeatable', many)
    .option('--out <file.docx>', 'also write the study as a Word chapter', wordFile)
    .option('--code <file.R>', 'also write the R code that reproduces the estimates')
    .option('--data <file.csv>', 'also write the rows that this code reads, as study-data.csv')
    .addOption(jsonOption());
}

function columnsIn(table: Table, text: string, separator: string): string[] {
  const names = rejoinNames(text.split(separator), separator, (name) => table.find(name) !== undefined);
  return names.map((name) => table.spelled(name));
}

function requireUsable(table: Table, { outcome }: StudyPlan, name: string): void {
  const kind = table.kind(name);
  const givesAway = table.withInputs([name]).includes(outcome);
  if (!givesAway && kind !== 'id' && kind !== 'text') return;
  const role = name === outcome ? 'the outcome' : 'computed from the outcome';
  const why = givesAway ? role : kind === 'id' ? 'an ID' : 'text';
  throw new Problem(
    'unusable-column',
    `${quoted(name)} is ${why}, so it cannot be a term. Name a number, date or category column.`,
  );
}

function pairIn(table: Table, text: string): [string, string] {
  const [first, second, ...more] = columnsIn(table, text, ':');
  const several = [first, second].find((name) => name !== undefined && holdsSeveral(table, name));
  if (several)
    throw new Problem(
      'bad-interaction',
      `${quoted(several)} holds several values in a cell, so it cannot be part of an interaction.`,
    );
  if (second !== undefined && second !== first && more.length === 0) return [first, second];
  throw new Problem(
    'bad-interaction',
    `--interaction ${quoted(text)} must name two different columns, as in A:B.`,
  );
}

function curveIn(table: Table, text: string): string {
  const name = table.spelled(text);
  if (table.kind(name) !== 'category') return name;
  throw new Problem(
    'bad-curve',
    `${quoted(name)} is a category column, so it cannot curve. If it holds numbers, fit again with --as ${name}=number.`,
  );
}

/** Columns that the options name join the model. Those that no `--block` names come after those that one does. */
export function planWith(table: Table, saved: StudyPlan, options: ExplainOptions): StudyPlan {
  const blocks = (options.block ?? []).map((text) => columnsIn(table, text, ','));
  const interactions = (options.interaction ?? []).map((text) => pairIn(table, text));
  const curves = (options.curve ?? []).map((text) => curveIn(table, text));
  const named = [...blocks.flat(), ...interactions.flat(), ...curves];
  for (const name of named) requireUsable(table, saved, name);
  const rest = blocks.length > 0 ? [saved.blocks.flat()] : saved.blocks;
  return {
    ...saved,
    blocks: [...blocks, ...rest.slice(0, -1), [...(rest.at(-1) ?? []), ...named]],
    interactions: [...saved.interactions, ...interactions],
    curves: [...saved.curves, ...curves],
    ordered: options.ordered ?? saved.ordered,
  };
}

function requireLevel(table: Table, column: string, level: string): void {
  const { levels } = table.categories(column);
  if (levels.includes(level)) return;
  const known = listed(levels.map(quoted), 12);
  throw new Problem(
    'unknown-value',
    `${quoted(column)} has no value ${quoted(level)}. Choose one of ${known}.`,
  );
}

/** Both a column's name and its value may hold "=", so the model's columns decide where to split. */
function baselineOf(table: Table, features: string[], text: string): [string, string] {
  const [column] = features.filter((name) => text.startsWith(`${name}=`)).sort((a, b) => b.length - a.length);
  if (column === undefined || table.kind(column) !== 'category') {
    const known = features.filter((name) => table.kind(name) === 'category').map(quoted);
    const step = known.length > 0 ? `Write COLUMN=VALUE with one of ${listed(known, 12)}.` : 'It has none.';
    const kind =
      column === undefined ? '' : ` To use ${quoted(column)} as one, fit again with --as ${column}=category.`;
    throw new Problem(
      'unknown-column',
      `--baseline ${quoted(text)} names no category column of the model. ${step}${kind}`,
    );
  }
  const level = text.slice(column.length + 1);
  requireLevel(table, column, level);
  return [column, level];
}

export function choicesWith(
  table: Table,
  plan: StudyPlan,
  { against, reference, baseline = [] }: ExplainOptions,
): TableChoices {
  const saved = against ? { ...defaultChoices, convention: against } : table.project.tableChoices;
  if (reference !== undefined) requireLevel(table, plan.outcome, reference);
  const baselines = [
    ...saved.baselines,
    ...baseline.map((text) => baselineOf(table, plan.blocks.flat(), text)),
  ];
  return { ...saved, reference: reference ?? saved.reference, baselines };
}
