/** Another file under the project's column names, so that the two can be read end to end. */
import { exportedColumns, labelExportNames } from '../export/names';
import { withConventions } from '../matching/conventions';
import { readLikeProject } from '../matching/later-columns';
import { answerColumns, type ColumnMatch, matchColumns, requireGiven } from '../matching/columns';
import type { Change } from '../project/change';
import type { Table } from '../project/table';
import { type DateOrder, parseDate } from '../table/dates';
import { columnNamed, type Sheet } from '../table/sheet';
import { sourceOf } from '../table/source';
import type { Choices, Purpose } from './choices';
import { type ExportRoles, exportRolesIn, isAboutTarget } from './export-roles';
import { withLabelsJoined } from './joined-labels';
import { handoutColumns } from './handouts';

export interface Alignment {
  /** The file as it was read. */
  file: Sheet;
  /** One for each of the project's columns. */
  matches: ColumnMatch[];
  /** The file's other columns, less those that one of our exports added. */
  spare: string[];
  /** The file's names for the target, and for what an export of predictions says of it. */
  labels: ExportRoles & { own?: string };
}

export function alignFile(table: Table, sheet: Sheet, { columns = [], dateOrder }: Choices): Alignment {
  const file = withLabelsJoined(table, withConventions(sheet, { dateOrder }));
  const given = new Map(columns);
  const { matches, spare } = matchColumns(table, file, table.names, given);
  const roles = exportRolesIn(table, file);
  const ours = new Set<string>([...Object.values(roles), ...labelExportNames, ...handoutColumns(file)]);
  const others = spare.filter((name) => !ours.has(name));
  for (const column of given.keys()) table.require(column);
  requireGiven(file, { matches, spare: others }, given);
  const own = matches.find(({ column }) => column === table.project.target)?.inFile ?? undefined;
  const labels = {
    ...(isAboutTarget(table, file, roles, matches) && roles),
    own: own === roles.finalCategory ? undefined : own,
  };
  return { file, matches, spare: others, labels };
}

export const hasLabels = ({ labels }: Alignment): boolean =>
  (labels.own ?? labels.finalCategory) !== undefined;

/** Whether the file is one of our exports, of predictions or of labels. */
export const isExport = ({ file, labels }: Alignment): boolean =>
  (labels.finalCategory ?? labels.decidedBy ?? columnNamed(file, labelExportNames[0])) !== undefined;

/** The columns that say which row is which. Labels change, and the first file's rows lack a later file's columns. */
export function sharedColumns(table: Table, { matches }: Alignment): string[] {
  return matches
    .filter(({ column, inFile }) => inFile !== null && !table.holdsLabels(column))
    .map(({ column }) => column)
    .filter((column) => columnNamed(table.sheets[0], column));
}

/** The columns that the file lacks under their own names, and that matter for the purpose. */
export function columnsInQuestion(table: Table, alignment: Alignment, purpose: Purpose): ColumnMatch[] {
  const exported = exportedColumns(table.names);
  const needsAll = purpose === 'rows' || sharedColumns(table, alignment).length === 0;
  return alignment.matches.filter(
    ({ column, how }) =>
      how !== 'same' &&
      how !== 'alike' &&
      !table.holdsLabels(column) &&
      !exported.has(column) &&
      columnNamed(table.sheets[0], column) &&
      (needsAll || table.kind(column) === 'id'),
  );
}

/** The file's columns that stand for `names`, under those names. */
export function alignedSheet(table: Table, { file, matches }: Alignment, names: readonly string[]): Sheet {
  const wanted = new Set(names.filter((name) => !table.rule(name).computed));
  const chosen = matches.filter(({ column }) => wanted.has(column));
  const settled = readLikeProject(table, file, chosen);
  const columns = chosen.flatMap(({ column, inFile }) => {
    const own = inFile !== null && columnNamed(settled, inFile);
    return own ? { ...own, name: column } : [];
  });
  return { ...file, columns, notes: [] };
}

const DATES_LOOKED_AT = 1000;

/** A date of the file that reads either way, and the order that it takes from the project. */
export function unclearDate(
  table: Table,
  sheet: Sheet,
  matches: readonly ColumnMatch[],
): { example: string; order: DateOrder } | null {
  for (const { column, inFile } of matches) {
    const own = inFile !== null && table.kind(column) === 'date' && columnNamed(sheet, inFile);
    if (!own || own.guess.orderIsSure) continue;
    const example = own.cells.texts
      .slice(0, DATES_LOOKED_AT)
      .find((text) => Math.abs(parseDate(text, 'day-first') - parseDate(text, 'month-first')) > 0);
    const [{ guess }] = sourceOf(own.name, [sheet], table.rule(column), undefined, table.guess(column)).parts;
    if (example !== undefined) return { example, order: guess.dateOrder };
  }
  return null;
}

/** Remembers the person's answers about columns for later files. That one file has no labels says nothing of the next. */
export function rememberColumns(table: Table, { file }: Alignment, { columns = [] }: Choices): Change[] {
  const answers = columns.filter(([column, name]) => name !== null || column !== table.project.target);
  return answers.length > 0 ? answerColumns(table, file, answers).changes : [];
}
