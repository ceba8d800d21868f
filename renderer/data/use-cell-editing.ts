import { ref } from 'vue';
import { useAct } from '../engine/use-act';

interface Editing {
  row: number;
  column: string;
  text: string;
  /** Null where typing replaced the cell. */
  before: string | null;
}

/** The cell that is being typed in. It is tied to its row, wherever that row may move. */
export function useCellEditing() {
  const act = useAct();
  const editing = ref<Editing | null>(null);

  async function begin(row: number, column: string, typed?: string): Promise<void> {
    const before = typed === undefined ? await act('data.cell', { row, column }) : null;
    if (before !== undefined) editing.value = { row, column, text: typed ?? before ?? '', before };
  }

  async function finish(keep: boolean): Promise<void> {
    const done = editing.value;
    editing.value = null;
    if (keep && done && done.text !== done.before) await act('data.correct', done);
  }

  return {
    editing,
    begin,
    finish,
    clear: (row: number, column: string) => act('data.correct', { row, column, text: '' }),
  };
}
