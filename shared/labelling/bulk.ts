/** Many rows at once: the matches of a search, and the suggestions that the model is surest of. */
import { type ShownRow, showRow } from '../grid/shown-rows';
import type { Table } from '../project/table';
import { BLANK } from '../table/column';
import { lowest } from './learning/lowest';
import { SUGGESTED } from './learning/suggest';
import { type Suggestion, suggestionsAt } from './queues/cards';
import { type QueueState, openTest } from './queues/queue-rows';
import { cardColumns } from './card-columns';
import { labelColumn } from '../project/label-setup';

export const PAGE_ROWS = 20;
/** Below this the model is wrong too often for a glance to catch it. */
export const CONFIDENT = 0.7;

export interface Page<Row> {
  columns: string[];
  rows: (ShownRow & Row)[];
  total: number;
}

/** Of the rows in a view, those that a bulk label would reach. */
export function matchingRows(table: Table, inView: Int32Array, withLabelled: boolean): Int32Array {
  const { codes } = labelColumn(table);
  return inView.filter((row) => (withLabelled || codes[row] === BLANK) && !table.project.leftOut.has(row));
}

export function pageOfMatches(
  table: Table,
  matches: Int32Array,
  start: number,
): Page<{ label: string | null }> {
  const { codes, levels } = labelColumn(table);
  const columns = cardColumns(table);
  const rows = Array.from(matches.subarray(start, start + PAGE_ROWS), (row) => ({
    ...showRow(table, row, columns),
    label: levels[codes[row]] ?? null,
  }));
  return { columns, rows, total: matches.length };
}

/** The surest suggestions, of one category or of any, with those of a category together. */
export function confidentPage(queueState: QueueState, only: string | null): Page<Suggestion> {
  const { table, suggestions } = queueState;
  const columns = cardColumns(table);
  if (!suggestions?.ranked || !suggestions.hasModel) return { columns, rows: [], total: 0 };
  const { pool, classes, ranked } = suggestions;
  const { levels } = labelColumn(table);
  const isOpen = openTest(queueState);
  const wanted = classes.map((name) => (only === null ? levels.includes(name) : name === only));
  const confident = pool
    .map((_, at) => at)
    .filter((at) => ranked.chances[at * SUGGESTED] >= CONFIDENT)
    .filter((at) => wanted[ranked.likeliest[at * SUGGESTED]] && isOpen(pool[at]));
  const doubts = Float32Array.from(confident, (at) => -ranked.chances[at * SUGGESTED]);
  const rows = lowest(doubts, PAGE_ROWS)
    .map((place) => confident[place])
    .map((at) => ({ ...showRow(table, pool[at], columns), ...suggestionsAt(suggestions, at)[0] }))
    .sort((a, b) => levels.indexOf(a.category) - levels.indexOf(b.category));
  return { columns, rows, total: confident.length };
}
