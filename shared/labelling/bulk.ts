/** Many rows at once: the matches of a search, and the suggestions that the model is surest of. */
import { type ShownRow, showRow } from '../grid/shown-rows';
import type { Table } from '../project/table';
import { BLANK } from '../table/column';
import { categoriesIn, categoriesOf, cellOf, NONE_OF_THESE } from '../table/picks';
import type { Label } from './give';
import { lowest } from './learning/lowest';
import { SUGGESTED } from './learning/suggest';
import { type Suggestion, suggestionsAt } from './queues/cards';
import { type QueueState, openTest } from './queues/queue-rows';
import { cardColumns } from './card-columns';
import { labelColumn, labelTest } from '../project/label-setup';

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

/** Where a row can have several categories, a label that is given to many joins those that each has. */
export function bulkLabels(table: Table, rows: Iterable<number>, label: string): Label[] {
  const target = labelColumn(table);
  const joins = target.picks && label !== '' && label !== NONE_OF_THESE;
  const after = target.levels.map((held) =>
    joins
      ? cellOf(
          target,
          [held, label].flatMap((cell) => categoriesIn(target, cell)),
        )
      : label,
  );
  return Array.from(rows, (row) => [row, after[target.codes[row]] ?? label]);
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
  const target = labelColumn(table);
  const [isOpen, isKnown] = [openTest(queueState), labelTest(table)];
  const placeOf = (label: string) => categoriesOf(target).indexOf(categoriesIn(target, label)[0]);
  const wanted = classes.map(
    (label) => isKnown(label) && (only === null || categoriesIn(target, label).includes(only)),
  );
  const confident = pool
    .map((_, at) => at)
    .filter((at) => ranked.chances[at * SUGGESTED] >= CONFIDENT)
    .filter((at) => wanted[ranked.likeliest[at * SUGGESTED]] && isOpen(pool[at]));
  const doubts = Float32Array.from(confident, (at) => -ranked.chances[at * SUGGESTED]);
  const rows = lowest(doubts, PAGE_ROWS)
    .map((place) => confident[place])
    .map((at) => ({ ...showRow(table, pool[at], columns), ...suggestionsAt(suggestions, at)[0] }))
    .sort((a, b) => placeOf(a.category) - placeOf(b.category) || a.category.localeCompare(b.category));
  return { columns, rows, total: confident.length };
}
