import type { Sheet } from '../../table/sheet';
import { type Change, type Edit, setEntries, setValue } from '../change';
import { changesOf } from '../format/stored-changes';
import { partsTiedToRows } from '../parts';
import { emptyProject, type Project } from '../project';
import { renamedInRules } from '../schemas/category-rules';
import { renamedInPlan } from '../schemas/study-plan';
import type { Table } from '../table';
import { carryWork } from './carry-work';

/** Entries that move each fact to its column's new name. */
function moved<Fact>(facts: ReadonlyMap<string, Fact>, nameAfter: (name: string) => string) {
  const entries = new Map<string, Fact | null>([...facts.keys()].map((name) => [name, null]));
  for (const [name, fact] of facts) entries.set(nameAfter(name), fact);
  return [...entries];
}

/** Every choice that names a column follows it to its new name. */
function followNames(project: Project, nameAfter: (name: string) => string): Change[] {
  const { target, fitSettings, tableChoices, studyPlan } = project;
  const { ticked, weight, group, test } = fitSettings;
  const setups = [...project.labelSetups].map(
    ([name, setup]) => [name, { ...setup, cardColumns: setup.cardColumns?.map(nameAfter) ?? null }] as const,
  );
  const categoryRules = [...project.categoryRules].map(
    ([name, rules]) => [name, renamedInRules(rules, nameAfter)] as const,
  );
  return [
    setValue('target', target && nameAfter(target)),
    setEntries('columnRules', moved(project.columnRules, nameAfter)),
    setEntries('columnAnswers', moved(project.columnAnswers, nameAfter)),
    setEntries('categoryRules', moved(new Map(categoryRules), nameAfter)),
    setEntries('labelSetups', moved(new Map(setups), nameAfter)),
    setValue('fitSettings', {
      ...fitSettings,
      ticked: ticked && { target: nameAfter(ticked.target), columns: ticked.columns.map(nameAfter) },
      weight: weight && nameAfter(weight),
      group: group && nameAfter(group),
      test: 'column' in test ? { ...test, column: nameAfter(test.column) } : test,
    }),
    setValue('studyPlan', studyPlan && renamedInPlan(studyPlan, nameAfter)),
    setValue('tableChoices', {
      ...tableChoices,
      baselines: tableChoices.baselines.map(([column, value]) => [nameAfter(column), value]),
    }),
  ];
}

/** Under another header row or encoding the same columns go by other names. */
function newNames(old: Sheet, sheet: Sheet): Map<string, string> {
  const [before, after] = [old.reading, sheet.reading];
  const hasSameColumns =
    before.sheet === after.sheet &&
    before.separator === after.separator &&
    before.options.range === after.options.range &&
    before.options.answersApart === after.options.answersApart;
  if (!hasSameColumns) return new Map();
  // Earlier releases stored no positions.
  const byOrder = old.columns.length === sheet.columns.length ? sheet.columns : [];
  const byPosition = new Map(sheet.columns.map((column) => [column.position, column]));
  return new Map(
    old.columns.map(({ name, position }, at) => {
      const column = position === undefined ? byOrder[at] : byPosition.get(position);
      return [name, column?.name ?? name];
    }),
  );
}

function dropFits(project: Project): Change[] {
  return changesOf(emptyProject()).flatMap((change): Change[] => {
    if (!(partsTiedToRows as readonly string[]).includes(change.part)) return [];
    if (!('entries' in change)) return [change];
    return [{ ...change, entries: [...project[change.part].keys()].map((key) => [key, null]) }];
  });
}

/** Puts another reading of the project's first file in place of the present one. Fits are dropped, and no other work. */
export function rereadSheet(table: Table, sheet: Sheet): Edit {
  const names = newNames(table.sheets[0], sheet);
  const nameAfter = (name: string) => names.get(name) ?? name;
  return {
    description: 'read the file another way',
    changes: [
      setEntries('sheets', [[0, sheet]]),
      ...followNames(table.project, nameAfter),
      ...carryWork(table, sheet, nameAfter),
      ...dropFits(table.project),
    ],
  };
}
