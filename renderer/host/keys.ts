import type { MenuAction } from '@shared/messages/host';
import { actionOfKeys } from '@shared/messages/shortcuts';

export const onMac = navigator.userAgent.includes('Macintosh');

/** A component that has used a key itself keeps it, by preventing its default. */
export function listenForShortcuts(act: (action: MenuAction) => void): void {
  window.addEventListener('keydown', (event) => {
    const action = actionOfKeys(event, onMac);
    if (!action || event.defaultPrevented) return;
    event.preventDefault();
    if (!event.repeat || action === 'undo' || action === 'redo') act(action);
  });
}
