/** `pigeonhole rules PROJECT`: the rules in their order, after adding, moving or removing one. */
import { type Command, Option } from 'commander';
import { Problem } from '@shared/problem';
import { labelColumn } from '@shared/project/label-setup';
import type { Table } from '@shared/project/table';
import { addRule, moveRule, newRule } from '@shared/rules/edits';
import { rulesOf } from '@shared/rules/matches';
import { standingsOf } from '@shared/rules/standing';
import { count, listed, quoted } from '@shared/words/format';
import { openProject } from './open-project';
import { jsonOption, wholeNumber } from './options';
import { printProgress, printResult, textTable } from './output';
import { addConditionOptions, conditionOf, type ConditionOptions, hasCondition } from './rule-options';

interface Options extends ConditionOptions {
  add?: string;
  move?: number;
  remove?: number;
  place?: number;
  dryRun?: boolean;
  json?: boolean;
}

export function define(command: Command): void {
  const numbered = (flags: string, about: string) => new Option(flags, about).argParser(wholeNumber(1));
  command
    .argument('<project>', 'a project, as saved by the window or by fit --save')
    .option('--add <category>', 'add a rule that gives this category to the rows that the next options find');
  addConditionOptions(command)
    .addOption(numbered('--move <n>', 'put this rule at --place').conflicts('add'))
    .addOption(numbered('--place <n>', 'where the added or moved rule goes (default: last)'))
    .addOption(numbered('--remove <n>', 'remove this rule').conflicts(['add', 'move', 'place']))
    .option('--dry-run', 'show how the rules would stand, and save nothing')
    .addOption(jsonOption())
    .action(rules);
}

const ruleFrom = (table: Table, category: string, options: ConditionOptions) =>
  newRule(table, conditionOf(table, options), category);

async function rules(path: string, options: Options): Promise<void> {
  const { add, move, remove, place, dryRun, json } = options;
  if (add === undefined && (hasCondition(options) || (place !== undefined && move === undefined)))
    throw new Problem('idle-option', 'Say which category the rule gives, with --add CATEGORY.');
  const session = await openProject(path);
  labelColumn(session.table);
  if (add !== undefined) session.edit(addRule(session.table, ruleFrom(session.table, add, options)));
  const last = rulesOf(session.table).length;
  if (move ?? place)
    session.edit(moveRule(session.table, (move ?? last) - 1, Math.max(0, (place ?? last) - 1)));
  if (remove) session.edit(moveRule(session.table, remove - 1, null));
  const saved = session.unsaved && !dryRun;
  if (saved) await session.save();

  const standings = standingsOf(session.table, rulesOf(session.table));
  const lines = standings.map(({ category, words, matches, decides, labelled, agreeing, lacking }, at) => [
    String(at + 1),
    category,
    count(matches),
    count(decides),
    labelled > 0 ? `${count(agreeing)} of ${count(labelled)}` : '–',
    lacking.length > 0 ? `${words} (idle, for want of ${listed(lacking.map(quoted))})` : words,
  ]);
  printProgress('');
  printResult({ rules: standings, saved }, json, () => [
    ...(lines.length > 0
      ? textTable([['', 'Category', 'Matches', 'Decides', 'Agrees', 'Where'], ...lines], 'rlrrrl')
      : ['The project has no rules. Add one with --add CATEGORY --words WORDS.']),
    ...(saved
      ? [`Saved ${quoted(session.name)}.`]
      : dryRun
        ? ['This was a dry run: nothing was saved.']
        : []),
  ]);
}
