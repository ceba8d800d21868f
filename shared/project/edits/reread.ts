import type { Sheet } from '../../table/sheet';
import type { Change, Edit } from '../change';
import { changesOf } from '../format/stored-changes';
import { partsTiedToRows } from '../parts';
import { cellPartNames, emptyProject } from '../project';
import type { Table } from '../table';

/** Entries that move each fact from its old row to its new one, dropping those whose row is gone. */
function moved<T>(facts: ReadonlyMap<number, T>, rowAfter: (row: number) => number | undefined) {
  const entries = new Map<number, T | null>([...facts.keys()].map((row) => [row, null]));
  for (const [row, fact] of facts) {
    const after = rowAfter(row);
    if (after !== undefined) entries.set(after, fact);
  }
  return [...entries];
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
  const renamedRules = [...project.rules].filter(([name]) => nameAfter(name) !== name);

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
      { part: 'target', value: project.target && nameAfter(project.target) },
      { part: 'rules', entries: renamedRules.map(([name, rule]) => [nameAfter(name), rule]) },
      {
        part: 'labelSetups',
        entries: [...project.labelSetups].map(([name, setup]) => [nameAfter(name), setup]),
      },
      ...cellFacts.map(({ part, column, facts }) => ({
        part,
        column,
        cells: moved<unknown>(facts, () => undefined),
      })),
      ...cellFacts.map(({ part, column, facts }) => ({
        part,
        column: nameAfter(column),
        cells: moved<unknown>(facts, rowAfter),
      })),
      ...cleared,
    ],
  };
}
