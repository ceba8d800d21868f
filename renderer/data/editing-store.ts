import { defineStore } from 'pinia';
import { nextTick, reactive, ref, watch } from 'vue';
import type { CellRange } from '@shared/grid/range';
import type { View } from '@shared/grid/view';
import { useAct } from '../engine/use-act';
import { useProject } from '../stores/project';
import { useGrid } from './grid-store';
import { type GridCell, oneCell, rangeOf } from './selection';

export interface EditedCell {
  cell: GridCell;
  column: string;
  /** The row's key in the project, unless the keys have run ahead of the rows on screen. */
  row?: number;
}

export interface ShownText {
  text: string;
  /** False if an edit on its way to the engine may have changed the cell. */
  isSure: boolean;
}

interface Editor extends EditedCell {
  view: View;
  text: string;
  /** Whether ← and → move in the text, as after F2, or leave the cell, as after typing over it. */
  amends: boolean;
  /** Settles once the cell's own text stands before what has been typed. */
  loading?: Promise<void>;
}

const keyOf = ({ position, column }: GridCell) => `${position} ${column}`;

/**
 * The cell that is being typed in, and edits on their way to the engine. The engine takes them
 * in the order of the keys, so no key waits for an answer.
 */
export const useEditing = defineStore('editing', () => {
  const act = useAct();
  const grid = useGrid();
  const project = useProject();
  const editor = ref<Editor | null>(null);
  const unanswered = ref(0);
  /** Typed texts that the rows on screen do not have yet. */
  const unconfirmed = reactive(new Map<string, string>());
  let lastTurn = Promise.resolve();
  let lastCommit = Promise.resolve(true);

  /** Asks once `ready` has settled and every earlier question has been sent, without waiting for their answers. */
  async function inTurn<T>(ask: () => Promise<T>, ready?: Promise<unknown>): Promise<T> {
    const turn = Promise.all([lastTurn, ready]).then(() => undefined);
    lastTurn = turn;
    unanswered.value++;
    try {
      return await turn.then(ask);
    } finally {
      // By then the grid has asked for its rows again.
      await nextTick();
      unanswered.value--;
    }
  }

  function typeOver(edited: EditedCell, text: string): void {
    editor.value = { ...edited, view: grid.heldView, text, amends: false };
  }

  /** Opens on what the cell shows, so that the next key finds a text. The engine mends an unsure one that no key has changed. */
  function amend(edited: EditedCell, { text, isSure }: ShownText): void {
    const view = grid.heldView;
    const opened = reactive<Editor>({ ...edited, view, text, amends: true });
    editor.value = opened;
    if (isSure) return;
    const asked = inTurn(() =>
      act('data.cell', { view, position: edited.cell.position, column: edited.column }),
    );
    opened.loading = asked.then((own = text) => {
      if (opened.text.startsWith(text)) opened.text = own + opened.text.slice(text.length);
    });
  }

  async function send(done: Editor, range?: CellRange): Promise<boolean> {
    const { view, cell, column, row, text } = done;
    unconfirmed.set(keyOf(cell), text);
    const answer =
      range || row === undefined
        ? act('data.fill', { view, range: range ?? rangeOf(oneCell(cell)), text })
        : act('data.correct', { column, row, text });
    return (await answer) !== undefined;
  }

  /** Keeps what was typed, in its cell or all over `range`. False if the engine refuses it. */
  function commit(range?: CellRange): Promise<boolean> {
    const done = editor.value;
    if (!done) return lastCommit.then(() => true);
    editor.value = null;
    return (lastCommit = inTurn(() => send(done, range), done.loading));
  }

  function cancel(): void {
    editor.value = null;
  }

  async function clear(range: CellRange): Promise<void> {
    const view = grid.heldView;
    await inTurn(() => act('data.fill', { view, range, text: '' }));
  }

  watch(() => project.open?.id, cancel, { flush: 'sync' });

  return {
    editor,
    unanswered,
    inTurn,
    unconfirmedText: (cell: GridCell) => unconfirmed.get(keyOf(cell)),
    confirm: () => unconfirmed.clear(),
    typeOver,
    amend,
    commit,
    cancel,
    clear,
  };
});
