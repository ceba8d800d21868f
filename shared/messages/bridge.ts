/** How the `Host` methods cross from the page to Electron's main process. */
import type { Outcome } from '../problem';
import type { Counted, FileFilter } from './host';

export const channels = { call: 'pigeonhole:call', event: 'pigeonhole:event' } as const;

/** A dropped file comes in pieces, since copying a large one at once would hold up the page. `drop` counts the files. */
export interface FilePiece {
  drop: number;
  size: number;
  start: number;
  bytes: Uint8Array;
}

export type HostCall =
  | { method: 'ask'; name: string; input?: unknown }
  | { method: 'listen' }
  | { method: 'chooseFile'; filter: FileFilter }
  | { method: 'giveFile'; name: string; piece: FilePiece }
  | { method: 'chooseDestination'; name: string }
  | { method: 'savePdf'; name: string; html: string }
  | { method: 'leave' };

/** What the preload gives the page, as `window.pigeonhole`. */
export interface Bridge {
  call(call: HostCall): Promise<Outcome<unknown>>;
  onEvent(listener: (counted: Counted) => void): void;
}
