/** The window's first page of each theme, as one sheet for a person to correct in a spreadsheet program. */
import { type Content, contentOf, nothingAdded } from '../../export/content';
import { applyChanges } from '../../project/change';
import type { ThemeSet } from '../../project/schemas/themes';
import { Table } from '../../project/table';
import { checkStates, randomOrder } from '../../sample/fair-set';
import { giveLabels, type Label } from '../give';
import { openTest } from '../queues/queue-rows';
import { categoryOf, pageOfRows } from './board';

/** So many rows of the random check stand last and without a category. Once filled in, they give a fair accuracy. */
const RANDOM_ROWS = 60;

/** The themes must be categories. The project itself gets no label from this. */
export function checkSheet(
  table: Table,
  { list }: ThemeSet,
): { content: Content; proposed: number; blank: number } {
  const isOpen = openTest({ table, states: checkStates(table) });
  const open = randomOrder(table).filter(isOpen);
  const random = new Set(open.subarray(0, Math.min(RANDOM_ROWS, open.length / 4)));
  const labels = list.flatMap((theme) => {
    const page = pageOfRows(theme.rows.filter((row) => isOpen(row) && !random.has(row)));
    return page.map((row): Label => [row, categoryOf(table, theme) ?? '']);
  });
  const filled = new Table(
    applyChanges(table.project, giveLabels(table, labels, 'accepted').changes).project,
    table,
  );
  const rows = Int32Array.from([...labels.map(([row]) => row), ...random]);
  const content = contentOf(filled, nothingAdded, { rows });
  return { content, proposed: labels.length, blank: random.size };
}
