/** Starting a label column and looking after its categories. Renames and merges are those of any column. */
import { limits } from '../limits';
import { Problem } from '../problem';
import { applyChanges, type Edit, setEntries, setValue } from '../project/change';
import { requireOneName } from '../project/edits/cells';
import { changeRule } from '../project/edits/rules';
import { Table } from '../project/table';
import { categoriesOf, ownCategories } from '../table/picks';
import type { ColumnRule } from '../table/rule';
import { spellingKey, trimmed } from '../table/spellings';
import { count, plural, quoted } from '../words/format';
import type { CategorySetup } from '../project/schemas/labels';
import {
  categorySetups,
  changeSetup,
  labelColumn,
  pinCategories,
  requireCategory,
} from '../project/label-setup';

/** Passes over empty names, and those that only spell a category another way. */
export function addCategories(table: Table, typed: readonly string[]): Edit {
  const target = labelColumn(table);
  const names = categoriesOf(target);
  const keys = new Set(['', ...names.map(spellingKey)]);
  const added = typed
    .map(trimmed)
    .filter((name) => !keys.has(spellingKey(name)) && keys.add(spellingKey(name)));
  for (const name of added) requireOneName(target, name);
  if (names.length + added.length > limits.categories)
    throw new Problem(
      'too-many-categories',
      `Pigeonhole sorts into at most ${count(limits.categories)} categories. Add fewer, or merge some first.`,
    );
  const changes = [
    changeRule(table, target.name, { order: [...ownCategories(target), ...added] }),
    ...pinCategories(table, { added }),
  ];
  return {
    description: `add ${added.length === 1 ? quoted(added[0]) : plural(added.length, 'category', 'categories')}`,
    changes: added.length > 0 ? changes : [],
  };
}

/** An empty column that becomes the target. */
export function newLabelColumn(
  table: Table,
  typed: string,
  categories: readonly string[],
  rule: ColumnRule = {},
): Edit {
  const name = trimmed(typed);
  if (name === '') throw new Problem('no-name', 'Give the new column a name.');
  if (table.names.some((other) => spellingKey(other) === spellingKey(name)))
    throw new Problem(
      'name-taken',
      `The sheet already has a column called ${quoted(name)}. Continue that column, or choose another name.`,
    );
  const made = [
    setEntries('columnRules', [[name, { ...rule, added: true, kind: 'category' }]]),
    setValue('target', name),
  ];
  const withColumn = new Table(applyChanges(table.project, made).project, table);
  return {
    description: `make the column ${quoted(name)}`,
    changes: [...made, ...addCategories(withColumn, categories).changes],
  };
}

type CategoryPatch = Partial<Omit<CategorySetup, 'name'>> & { colour?: number };

/** Giving a category another's key swaps their keys. */
export function changeCategory(table: Table, name: string, { colour, ...patch }: CategoryPatch): Edit {
  const place = requireCategory(table, name);
  const before = categorySetups(table);
  const categories = before.map((category, at) => {
    if (at === place) return { ...category, ...patch };
    return patch.key && category.key === patch.key ? { ...category, key: before[place].key } : category;
  });
  return {
    description: `change ${quoted(name)}`,
    changes: [
      ...pinCategories(table),
      changeSetup(table, { categories }),
      ...(colour === undefined ? [] : [setEntries('colours', [[name, colour]])]),
    ],
  };
}
