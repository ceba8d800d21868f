import { computed, type Ref, watch } from 'vue';
import { MOST_SHOWN_CHARACTERS } from '@shared/grid/shown-rows';
import { useAnswer } from '../engine/use-answer';
import { type EditedCell, type ShownText, useEditing } from './editing-store';
import { useGrid } from './grid-store';

/** Rows are fetched in blocks, with one to spare on each side, so that small scrolls ask nothing. */
const BLOCK = 24;

interface InSight {
  firstRow: Readonly<Ref<number>>;
  rowsInSight: Readonly<Ref<number>>;
}

/** The rows in and near sight, kept current. */
export function useGridRows({ firstRow, rowsInSight }: InSight, columns: Readonly<Ref<string[]>>) {
  const grid = useGrid();
  const editing = useEditing();
  const {
    answer: page,
    pending,
    problem,
  } = useAnswer('data.page', () => ({
    view: grid.heldView,
    start: Math.max(0, Math.floor(firstRow.value / BLOCK) - 1) * BLOCK,
    count: Math.min(500, (Math.ceil(rowsInSight.value / BLOCK) + 3) * BLOCK),
    columns: columns.value,
  }));
  const hasEveryEdit = computed(() => !pending.value && editing.unanswered === 0);

  watch(pending, () => pending.value || (grid.shownView = JSON.stringify(grid.heldView)));
  watch(problem, () => problem.value?.code === 'cancelled' && (grid.view.sort = null));
  watch(hasEveryEdit, () => hasEveryEdit.value && editing.confirm());

  const rowAt = (position: number) => page.value?.rows[position - page.value.start];

  /** Empty and unsure where the page lacks the cell or has cut it short. */
  function shownText({ cell, column }: EditedCell): ShownText {
    const shown =
      editing.unconfirmedText(cell) ?? rowAt(cell.position)?.cells[page.value?.columns.indexOf(column) ?? -1];
    return !grid.behind && shown !== undefined && shown.length <= MOST_SHOWN_CHARACTERS
      ? { text: shown, isSure: hasEveryEdit.value }
      : { text: '', isSure: false };
  }

  return { page, rowAt, shownText };
}
