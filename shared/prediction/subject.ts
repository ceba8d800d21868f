/** The rows to be predicted, of the project or of another file, made ready for the model in use. */
import { columnsAsFitted, withFittedFormulas } from '../fits/as-fitted';
import type { ModelInUse } from '../fits/in-use';
import { inLearnedNames, currentCategories } from '../fits/recoding';
import type { Note } from '../note';
import type { Table } from '../project/table';
import { BLANK, type CategoryColumn, type Column, type ColumnKind, type NumberColumn } from '../table/column';
import type { Sheet } from '../table/sheet';
import type { ColumnNote } from '../table/type-column';
import { listed, quoted } from '../words/format';
import { readColumns } from '../matching/read-columns';
import { columnsRead } from '../terms/design';
import { fileColumnFinder } from '../matching/cleaned-columns';
import { exhaustedRows } from '../rules/labelled-searches';
import { wasTestedWholesale } from '../rules/wholesale';
import { ownRows } from '../rules/matches';
import { type Ruling, rulingOf } from '../rules/ruling';
import { fileColumns, fileLabels } from './file/file-columns';
import { type ColumnMatch, type GivenNames, matchColumns, type Matching } from '../matching/columns';
import type { Scoring } from './scoring/scorer';

export interface Subject {
  /** The rows as they will be exported. */
  table: Table;
  scoring: Scoring;
  /** Of the column that the model predicts, which may no longer be the project's target. */
  labels: CategoryColumn | null;
  /** The table's names for the model's columns. */
  shownColumns: string[];
  /** The project's columns as the model learned them. */
  trained: Column[];
  /** These rows' columns, under the project's names where it has them too. */
  offered: () => { name: string; kind: ColumnKind }[];
  /** One of those, read as the project reads it. Null if they have no such column. */
  columnLike: (name: string) => Column | null;
  /** How many times each row stands, under count weights. */
  times: NumberColumn | null;
  ruling: Ruling;
  /** By the project's row: 1 where no row like it is among those to fill in. Null where there is no such row. */
  exhausted: Uint8Array | null;
  notes: ColumnNote[];
  /** Which rows the fit's held-out figures hold for, where that is not simply all. */
  caveat: Note | null;
}

function modelFacts(table: Table, inUse: ModelInUse) {
  const { fit, model } = inUse;
  const categories = currentCategories(table, inUse);
  const gone = categories.names.filter((_, at) => !categories.exists[at]).map(quoted);
  const message = `The model still answers ${listed(gone, 3)}, which ${quoted(fit.target)} no longer has. Those rows need checking until it is fitted again.`;
  const notes: Note[] = gone.length > 0 ? [{ code: 'category-gone', message }] : [];
  const trainedRows = fit.detail?.rows ?? new Int32Array();
  return { notes, facts: { model, categories, trainedRows, isWeighted: fit.weighting !== 'none' } };
}

const caveatOf = ({ fit }: ModelInUse): Note | null =>
  fit.notes.find(({ code }) => code === 'no-fair-set' || code === 'fair-set') ?? null;

function timesOf({ fit }: ModelInUse, columnLike: Subject['columnLike']): NumberColumn | null {
  const column = fit.weighting === 'counts' ? columnLike(fit.settings.weight ?? '') : null;
  return column?.kind === 'number' ? column : null;
}

const kindsIn = (table: Table, names: readonly string[]) =>
  names.map((name) => ({ name, kind: table.kind(name) }));

export function ownSubject(table: Table, inUse: ModelInUse): Subject {
  const { facts, notes } = modelFacts(table, inUse);
  const columns = columnsAsFitted(table, inUse);
  const { columnLike } = ownRows(table);
  const ruling = rulingOf(table, inUse.fit, ownRows(table));
  return {
    table,
    trained: columns,
    offered: () => kindsIn(table, table.names),
    columnLike,
    times: timesOf(inUse, columnLike),
    scoring: { ...facts, columns, rowCount: table.rowCount, isOwn: true, trainedColumns: null, absent: [] },
    labels: table.categories(inUse.fit.target),
    shownColumns: inUse.fit.features,
    ruling,
    exhausted:
      inUse.fit.detail?.testSheet || wasTestedWholesale(inUse.fit)
        ? null
        : exhaustedRows(table, inUse.fit.target),
    notes: [...notes, ...ruling.notes],
    caveat: caveatOf(inUse),
  };
}

