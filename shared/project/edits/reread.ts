import type { Sheet } from '../../table/sheet';
import { type Change, type Edit, setEntries } from '../change';
import { changesOf } from '../format/stored-changes';
import { partsTiedToRows } from '../parts';
import { emptyProject, type Project } from '../project';
import type { Table } from '../table';
import { carryWork } from './carry-work';
import { followNames } from './column-names';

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
