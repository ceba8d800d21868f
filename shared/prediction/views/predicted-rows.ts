/** One page of rows with their answers. */
import * as z from 'zod';
import { type Decider, deciders } from '../../export/names';
import { type ShownRow, showRow } from '../../grid/shown-rows';
import { BLANK } from '../../table/column';
import { MODEL, NEEDS_CHECKING, type FinalCategories } from '../final-categories';
import type { Subject } from '../subject';

export const PAGE_ROWS = 25;
const MOST_COLUMNS = 30;

export const rowChoiceSchema = z.object({
  show: z.enum(['all', 'model', 'needs-checking', 'notes', 'disagree']),
  /** Rows with this label or, without one, this prediction. */
  category: z.string().nullable(),
});

export type RowChoice = z.infer<typeof rowChoiceSchema>;

export interface PredictedRow extends ShownRow {
  label: string | null;
  predicted: string;
  confidence: number;
  decidedBy: Decider;
  note: string;
}

export interface PredictedRows {
  columns: string[];
  total: number;
  start: number;
  rows: PredictedRow[];
}

function testOf(finals: FinalCategories, show: RowChoice['show']): (row: number) => boolean {
  if (show === 'all') return () => true;
  if (show === 'notes') return (row) => finals.answers.noteCodes[row] > 0;
  if (show === 'disagree') return (row) => finals.disagrees(row);
  return (row) => finals.decidedBy(row) === (show === 'model' ? MODEL : NEEDS_CHECKING);
}

export function predictedRows(
  { table, shownColumns }: Subject,
  finals: FinalCategories,
  choice: RowChoice,
  wanted: number,
): PredictedRows {
  const { names, answers } = finals;
  const isShown = testOf(finals, choice.show);
  const category = choice.category === null ? null : names.indexOf(choice.category);
  const standing = (row: number) => (finals.label(row) === BLANK ? finals.predicted(row) : finals.label(row));
  const chosen = finals.rowsWhere((row) => isShown(row) && (category === null || standing(row) === category));
  const start = wanted < chosen.length ? wanted : 0;
  const columns = shownColumns.slice(0, MOST_COLUMNS);
  const rows = [...chosen.subarray(start, start + PAGE_ROWS)].map((row) => ({
    ...showRow(table, row, columns),
    label: names[finals.label(row)] ?? null,
    predicted: names[finals.predicted(row)],
    confidence: answers.confidence[row],
    decidedBy: deciders[finals.decidedBy(row)],
    note: answers.notes[answers.noteCodes[row]],
  }));
  return { columns, total: chosen.length, start, rows };
}
