/** The rows to be predicted, of the project or of another file, made ready for the model in use. */
import { columnsAsFitted } from '../fits/as-fitted';
import type { ModelInUse } from '../fits/in-use';
import { inLearnedNames, currentCategories } from '../fits/recoding';
import type { Note } from '../note';
import type { Table } from '../project/table';
import { BLANK, type CategoryColumn } from '../table/column';
import type { Sheet } from '../table/sheet';
import type { ColumnNote } from '../table/type-column';
import { listed, quoted } from '../words/format';
import { readLikeProject } from '../matching/later-columns';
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

export function ownSubject(table: Table, inUse: ModelInUse): Subject {
  const { facts, notes } = modelFacts(table, inUse);
  const columns = columnsAsFitted(table, inUse);
  return {
    table,
    scoring: { ...facts, columns, rowCount: table.rowCount, isOwn: true, trainedColumns: null, absent: [] },
    labels: table.categories(inUse.fit.target),
    shownColumns: inUse.fit.features,
    notes,
    caveat: caveatOf(inUse),
  };
}

export interface FileMatching extends Matching {
  /** The file need not have it. */
  target: ColumnMatch;
}

export function matchFile(table: Table, { fit }: ModelInUse, sheet: Sheet, given?: GivenNames): FileMatching {
  const { matches, spare } = matchColumns(table, sheet, [fit.target, ...fit.features], given);
  return { target: matches[0], matches: matches.slice(1), spare };
}

/** A file with none of the model's columns is asked about, whatever was said of earlier files. */
export const openMatches = ({ matches }: Matching): ColumnMatch[] =>
  matches.every(({ inFile }) => inFile === null) ? matches : matches.filter(({ how }) => how === 'open');

function matchNotes({ matches, target }: FileMatching): Note[] {
  const absent = matches.filter(({ inFile }) => inFile === null).map(({ column }) => quoted(column));
  const renamed = [...matches, target]
    .filter(({ how }) => how === 'remembered')
    .map(({ column, inFile }) => `${quoted(inFile ?? '')} as ${quoted(column)}`);
  const notes: Note[] = [];
  if (renamed.length > 0) notes.push({ code: 'renamed-columns', message: `Reading ${listed(renamed)}.` });
  if (absent.length > 0) {
    const message = `The file has no ${listed(absent)}. With blanks there, the model may be right less often than in its test.`;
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
): Subject {
  const sheet = readLikeProject(project, asRead, [matching.target, ...matching.matches]);
  const { facts, notes } = modelFacts(project, inUse);
  const trained = columnsAsFitted(project, inUse);
  const file = fileColumns(project, inUse, trained, sheet, matching.matches);
  const { labels, notes: labelNotes } = fileLabels(project, sheet, matching.target);
  const scoring = {
    ...facts,
    columns: inLearnedNames(project, inUse, file.columns, false),
    rowCount: file.table.rowCount,
    isOwn: false,
    absent: matching.matches.flatMap(({ column, inFile }) => (inFile === null ? column : [])),
    trainedColumns: labels?.codes.some((code) => code !== BLANK) ? trained : null,
  };
  return {
    table: file.table,
    scoring,
    labels,
    shownColumns: matching.matches.flatMap(({ inFile }) => inFile ?? []),
    notes: [...notes, ...matchNotes(matching), ...file.notes, ...labelNotes],
    caveat: caveatOf(inUse),
  };
}
