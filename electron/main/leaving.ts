import { setTimeout as delay } from 'node:timers/promises';
import type { BrowserWindow } from 'electron';
import type { Outbox } from '../host/outbox';

const PATIENCE_MS = 4000;

/**
 * Closing is the page's decision, since it asks about unsaved work. A page that is dead or hung cannot
 * decide, so its window closes anyway; the recovery journal holds the work.
 */
export function guardLeaving(window: BrowserWindow, outbox: Outbox): void {
  window.on('close', async (event) => {
    if (!outbox.heard) return;
    event.preventDefault();
    outbox.send({ type: 'leaving' });
    const responds = window.webContents.executeJavaScript('true').catch(() => false);
    if (!(await Promise.race([responds, delay(PATIENCE_MS, false)])) && !window.isDestroyed())
      window.destroy();
  });
}
