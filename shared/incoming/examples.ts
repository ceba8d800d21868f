/** A few of the file's rows, for a preview to show. */
import type { FoundRows } from '../matching/find-rows';
import { labelColumn } from '../project/label-setup';
import type { Table } from '../project/table';
import { cellText } from '../table/cells';
import { BLANK } from '../table/column';
import { alignedSheet, type Alignment, sharedColumns } from './align';
import type { LabelsPlan } from './bring-labels';
import { type Verdict, verdicts } from './words';

export interface LabelExample {
  /** The file's own number. */
  row: number;
  cells: string;
  ours: string | null;
  theirs: string;
}

/** Two rows that have one ID. */
export interface ReusedId {
  id: string;
  ours: string;
  theirs: string;
}

const MOST_EXAMPLES = 50;
const MOST_COLUMNS = 4;
const MOST_CHARACTERS = 120;

const inOneLine = (texts: string[]): string =>
  texts
    .map((text) => text.slice(0, MOST_CHARACTERS))
    .filter(Boolean)
    .join(' · ');

export function labelExamples(table: Table, alignment: Alignment, plan: LabelsPlan) {
  const { codes, levels } = labelColumn(table);
  const rank = (name: string) => ['text', 'id'].indexOf(table.kind(name));
  const telling = sharedColumns(table, alignment).sort((a, b) => rank(b) - rank(a));
  const { columns, rowNumbers } = alignedSheet(table, alignment, telling.slice(0, MOST_COLUMNS));
  const examples: Record<Verdict, LabelExample[]> = {
    new: [],
    agreeing: [],
    conflicting: [],
    settled: [],
    unmatched: [],
    unclear: [],
  };
  plan.verdicts.forEach((verdict, row) => {
    if (verdict === BLANK || examples[verdicts[verdict]].length === MOST_EXAMPLES) return;
    const own = plan.places[row];
    examples[verdicts[verdict]].push({
      row: rowNumbers[row],
      cells: inOneLine(columns.map(({ cells }) => cellText(cells, row))),
      ours: own < 0 ? null : (levels[codes[own]] ?? null),
      theirs: plan.labels.levels[plan.labels.codes[row]],
    });
  });
  return examples;
}

/** The columns that differ most often are the ones to show. */
export function reusedIdExamples(table: Table, alignment: Alignment, found: FoundRows): ReusedId[] {
  const { id, strangers, byId, changed } = found;
  if (id === null || !strangers.includes(1)) return [];
  const differences = new Map(changed.map(({ column, rows }) => [column, rows.length]));
  const telling = sharedColumns(table, alignment)
    .filter((name) => name !== id)
    .sort((a, b) => (differences.get(b) ?? 0) - (differences.get(a) ?? 0));
  const { columns } = alignedSheet(table, alignment, telling.slice(0, MOST_COLUMNS));
  const rows = byId.map((_, row) => row).filter((row) => strangers[row]);
  return Array.from(rows.subarray(0, MOST_EXAMPLES), (row) => ({
    id: table.text(id, byId[row]),
    ours: inOneLine(columns.map(({ name }) => table.text(name, byId[row]))),
    theirs: inOneLine(columns.map(({ cells }) => cellText(cells, row))),
  }));
}
