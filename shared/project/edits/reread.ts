import type { Sheet } from '../../table/sheet';
import { type Change, type Edit, setEntries, setValue } from '../change';
import { changesOf } from '../format/stored-changes';
import { partsTiedToRows } from '../parts';
import { cellPartNames, emptyProject, type Project } from '../project';
import type { Table } from '../table';
import { moveJudgements } from './judgements';

/** Entries that move each fact from its old row or column to its new one, dropping those that have none. */
function moved<Key, Fact>(facts: ReadonlyMap<Key, Fact>, keyAfter: (key: Key) => Key | undefined) {
  const entries = new Map<Key, Fact | null>([...facts.keys()].map((key) => [key, null]));
  for (const [key, fact] of facts) {
    const after = keyAfter(key);
    if (after !== undefined) entries.set(after, fact);
  }
  return [...entries];
}

/** Every choice that names a column follows it to its new name. */
function followNames(project: Project, nameAfter: (name: string) => string): Change[] {
  const { target, fitSettings, tableChoices } = project;
  const { ticked, weight, group, test } = fitSettings;
  const setups = [...project.labelSetups].map(
    ([name, setup]) => [name, { ...setup, cardColumns: setup.cardColumns?.map(nameAfter) ?? null }] as const,
  );
  return [
    setValue('target', target && nameAfter(target)),
    setEntries('rules', moved(project.rules, nameAfter)),
    setEntries('columnAnswers', moved(project.columnAnswers, nameAfter)),
    setEntries('labelSetups', moved(new Map(setups), nameAfter)),
    setValue('fitSettings', {
      ...fitSettings,
      ticked: ticked && { target: nameAfter(ticked.target), columns: ticked.columns.map(nameAfter) },
      weight: weight && nameAfter(weight),
      group: group && nameAfter(group),
      test: 'column' in test ? { ...test, column: nameAfter(test.column) } : test,
    }),
    setValue('tableChoices', {
      ...tableChoices,
      baselines: tableChoices.baselines.map(([column, value]) => [nameAfter(column), value]),
    }),
  ];
}

/**
 * Puts another reading of the project's first file in place of the present one. Corrections and labels stay with
 * the file's row numbers and follow a column whose header now reads differently. Fits are dropped.
 */
export function rereadSheet(table: Table, sheet: Sheet): Edit {
  const { project } = table;
  const [old] = table.sheets;
  const [oldRows, newRows] = [old.rowNumbers.length, sheet.rowNumbers.length];
  const samePage = old.reading.sheet === sheet.reading.sheet;
  const positions = new Map(samePage ? Array.from(sheet.rowNumbers, (number, row) => [number, row]) : []);
  const rowAfter = (row: number) =>
    row < oldRows ? positions.get(old.rowNumbers[row]) : row - oldRows + newRows;

  const sameShape = samePage && old.columns.length === sheet.columns.length;
  const newNames = new Map(
    sameShape ? old.columns.map(({ name }, at) => [name, sheet.columns[at].name]) : [],
  );
  const nameAfter = (name: string) => newNames.get(name) ?? name;

  const cleared = changesOf(emptyProject()).flatMap((change): Change[] => {
    if (!(partsTiedToRows as readonly string[]).includes(change.part)) return [];
    if (!('entries' in change)) return [change];
    return [{ ...change, entries: [...project[change.part].keys()].map((key) => [key, null]) }];
  });
  const cellFacts = cellPartNames.flatMap((part) =>
    [...project[part]].map(([column, facts]) => ({ part, column, facts })),
  );

  return {
    description: 'read the file another way',
    changes: [
      { part: 'sheets', entries: [[0, sheet]] },
      { part: 'leftOut', entries: moved(project.leftOut, rowAfter) },
      ...followNames(project, nameAfter),
      moveJudgements(project, rowAfter, nameAfter),
      ...cellFacts.map(({ part, column, facts }) => ({
        part,
        column,
        cells: moved<number, unknown>(facts, () => undefined),
      })),
      ...cellFacts.map(({ part, column, facts }) => ({
        part,
        column: nameAfter(column),
        cells: moved<number, unknown>(facts, rowAfter),
      })),
      ...cleared,
    ],
  };
}
