/** Letting a column's cells hold several categories, and taking that back. */
import { Problem } from '../../problem';
import { categoriesIn, joinPicks, ownCategories, SEPARATORS, splitPicks } from '../../table/picks';
import { quoted } from '../../words/format';
import { type Edit, setCells } from '../change';
import type { Table } from '../table';
import { renameInRules } from './category-rules';
import { rewriteJudgements } from './judgements';
import { changeRule } from './rules';

/** A comma is as often part of a name, so a sign counts only where it stands between two of the column's categories. */
export function likelySeparator(table: Table, name: string): string {
  const { levels, picks } = table.categories(name);
  if (picks) return picks.separator;
  // Its names were typed or made of themes, each as one category: “Tea, coffee” can stand beside “Tea” and “Coffee”.
  if (table.rule(name).added) return SEPARATORS[0];
  const known = new Set(levels);
  const joinsKnown = (separator: string) => (level: string) =>
    splitPicks(level, separator).filter((part) => part !== level && known.has(part)).length > 1;
  return SEPARATORS.find((separator) => levels.some(joinsKnown(separator))) ?? SEPARATORS[0];
}

/** With null a cell is one category again, so that each set that rows hold becomes a category of its own. */
export function setSeparator(table: Table, name: string, separator: string | null): Edit {
  const column = table.categories(name);
  const { order, renames = [], bands } = table.rule(name);
  if (separator !== null && bands?.length)
    throw new Problem('banded-column', `${quoted(name)} is cut into bands, and a number is in only one.`);
  const split = (category: string) => (separator === null ? [category] : splitPicks(category, separator));
  const clash = renames.find(([, to]) => split(to).length > 1);
  if (clash)
    throw new Problem(
      'separator-in-name',
      `${quoted(clash[1])} holds ${quoted(separator ?? '')}, which would stand between a row’s categories. Rename it first.`,
    );

  const cellAfter = (categories: readonly string[]): string =>
    separator === null
      ? joinPicks(categories, column.picks?.separator ?? '')
      : joinPicks(categories.flatMap(split), separator);
  const relabelled = [...(table.project.corrections.get(name) ?? [])].flatMap(([row, cell]) => {
    const after = cellAfter(categoriesIn(column, cell));
    return after === cell ? [] : [[row, after] as const];
  });
  const rule = {
    separator,
    ...(table.kind(name) !== 'category' && { kind: 'category' as const }),
    ...(order && { order: [...new Set(ownCategories(column).flatMap(split))] }),
  };
  return {
    description: `allow ${separator === null ? 'one category' : 'several categories'} per row in ${quoted(name)}`,
    changes: [
      changeRule(table, name, rule),
      setCells('corrections', name, relabelled),
      ...rewriteJudgements(table.project, name, (categories) => split(cellAfter(categories))),
      ...renameInRules(table.project, name, (cell) => cellAfter(categoriesIn(column, cell))),
    ],
  };
}
