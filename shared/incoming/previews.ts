/** What adding a file's rows or bringing in its labels would do, as the window and the command say it. */
import type { FoundRows } from '../matching/find-rows';
import type { Note } from '../note';
import type { Table } from '../project/table';
import { BLANK } from '../table/column';
import { count, listed, plural, quoted } from '../words/format';
import { alignedSheet, type Alignment, columnsInQuestion } from './align';
import { countVerdicts, type LabelsPlan } from './bring-labels';
import { type ChangedCells, changedCells } from './changed-cells';
import { type LabelExample, labelExamples, type ReusedId, reusedIdExamples } from './examples';
import type { RowCounts, RowsPlan } from './plan-rows';
import { isHandout } from './handouts';
import type { TheirLabels, UnknownLabel } from './their-labels';
import type { Verdict } from './words';

export interface Preview {
  /** The ID column that rows were found by. Null for their content. */
  id: string | null;
  /** The commonest ones. */
  unknownLabels: UnknownLabel[];
  /** The model's answers in an export that nobody changed. */
  unchecked: number;
  /** Labels that were left out because their rows have little but the ID in common with the project's. */
  strangers: number;
  notes: Note[];
}

export interface RowsPreview extends Preview {
  rows: RowCounts;
  changedCells: ChangedCells[];
  /** The first few. */
  reusedIds: ReusedId[];
}

export interface LabelsPreview extends Preview {
  /** `dropped` are unknown labels that were given no category. */
  labels: Record<Verdict | 'dropped', number>;
  /** Whose labels they are. Null where the file only repeats the project's own. */
  by: string | null;
  /** Labels that the project did not have from this person, whether they agree or not. */
  stored: number;
  /** The first few of each. */
  examples: Record<Verdict, LabelExample[]>;
}

const MOST_UNKNOWN = 100;

const noteIf = (holds: boolean, code: string, message: string): Note[] => (holds ? [{ code, message }] : []);

function previewOf(
  { file }: Alignment,
  found: FoundRows,
  labels: TheirLabels | null,
  notes: Note[],
): Preview {
  const unknown = labels?.unknown ?? [];
  const doubted = listed(found.doubtedIds.map(quoted));
  return {
    id: found.id,
    unknownLabels: unknown.slice(0, MOST_UNKNOWN),
    unchecked: labels?.unchecked ?? 0,
    strangers: 0,
    notes: [
      ...file.notes
        .filter(({ code }) => code !== 'other-sheets' || !isHandout(file))
        .map(({ code, message }) => ({ code, message })),
      ...noteIf(
        found.id === null && doubted !== '',
        'doubted-id',
        `The same ${doubted} stands for different rows in the file and the project, so rows are found by their other cells.`,
      ),
      ...noteIf(
        found.roundedIds.length > 0,
        'rounded-id',
        `A spreadsheet has rounded the file’s long numbers in ${listed(found.roundedIds.map(quoted))}, so they are not used to find rows.`,
      ),
      ...noteIf(
        unknown.length > MOST_UNKNOWN,
        'many-unknown-labels',
        `The file has ${count(unknown.length)} labels that the project does not know. Is this the column with the labels?`,
      ),
      ...notes,
    ],
  };
}

export function rowsPreview(
  table: Table,
  alignment: Alignment,
  found: FoundRows,
  plan: RowsPlan,
): RowsPreview {
  const missing = columnsInQuestion(table, alignment, 'rows').flatMap(({ column, inFile }) =>
    inFile === null ? quoted(column) : [],
  );
  const notes = noteIf(
    plan.counts.added > 0 && missing.length > 0,
    'absent-columns',
    `The file has no ${listed(missing, 5, 'or')}, so the new rows are blank there.`,
  );
  const changedColumns = found.changed.map(({ column }) => column);
  return {
    ...previewOf(alignment, found, plan.labels, notes),
    rows: plan.counts,
    changedCells: changedCells(table, alignedSheet(table, alignment, changedColumns), found, plan),
    reusedIds: reusedIdExamples(table, alignment, found),
  };
}

export function labelsPreview(
  table: Table,
  alignment: Alignment,
  found: FoundRows,
  plan: LabelsPlan,
): LabelsPreview {
  const { labels, person, revised } = plan;
  const notes = noteIf(
    revised > 0,
    'revised-labels',
    `${quoted(person ?? '')} gave other labels to ${plural(revised, 'row')} before, and these take their place. If the file is someone else’s, give their name.`,
  );
  return {
    ...previewOf(alignment, found, labels, notes),
    strangers: found.strangers.filter((is, row) => is && labels.codes[row] !== BLANK).length,
    labels: { ...countVerdicts(plan), dropped: labels.dropped },
    by: person,
    stored: plan.judged.filter((code) => code !== BLANK).length,
    examples: labelExamples(table, alignment, plan),
  };
}
