/** Saving a search as a rule, and putting the rules in order. */
import { exportedColumns } from '../export/names';
import { hasWords, holdsWord, wordsOf } from '../grid/search';
import { Problem } from '../problem';
import { type Edit, setEntries } from '../project/change';
import { typedCategories } from '../project/edits/cells';
import { labelColumn, requireCategory } from '../project/label-setup';
import type { CategoryRule, Condition } from '../project/schemas/category-rules';
import type { Table } from '../project/table';
import { cellOf } from '../table/picks';
import { count, plural, quoted } from '../words/format';
import { lackedBy, ownRows, rulesOf } from './matches';

/** Each keeps a byte for every row. */
export const MOST_RULES = 500;

/**
 * The columns that hold any of the words today, so that a later file is asked for no others. Failing those, the texts.
 * Labels and an export's answers are never among them: a rule would only read back what it is judged by.
 */
function searchedColumns(table: Table, condition: Condition): string[] {
  if (!hasWords(condition)) return [];
  const exported = exportedColumns(table.names);
  const columns = table.names
    .filter((name) => !table.holdsLabels(name) && !exported.has(name))
    .filter((name) => !['number', 'date'].includes(table.kind(name)))
    .flatMap((name) => [table.column(name)].filter((column) => 'codes' in column));
  const words = Object.values(wordsOf(condition)).flat();
  const holding = columns.filter((column) => {
    const holds = new Uint8Array(table.rowCount);
    for (const word of words) holdsWord(column, word, holds);
    return holds.includes(1);
  });
  const texts = columns.filter(({ kind }) => kind === 'text');
  const searched = [holding, texts, columns].find((some) => some.length > 0);
  if (searched) return searched.map(({ name }) => name);
  throw new Problem('no-words', 'This sheet has no column with words for a rule to look in. Use a filter.');
}

export function newRule(table: Table, condition: Condition, category: string): CategoryRule {
  const { name } = labelColumn(table);
  const { search, anyOf, noneOf, wordStarts, filters } = condition;
  const categories = typedCategories(labelColumn(table), category);
  for (const one of categories.length > 0 ? categories : [category]) requireCategory(table, one);
  if (!hasWords(condition) && filters.length === 0)
    throw new Problem('empty-rule', 'A rule needs words to find, or a filter.');
  for (const { column } of filters) table.require(column);
  if (filters.some(({ column }) => table.holdsLabels(column)))
    throw new Problem(
      'rule-on-labels',
      `A rule is for rows without a label, so it cannot go by ${quoted(name)}. Take that filter off.`,
    );
  const rule = {
    search,
    anyOf,
    noneOf,
    wordStarts,
    filters,
    columns: searchedColumns(table, condition),
    category: cellOf(labelColumn(table), categories),
  };
  const unfit = lackedBy(ownRows(table), rule).at(0);
  if (unfit === undefined) return rule;
  throw new Problem('unfit-filter', `That filter does not suit ${quoted(unfit)}, a column of another kind.`);
}

const withRules = (table: Table, description: string, rules: CategoryRule[]): Edit => ({
  description,
  changes: [setEntries('categoryRules', [[labelColumn(table).name, rules.length > 0 ? rules : null]])],
});

/** It comes after the others. */
export function addRule(table: Table, rule: CategoryRule): Edit {
  const rules = rulesOf(table);
  if (rules.length >= MOST_RULES)
    throw new Problem(
      'too-many-rules',
      `A column can have ${count(MOST_RULES)} rules. Join those of one category with “any of these words”.`,
    );
  return withRules(table, `add a rule for ${quoted(rule.category)}`, [...rules, rule]);
}

/** Places count from 0. A null `to` removes the rule. */
export function moveRule(table: Table, from: number, to: number | null): Edit {
  const rules = [...rulesOf(table)];
  const unknown = [from, to ?? 0].find((place) => place >= rules.length);
  if (unknown !== undefined)
    throw new Problem(
      'unknown-rule',
      `There is no rule ${unknown + 1}: the column has ${plural(rules.length, 'rule')}.`,
    );
  const moved = rules.splice(from, 1);
  if (to !== null) rules.splice(to, 0, ...moved);
  return withRules(table, `${to === null ? 'remove' : 'move'} rule ${from + 1}`, rules);
}
