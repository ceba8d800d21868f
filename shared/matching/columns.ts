/** Which of another file's columns stands for each of the project's. */
import * as z from 'zod';
import { exportedColumns } from '../export/names';
import { Problem } from '../problem';
import { type Edit, setEntries } from '../project/change';
import type { Table } from '../project/table';
import { columnNamed, type Sheet } from '../table/sheet';
import { looseKey } from '../table/spellings';
import { listed, quoted } from '../words/format';
import { unitDoubt } from './later-columns';

export interface ColumnMatch {
  column: string;
  inFile: string | null;
  /** `absent` is known to be missing and counts as blank. `open` has yet to be asked about, and `unneeded` never is. */
  how: 'same' | 'alike' | 'remembered' | 'given' | 'absent' | 'unneeded' | 'open';
  /** Why the file's column of this name was not taken. */
  doubt?: string;
}

export interface Matching {
  matches: ColumnMatch[];
  /** The file's columns that stand for none of the project's. */
  spare: string[];
}

/** The file's name for some of the project's columns, for one run only. Null takes a column as blank. */
export type GivenNames = ReadonlyMap<string, string | null>;

/** [the project's column, the file's name for it or null] */
export const columnAnswersSchema = z.array(z.tuple([z.string(), z.string().nullable()]));

/** Finds the one name that differs from another only by case and spacing. */
function finderAmong(names: Iterable<string>): (name: string) => string | undefined {
  const byKey = new Map<string, string | undefined>();
  for (const name of names) byKey.set(looseKey(name), byKey.has(looseKey(name)) ? undefined : name);
  return (name) => byKey.get(looseKey(name));
}

/** No column of the file serves twice, and neither file's order of columns has a say. */
export function matchColumns(
  table: Table,
  sheet: Sheet,
  wanted: readonly string[],
  given: GivenNames = new Map(),
): Matching {
  const { columnAnswers } = table.project;
  const free = new Set(sheet.columns.map(({ name }) => name));
  // An earlier export's "notes" is not the project's own column of that name.
  const projectExports = exportedColumns(table.names);
  for (const name of exportedColumns([...free])) if (!projectExports.has(name)) free.delete(name);

  const found = new Map<string, ColumnMatch>();
  const doubts = new Map<string, string>();
  /** A column in a doubtful unit is asked about, unless the person has said that it is the project's. */
  const unlessDoubtful = (column: string, name: string | undefined) => {
    const own = name !== undefined && free.has(name) ? columnNamed(sheet, name) : undefined;
    if (!own || columnAnswers.get(column)?.otherNames.includes(own.name)) return name;
    const doubt = unitDoubt(table, column, sheet, own);
    if (doubt === undefined) return name;
    doubts.set(column, doubt);
  };
  const take = (how: ColumnMatch['how'], find: (column: string) => string | null | undefined) => {
    for (const column of table.names) {
      const inFile = found.has(column) ? undefined : find(column);
      if (inFile === undefined || (inFile !== null && !free.delete(inFile))) continue;
      found.set(column, { column, inFile, how });
    }
  };
  take('given', (column) => given.get(column));
  take('same', (column) => unlessDoubtful(column, column));
  const inFile = finderAmong(free);
  take('remembered', (column) =>
    columnAnswers
      .get(column)
      ?.otherNames.map((name) => (free.has(name) ? name : inFile(name)))
      .find((name) => name !== undefined && free.has(name)),
  );
  const unmatched = finderAmong(table.names.filter((column) => !found.has(column)));
  take('alike', (column) =>
    unmatched(column) === column ? unlessDoubtful(column, inFile(column)) : undefined,
  );
  take('absent', (column) => {
    const { mayBeAbsent, absentBeside = [] } = columnAnswers.get(column) ?? {};
    const ruledOut = new Set(absentBeside.map(looseKey));
    return mayBeAbsent && [...free].every((name) => ruledOut.has(looseKey(name))) ? null : undefined;
  });

  const matches = wanted.map(
    (column): ColumnMatch =>
      found.get(column) ?? {
        column,
        inFile: null,
        how: 'open',
        ...(doubts.has(column) && { doubt: doubts.get(column) }),
      },
  );
  return { matches, spare: [...free] };
}

/** Remembers which of the file's columns each of these is, or with null that the file has no such column. */
export function answerColumns(table: Table, sheet: Sheet, answers: readonly [string, string | null][]): Edit {
  const inFile = new Set(sheet.columns.map(({ name }) => looseKey(name)));
  const { spare } = matchColumns(table, sheet, [], new Map(answers));
  const entries = answers.map(([column, name]) => {
    table.require(column);
    const earlier = table.project.columnAnswers.get(column);
    const kept = earlier?.otherNames.filter((other) => !inFile.has(looseKey(other))) ?? [];
    const answer =
      name === null
        ? {
            otherNames: kept,
            mayBeAbsent: true,
            absentBeside: [...new Set([...(earlier?.absentBeside ?? []), ...spare])],
          }
        : { mayBeAbsent: false, ...earlier, otherNames: [name, ...kept] };
    return [column, answer] as const;
  });
  return {
    description: `match the columns of ${quoted(sheet.fileName)}`,
    changes: [setEntries('columnAnswers', entries)],
  };
}

/** Follows a sentence about a column that the file lacks. */
export const otherColumns = (spare: readonly string[]): string =>
  spare.length > 0 ? ` Its other columns are ${listed(spare.map(quoted), 12)}.` : '';

/** Refuses a name that was given for a column, where the file has no such column to spare. */
export function requireGiven(sheet: Sheet, { matches, spare }: Matching, given: GivenNames): void {
  const misnamed = matches.find(
    ({ column, how }) => given.has(column) && how !== 'given' && given.get(column) !== null,
  );
  if (!misnamed) return;
  const [name, column] = [given.get(misnamed.column) ?? '', misnamed.column].map(quoted);
  const message = `${quoted(sheet.fileName)} has no column ${name} to read as ${column}.`;
  throw new Problem('unknown-column', message + otherColumns(spare));
}
