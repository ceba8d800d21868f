/** How the `Host` methods cross from the page to Electron's main process. */
import type { Outcome } from '../problem';
import type { Counted, FileFilter } from './host';

export const channels = { call: 'pigeonhole:call', event: 'pigeonhole:event' } as const;

export type HostCall =
  | { method: 'ask'; name: string; input?: unknown }
  | { method: 'listen' }
  | { method: 'chooseFile'; filter: FileFilter }
  | { method: 'giveFile'; name: string; bytes: Uint8Array }
  | { method: 'chooseDestination'; name: string }
  | { method: 'savePdf'; name: string; html: string }
  | { method: 'leave' };

/** What the preload gives the page, as `window.pigeonhole`. */
export interface Bridge {
  call(call: HostCall): Promise<Outcome<unknown>>;
  onEvent(listener: (counted: Counted) => void): void;
}
