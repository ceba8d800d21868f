/** `pigeonhole explain PROJECT`: the statistical table for the columns of the project's model. */
import { type Command, Option } from 'commander';
import { Studies } from '@engine/study/studies';
import type { Session } from '@engine/session';
import { requireModel } from '@shared/fits/in-use';
import {
  type Convention,
  conventions,
  defaultChoices,
  type TableChoices,
} from '@shared/project/schemas/table-choices';
import { headline, lineSentence } from '@shared/study/print/lines';
import { sectionsOf } from '@shared/study/print/sections';
import type { StatisticalTable } from '@shared/study/result';
import { Problem } from '@shared/problem';
import { setValue } from '@shared/project/change';
import type { Table } from '@shared/project/table';
import { listed, quoted } from '@shared/words/format';
import { openProject } from './open-project';
import { jsonOption, repeatable } from './options';
import { orderEdit, orderOption } from './order-option';
import { printNotes, printProgress, printResult, textTable } from './output';

interface Options {
  reference?: string;
  baseline?: string[];
  against?: Convention;
  order?: string[];
  json?: boolean;
}

export function define(command: Command): void {
  command
    .argument('<project>', 'a .pigeonhole file with a model')
    .option('--reference <category>', 'the category that the others are set against')
    .option(
      '--baseline <column=value>',
      'the value that a column’s others are set against; repeatable',
      repeatable(String),
    )
    .addOption(
      new Option('--against <value>', 'the default for both: SPSS takes the last, R the first').choices(
        conventions,
      ),
    )
    .addOption(orderOption())
    .addOption(jsonOption())
    .action(explain);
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

/** Lays the options over the choices that were made in the window. */
function choicesOf(
  { table, project }: Session,
  { against, reference, baseline = [] }: Options,
): TableChoices {
  const { target, features } = requireModel(project).fit;
  const saved = against ? { ...defaultChoices, convention: against } : project.tableChoices;
  if (reference !== undefined) requireLevel(table, target, reference);
  const baselines = [...saved.baselines, ...baseline.map((text) => baselineOf(table, features, text))];
  return { ...saved, reference: reference ?? saved.reference, baselines };
}

function linesOf(table: StatisticalTable): string[] {
  const sections = sectionsOf(table).flatMap(({ title, headings, rows, nameCount, footnote }) => [
    ...['', title, ...textTable([headings, ...rows], 'l'.repeat(nameCount))],
    ...(footnote ? [footnote] : []),
  ]);
  return [...Object.values(headline(table) ?? {}), ...sections];
}

function reportOf(table: StatisticalTable) {
  const { fit, coefficients, ...rest } = table;
  const none = { logLikelihood: null, nullLogLikelihood: null, aic: null, bic: null };
  const worded = coefficients.map((line) => ({ ...line, sentence: lineSentence(table, line) }));
  return { ...rest, ...(fit ?? none), coefficients: worded };
}

async function explain(path: string, options: Options): Promise<void> {
  const session = await openProject(path);
  session.edit(orderEdit(session.table, options.order));
  session.edit({
    description: 'set the options',
    changes: [setValue('tableChoices', choicesOf(session, options))],
  });
  const table = await session.state(Studies).result();
  printProgress('');
  printResult(reportOf(table), options.json, () => linesOf(table));
  if (!options.json) printNotes(table.notes);
}
