/** What is typed, pasted or cleared in the grid: labels in the target column, and corrections in the others. */
import type { EntriesByColumn } from '../grid/range';
import { shownText } from '../grid/shown-rows';
import { applyChanges, type Change, type Edit } from '../project/change';
import {
  asCategories,
  correctCells,
  requireReadable,
  type CellEntry,
  withBlanksEmpty,
} from '../project/edits/cells';
import { labelColumn } from '../project/label-setup';
import { Table } from '../project/table';
import { sum } from '../sum';
import { BLANK } from '../table/column';
import { plural, quoted } from '../words/format';
import { giveLabels } from './give';

type Action = 'correct' | 'fill' | 'paste' | 'clear' | 'cut';

function labelChanges(table: Table, typed: readonly CellEntry[]): Change[] {
  const { name, codes } = labelColumn(table);
  const cells = asCategories(table, name, typed);
  requireReadable(table, name, cells);
  const unlabelled = cells.filter(([row]) => codes[row] === BLANK);
  const labelled = cells.filter(([row]) => codes[row] !== BLANK);
  // One category down a range is how a filtered grid's matches are labelled.
  const isOneCategory = cells.every(([, text]) => text === cells[0][1]);
  const { changes } = giveLabels(
    table,
    unlabelled,
    cells.length === 1 ? 'sheet' : isOneCategory ? 'searched' : 'bulk',
  );
  if (labelled.length === 0) return changes;
  // The second step must know the categories that the first has made.
  const between = new Table(applyChanges(table.project, changes).project, table);
  return [...changes, ...giveLabels(between, labelled, 'corrected').changes];
}

function describe(table: Table, action: Action, changed: [column: string, cells: CellEntry[]][]): string {
  const total = sum(changed.map(([, cells]) => cells.length));
  if (changed.length !== 1) return `${action} ${plural(total, 'cell')}`;
  const [[column, [[row]]]] = changed;
  if (total > 1) return `${action} ${plural(total, 'cell')} in ${quoted(column)}`;
  return `${action === 'paste' ? 'paste into' : action} row ${table.rowNumber(row)} of ${quoted(column)}`;
}

/** One step of undo. A cell that already shows its text stays untouched, and one refused text refuses them all. */
export function editFromGrid(table: Table, action: Action, typed: EntriesByColumn): Edit {
  const changed: [column: string, cells: CellEntry[]][] = [];
  for (const [column, cells] of typed) {
    // Whole rows can be pasted or cleared. Their computed cells follow by themselves.
    if (typed.size > 1 && table.rule(column).computed) continue;
    const different = cells.filter(([row, text]) => text.trim() !== shownText(table, column, row).trim());
    if (different.length > 0) changed.push([column, withBlanksEmpty(table, column, different)]);
  }
  const changes = changed.flatMap(([column, cells]) =>
    column === table.project.target ? labelChanges(table, cells) : correctCells(table, column, cells),
  );
  return { description: describe(table, action, changed), changes };
}
