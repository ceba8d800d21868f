/** What adding a file's rows or bringing in its labels would do, as the window and the command say it. */
import { labelColumn } from '../project/label-setup';
import type { Note } from '../note';
import type { Table } from '../project/table';
import { cellText } from '../table/cells';
import { BLANK } from '../table/column';
import { count, listed, plural, quoted } from '../words/format';
import type { RowCounts, RowsPlan } from './add-rows';
import { alignedSheet, type Alignment, columnsInQuestion, sharedColumns } from './align';
import { countVerdicts, type LabelsPlan } from './bring-labels';
import { NO_ROW } from './pairs';
import type { RowKeys } from './row-keys';
import type { TheirLabels, UnknownLabel } from './their-labels';
import { type Verdict, verdicts } from './words';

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
}

export interface LabelExample {
  /** The file's own number. */
  row: number;
  cells: string;
  ours: string | null;
  theirs: string;
}

export interface LabelsPreview extends Preview {
  /** `dropped` are unknown labels that were given no category. */
  labels: Record<Verdict | 'dropped', number>;
  /** The first few of each. */
  examples: Record<Verdict, LabelExample[]>;
}

const MOST_UNKNOWN = 100;
const MOST_EXAMPLES = 50;
const EXAMPLE = { columns: 4, characters: 120 };

const noteIf = (holds: boolean, code: string, message: string): Note[] => (holds ? [{ code, message }] : []);

function previewOf({ file }: Alignment, keys: RowKeys, labels: TheirLabels | null, notes: Note[]): Preview {
  const unknown = labels?.unknown ?? [];
  const doubted = listed(keys.doubtedIds.map(quoted));
  return {
    id: keys.id,
    unknownLabels: unknown.slice(0, MOST_UNKNOWN),
    unchecked: labels?.unchecked ?? 0,
    strangers: 0,
    notes: [
      ...file.notes.map(({ code, message }) => ({ code, message })),
      ...noteIf(
        keys.id === null && doubted !== '',
        'doubted-id',
        `The same ${doubted} stands for different rows in the file and the project, so rows are found by their other cells.`,
      ),
      ...noteIf(
        keys.roundedIds.length > 0,
        'rounded-id',
        `A spreadsheet has rounded the file’s long numbers in ${listed(keys.roundedIds.map(quoted))}, so they are not used to find rows.`,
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

export function rowsPreview(table: Table, alignment: Alignment, keys: RowKeys, plan: RowsPlan): RowsPreview {
  const { skipped, added } = plan.counts;
  const missing = columnsInQuestion(table, alignment, 'rows').flatMap(({ column, inFile }) =>
    inFile === null ? quoted(column) : [],
  );
  const notes = [
    ...noteIf(
      added > 0 && missing.length > 0,
      'absent-columns',
      `The file has no ${listed(missing, 5, 'or')}, so the new rows are blank there.`,
    ),
    ...noteIf(
      skipped > 0 && keys.changed > 0,
      'changed-rows',
      `In ${plural(keys.changed, 'skipped row')} the file has other cells under the same ${quoted(keys.id ?? '')}. The project keeps its own. If they are different rows, find rows by all their cells to add them.`,
    ),
  ];
  return { ...previewOf(alignment, keys, plan.labels, notes), rows: plan.counts };
}

function examplesOf(table: Table, alignment: Alignment, { labels, rows, ...plan }: LabelsPlan) {
  const target = labelColumn(table);
  const rank = (name: string) => ['text', 'id'].indexOf(table.kind(name));
  const telling = sharedColumns(table, alignment).sort((a, b) => rank(b) - rank(a));
  const { columns, rowNumbers } = alignedSheet(table, alignment, telling.slice(0, EXAMPLE.columns));
  const examples: LabelsPreview['examples'] = {
    new: [],
    agreeing: [],
    conflicting: [],
    unmatched: [],
    unclear: [],
  };
  plan.verdicts.forEach((verdict, row) => {
    if (verdict === BLANK || examples[verdicts[verdict]].length === MOST_EXAMPLES) return;
    const texts = columns.map(({ cells }) => cellText(cells, row).slice(0, EXAMPLE.characters));
    examples[verdicts[verdict]].push({
      row: rowNumbers[row],
      cells: texts.filter(Boolean).join(' · '),
      ours: rows[row] === NO_ROW ? null : (target.levels[target.codes[rows[row]]] ?? null),
      theirs: labels.levels[labels.codes[row]],
    });
  });
  return examples;
}

export function labelsPreview(
  table: Table,
  alignment: Alignment,
  keys: RowKeys,
  plan: LabelsPlan,
): LabelsPreview {
  return {
    ...previewOf(alignment, keys, plan.labels, []),
    strangers: keys.strangers.filter((is, row) => is && plan.labels.codes[row] !== BLANK).length,
    labels: { ...countVerdicts(plan), dropped: plan.labels.dropped },
    examples: examplesOf(table, alignment, plan),
  };
}
