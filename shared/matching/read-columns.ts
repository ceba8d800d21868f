/** Some of the project's columns in another file, with the computed ones worked out from that file's own cells. */
import { freeNames } from '../export/names';
import { emptyProject } from '../project/project';
import { Table } from '../project/table';
import type { ColumnNote } from '../table/column-note';
import { columnNamed, pickRows, type Sheet, withColumns } from '../table/sheet';
import { type ColumnMatch, type GivenNames, matchColumns } from './columns';
import { readLikeProject } from './later-columns';

interface ReadColumns {
  /** The file, read like the project, and after its own columns the computed ones. */
  sheet: Sheet;
  /** One for each name that was asked for. */
  matches: ColumnMatch[];
  /** About the computed columns, and the cells that they are made from. */
  notes: ColumnNote[];
}

/** The file's rows alone, but read as if they had been added to the project: its sheets stand before them, empty. */
function asIfAdded(table: Table, file: Sheet, sources: readonly ColumnMatch[]): Table {
  const columns = sources.flatMap(({ column, inFile }) => {
    const own = inFile !== null && columnNamed(file, inFile);
    return own ? { ...own, name: column } : [];
  });
  const names = sources.map(({ column }) => column);
  const empty = table.sheets.map((sheet) => pickRows(withColumns(sheet, names), []));
  const columnRules = new Map(table.project.columnRules);
  for (const { name } of columns) columnRules.set(name, { ...table.rule(name), added: false });
  return new Table({
    ...emptyProject(),
    columnRules,
    sheets: new Map([...empty, { ...file, columns }].entries()),
  });
}

/** A computed column is taken from a column of its own name only where the file has nothing that it is made from. */
export function readColumns(
  table: Table,
  file: Sheet,
  names: readonly string[],
  given?: GivenNames,
): ReadColumns {
  const all = matchColumns(table, file, table.withInputs(names), given).matches;
  const byName = new Map(all.map((match) => [match.column, match]));
  const sheet = readLikeProject(table, file, all);
  const isInFile = (name: string) => typeof byName.get(name)?.inFile === 'string';
  const computed = names.filter(
    (name) => table.rule(name).computed && table.sourcesOf([name]).some(isInFile),
  );
  const matches = () => names.flatMap((name) => byName.get(name) ?? []);
  if (computed.length === 0) return { sheet, matches: matches(), notes: [] };

  const sources = table.sourcesOf(computed);
  const later = asIfAdded(
    table,
    sheet,
    sources.flatMap((name) => byName.get(name) ?? []),
  );
  const inFile = freeNames(
    file.columns.map(({ name }) => name),
    computed,
  );
  const columns = computed.map((column, at) => {
    byName.set(column, { column, inFile: inFile[at], how: 'same' });
    return { ...later.sheetsOf(column)[table.sheets.length].columns[0], name: inFile[at] };
  });
  const notes = table
    .withInputs(computed)
    .filter((name) => table.rule(name).computed || !names.includes(name))
    .flatMap((name) => later.notes(name).filter(({ row }) => row !== undefined));
  return { sheet: { ...sheet, columns: [...sheet.columns, ...columns] }, matches: matches(), notes };
}
