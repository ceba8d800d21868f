import type { MenuAction } from '@shared/messages/host';
import { actionOfKeys } from '@shared/messages/shortcuts';
import { focusedField, isDialogOpen, OVERLAY } from '../common/focus';

export const onMac = navigator.userAgent.includes('Macintosh');

const helpActions: MenuAction[] = ['guide', 'shortcuts', 'glossary'];

/** The grid's field is left to the grid, for which a cell's typing is one step to save or to undo. */
function ordinaryField() {
  const field = focusedField();
  return field?.matches('[aria-controls=sheet-grid]') ? null : field;
}

/** In a dialog or a panel, an empty field may have been emptied by the typing that is to be undone. */
function isUndoOfTyping(): boolean {
  const field = ordinaryField();
  return field !== null && (field.value !== '' || field.closest(OVERLAY) !== null);
}

/** A field hands over its text when it loses the focus, which no shortcut or menu takes from it. */
export function commitTyping(): void {
  const field = ordinaryField();
  field?.blur();
  field?.focus();
}

/**
 * Actions from the keys and from the menu all pass here. macOS sends the menu every shortcut that the page leaves
 * unused, so stopping a key at a dialog would not keep its action from what lies behind.
 */
export function routeAction(action: MenuAction, act: (action: MenuAction) => void): void {
  const isUndo = action === 'undo' || action === 'redo';
  if (isUndo && isUndoOfTyping()) return void document.execCommand(action);
  if (isDialogOpen() && !helpActions.includes(action)) return;
  if (!isUndo) commitTyping();
  act(action);
}

/** Hears keys before any component can stop them. In a dialog they are left to the browser, whose Find is of use in the guide. */
export function listenForShortcuts(act: (action: MenuAction) => void): void {
  const press = (event: KeyboardEvent) => {
    const action = actionOfKeys(event, onMac);
    if (!action || isDialogOpen()) return;
    event.preventDefault();
    if (!event.repeat || action === 'undo' || action === 'redo') routeAction(action, act);
  };
  window.addEventListener('keydown', press, { capture: true });
}
