import type { ColumnMatch } from '../../matching/columns';
import type { Table } from '../../project/table';
import type { Column } from '../../table/column';
import type { Sheet } from '../../table/sheet';
import { typeForScoring } from '../../table/type-column';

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