export interface FileMatching extends Matching {
  /** The file need not have it. */
  target: ColumnMatch;
}

/** A column that the model does without is never asked about. */
export function matchFile(
  table: Table,
  { fit, model }: ModelInUse,
  sheet: Sheet,
  given?: GivenNames,
): FileMatching {
  const fitted = withFittedFormulas(table, fit);
  const { matches, spare } = matchColumns(
    table,
    sheet,
    [fit.target, ...fitted.sourcesOf(fit.features)],
    given,
  );
  const read = new Set(fitted.sourcesOf(columnsRead(model.design)));
  const unlessIdle = (match: ColumnMatch): ColumnMatch =>
    match.inFile !== null || read.has(match.column)
      ? match
      : { column: match.column, inFile: null, how: 'unneeded' };
  return { target: matches[0], matches: matches.slice(1).map(unlessIdle), spare };
}

/** A file with none of the model's columns is asked about, whatever was said of earlier files. */
export function openMatches({ matches }: Matching): ColumnMatch[] {
  const needed = matches.filter(({ how }) => how !== 'unneeded');
  return needed.every(({ inFile }) => inFile === null) ? needed : needed.filter(({ how }) => how === 'open');
}

function matchNotes({ matches, target }: FileMatching): Note[] {
  const absent = matches
    .filter(({ inFile, how }) => inFile === null && how !== 'unneeded')
    .map(({ column }) => quoted(column));
  const renamed = [...matches, target]
    .filter(({ how }) => how === 'remembered')
    .map(({ column, inFile }) => `${quoted(inFile ?? '')} as ${quoted(column)}`);
  const notes: Note[] = [];
  if (renamed.length > 0) notes.push({ code: 'renamed-columns', message: `Reading ${listed(renamed)}.` });
  if (absent.length > 0) {
    const message = `The file has no ${listed(absent)}. The model reads blanks there, and the figures here allow for that.`;
    notes.push({ code: 'absent-columns', message });
  }
  return notes;
}

/** Call it once no match is open. */
export function fileSubject(
  project: Table,
  inUse: ModelInUse,
  asRead: Sheet,
  matching: FileMatching,
  given?: GivenNames,
): Subject {
  const { fit } = inUse;
  const read = readColumns(withFittedFormulas(project, fit), asRead, [fit.target, ...fit.features], given);
  const [target, ...features] = read.matches;
  const { facts, notes } = modelFacts(project, inUse);
  const trained = columnsAsFitted(project, inUse);
  const file = fileColumns(project, inUse, trained, read.sheet, features);
  const { labels, notes: labelNotes } = fileLabels(project, read.sheet, target);
  const scoring = {
    ...facts,
    columns: inLearnedNames(project, inUse, file.columns, false),
    rowCount: file.table.rowCount,
    isOwn: false,
    absent: features.flatMap(({ column, inFile }) => (inFile === null ? column : [])),
    trainedColumns: labels?.codes.some((code) => code !== BLANK) ? trained : null,
  };
  const columnLike = fileColumnFinder(project, asRead, given);
  const ruling = rulingOf(project, inUse.fit, { rowCount: file.table.rowCount, columnLike });
  function offered() {
    const { matches, spare } = matchColumns(project, asRead, project.names, given);
    const found = new Set(matches.filter(({ inFile }) => inFile !== null).map(({ column }) => column));
    const shared = project.names.filter((name) =>
      project.sourcesOf([name]).every((source) => found.has(source)),
    );
    return [
      ...kindsIn(project, shared),
      ...kindsIn(
        file.table,
        spare.filter((name) => !project.has(name)),
      ),
    ];
  }
  return {
    table: file.table,
    trained,
    offered,
    columnLike: (name) =>
      project.has(name) || !file.table.has(name) ? columnLike(name) : file.table.column(name),
    times: timesOf(inUse, columnLike),
    scoring,
    labels,
    shownColumns: features.flatMap(({ inFile }) => inFile ?? []),
    ruling,
    exhausted: null,
    notes: [...notes, ...ruling.notes, ...matchNotes(matching), ...read.notes, ...file.notes, ...labelNotes],
    caveat: caveatOf(inUse),
  };
}
