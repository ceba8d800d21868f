import { useEventListener } from '@vueuse/core';
import { focusedField, OVERLAY } from '../common/focus';
import { useAct } from '../engine/use-act';
import { useNotices } from '../stores/notices';
import { useEditing } from './editing-store';
import { useGrid } from './grid-store';
import { selectionOf } from './selection';

/** Copy, cut and paste act on the selected cells, unless text is being typed or selected elsewhere. */
export function useGridClipboard(hasKeys: () => boolean): void {
  const act = useAct();
  const grid = useGrid();
  const editing = useEditing();
  const notices = useNotices();
  /** The text of a copy that has not reached the clipboard yet. */
  let copying: Promise<string | undefined> | null = null;

  function rangeFor(event: ClipboardEvent) {
    const isElsewhere = focusedField() || getSelection()?.type === 'Range' || document.querySelector(OVERLAY);
    if (!grid.range || editing.editor || (!hasKeys() && isElsewhere)) return null;
    event.preventDefault();
    return { view: grid.heldView, range: grid.range };
  }

  async function copy(event: ClipboardEvent): Promise<void> {
    const selected = rangeFor(event);
    if (!selected) return;
    const cut = event.type === 'cut';
    const asked = (copying = editing.inTurn(() => act('data.copy', { ...selected, cut })));
    const text = await asked;
    try {
      if (text !== undefined) await navigator.clipboard.writeText(text);
    } catch {
      const message = `The cells did not reach the clipboard. ${cut ? 'Undo brings them back.' : 'Copy them again.'}`;
      notices.show({ tone: 'problem', message });
    }
    if (copying === asked) copying = null;
  }

  async function paste(event: ClipboardEvent): Promise<void> {
    const selected = rangeFor(event);
    if (!selected) return;
    const { selection } = grid;
    let clipboard = event.clipboardData?.getData('text/plain') ?? '';
    const copied = copying?.then((text = '') => (clipboard = text));
    const send = async () => (clipboard === '' ? undefined : act('data.paste', { ...selected, clipboard }));
    const covered = await editing.inTurn(send, copied);
    if (covered && grid.selection === selection && !editing.editor) grid.selection = selectionOf(covered);
  }

  useEventListener(document, ['copy', 'cut'], copy);
  useEventListener(document, 'paste', paste);
}
