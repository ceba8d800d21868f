import { setTimeout as delay } from 'node:timers/promises';
import type { BrowserWindow } from 'electron';
import type { Outbox } from '../host/outbox';

const PATIENCE_MS = 5000;

/**
 * Closing is the page's decision, since it asks about unsaved work. The window closes anyway if the page is
 * dead or hung, when the recovery journal holds the work, or if it stays with nothing to ask about.
 */
export function guardLeaving(window: BrowserWindow, outbox: Outbox, isUnsaved: () => boolean): void {
  window.on('close', async (event) => {
    if (!outbox.heard) return;
    event.preventDefault();
    const wasUnsaved = isUnsaved();
    outbox.send({ type: 'leaving' });

    const patience = delay(PATIENCE_MS, false);
    const responds = await Promise.race([
      window.webContents.executeJavaScript('true').catch(() => false),
      patience,
    ]);
    await patience;
    const mayBeAsking = responds && (wasUnsaved || isUnsaved());
    if (!mayBeAsking && !window.isDestroyed()) window.destroy();
  });
}
