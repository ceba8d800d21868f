/** What other files call the target's categories. It is kept with each category, and so follows renames and merges. */
import { categorySetups, changeSetup, labelColumn } from '../project/label-setup';
import { applyChanges, type Change } from '../project/change';
import { Table } from '../project/table';
import { categoriesOf } from '../table/picks';
import { spellingKey } from '../table/spellings';
import type { Choices } from './choices';
import type { TheirLabels } from './their-labels';

export const rememberedLabels = (table: Table): [label: string, category: string][] =>
  categorySetups(table).flatMap(({ name, otherNames = [] }) =>
    otherNames.map((label): [string, string] => [label, name]),
  );

/** Keeps the person's answers about this file's unknown labels. It follows `changes`, which may make categories. */
export function rememberLabels(
  table: Table,
  changes: readonly Change[],
  { unknown, added }: TheirLabels,
  choices: Choices,
): Change[] {
  const asked = new Set(choices.categories?.map(([label]) => spellingKey(label)));
  const answers = unknown.filter(({ name }) => asked.has(spellingKey(name)));
  if (answers.length === 0) return [];
  const answered = new Set(answers.map(({ name }) => spellingKey(name)));
  // Only the setups are taken over, since a table with all of the changes would be typed afresh.
  const setups = changes.filter(({ part }) => part === 'labelSetups');
  const after = new Table(applyChanges(table.project, setups).project, table);
  const categories = categorySetups(after, [...categoriesOf(labelColumn(table)), ...added]).map(
    ({ otherNames = [], ...category }) => ({
      ...category,
      otherNames: [
        ...otherNames.filter((label) => !answered.has(spellingKey(label))),
        ...answers.flatMap(({ name, becomes }) =>
          becomes === category.name && name !== becomes ? name : [],
        ),
      ],
    }),
  );
  return [changeSetup(after, { categories })];
}
