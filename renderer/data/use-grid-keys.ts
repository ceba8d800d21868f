import { useEditing } from './editing-store';
import { useGrid } from './grid-store';
import {
  afterEnterOrTab,
  afterMovingKey,
  type SelectableGrid,
  oneCell,
  type GridSelection,
  wholeColumns,
  wholeRows,
} from './selection';

interface KeyedGrid extends SelectableGrid {
  pageRows(): number;
  amend(): void;
  deselect(): void;
}

/** Ctrl+A, also on a layout that has no A. */
const isSelectAll = ({ key, code, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean =>
  (ctrlKey || metaKey) && !altKey && (/^[a-z]$/i.test(key) ? key.toLowerCase() === 'a' : code === 'KeyA');

/** The grid's keys. Text is not among them: it goes into the editor's field, which already has the focus. */
export function useGridKeys(sheet: KeyedGrid): (event: KeyboardEvent) => void {
  const grid = useGrid();
  const editing = useEditing();

  /** Each of these says whether it used the key. */
  function move(event: KeyboardEvent, selection: GridSelection): boolean {
    const last = sheet.lastCell();
    const goesOn = event.key === 'Enter' || event.key === 'Tab';
    const next = goesOn
      ? afterEnterOrTab(selection, event, last)
      : afterMovingKey(selection, event, last, sheet.pageRows());
    // Past the sheet's first or last cell, Tab leaves the grid.
    if (!next || next === selection || event.altKey) return false;
    void editing.commit();
    // Selecting more whole rows does not scroll across to their end.
    const keepsColumn =
      event.shiftKey && next.end.column === selection.end.column && next.end.column === last.column;
    const end = keepsColumn ? { ...next.end, column: next.cursor.column } : next.end;
    sheet.select(next, goesOn ? next.cursor : end);
    return true;
  }

  function whileEditing(
    event: KeyboardEvent,
    selection: GridSelection,
    editor: { text: string; amends: boolean },
  ): boolean {
    const { key } = event;
    if (key === 'Escape') editing.cancel();
    else if (key === 'F2') editor.amends = !editor.amends;
    else if (key === 'Enter' && event.altKey) document.execCommand('insertLineBreak');
    else if (key === 'Enter' && (event.ctrlKey || event.metaKey))
      void editing.commit(grid.range ?? undefined);
    else {
      const movesCaret = editor.text.includes('\n')
        ? /^(Arrow|Home|End)/
        : /^(ArrowLeft|ArrowRight|Home|End)/;
      return !(editor.amends && movesCaret.test(key)) && move(event, selection);
    }
    return true;
  }

  function onSelection(event: KeyboardEvent, selection: GridSelection): boolean {
    const { key } = event;
    if (key === 'F2') sheet.amend();
    else if (key === 'Escape') sheet.deselect();
    else if ((key === 'Delete' || key === 'Backspace') && grid.range) void editing.clear(grid.range);
    else if (key === ' ' && event.ctrlKey) sheet.select(wholeColumns(selection, sheet.lastCell()));
    else if (key === ' ' && event.shiftKey) sheet.select(wholeRows(selection, sheet.lastCell()));
    else return move(event, selection);
    return true;
  }

  function use(event: KeyboardEvent): boolean {
    const { selection } = grid;
    if (selection && editing.editor) return whileEditing(event, selection, editing.editor);
    const last = sheet.lastCell();
    const first = oneCell(sheet.firstInSight());
    if (isSelectAll(event)) sheet.select(wholeRows(wholeColumns(selection ?? first, last), last));
    else if (selection) return onSelection(event, selection);
    else if (event.key === 'Enter' || afterMovingKey(first, event, last, 0))
      sheet.select(first, first.cursor);
    else return false;
    return true;
  }

  return (event) => {
    // While an input method composes, Enter, Esc and the arrows are its own.
    if (!event.isComposing && sheet.lastCell().position >= 0 && use(event)) event.preventDefault();
  };
}
