import type { Table } from '../project/table';
import type { Column } from '../table/column';
import type { Sheet } from '../table/sheet';
import { typeForScoring } from '../table/type-column';
import type { ColumnMatch, GivenNames } from './columns';
import { readColumns } from './read-columns';

/** By the file's names: those of its columns that the project has too, with today's merges, blanks and bands. */
export function cleanedColumns(
  project: Table,
  file: Sheet,
  matches: readonly ColumnMatch[],
): Map<string, Column> {
  const cleaned = new Map<string, Column>();
  for (const { column: name, inFile } of matches) {
    if (inFile === null) continue;
    const like = { column: project.column(name), rule: project.rule(name), guess: project.guess(name) };
    cleaned.set(inFile, typeForScoring(inFile, file, like).column);
  }
  return cleaned;
}

/** Gives the file's cells in any of the project's columns, each read once, or null where it has no such column. */
export function fileColumnFinder(
  project: Table,
  file: Sheet,
  given?: GivenNames,
): (name: string) => Column | null {
  const found = new Map<string, Column | null>();
  function find(name: string): Column | null {
    if (!project.has(name)) return null;
    const { sheet, matches } = readColumns(project, file, [name], given);
    const [column] = cleanedColumns(project, sheet, matches).values();
    return matches[0].inFile === null ? null : column;
  }
  return (name) => {
    if (!found.has(name)) found.set(name, find(name));
    return found.get(name) ?? null;
  };
}
