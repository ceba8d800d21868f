/** What passes between a host and the engine's worker thread. */
import type { Outcome } from '@shared/problem';
import type { Batch, Vectors } from '../encoder/reader';

/** The worker's `workerData`. */
export interface EngineOptions {
  /** Holds the recent files list, recovery journals and the log. */
  dataFolder: string;
  /** The system's regional format, where the host knows it better than the runtime does. */
  locale?: string;
}

/**
 * A file that the person chose: a path, or a dropped file's contents.
 * A `temporary` path is the host's own staging file, so it is not listed as recent or saved to again unasked.
 */
export type FileGrant = { path: string; temporary?: boolean } | { name: string; bytes: Uint8Array };

export type ToEngine =
  /** From the page: validated by the engine. */
  | { type: 'ask'; id: number; name: string; input: unknown }
  /** From the host alone: answered with a `ChosenFile`. */
  | { type: 'grant'; id: number; file: FileGrant }
  /** The host's answer to `read`. */
  | { type: 'vectors'; id: number; outcome: Outcome<Vectors> };

/** What a host shows outside the page: title bar, menus. Sent at start and whenever it changes. */
export interface WindowState {
  /** Null while no project is open. */
  projectName: string | null;
  unsaved: boolean;
  /** Paths, newest first. */
  recent: string[];
}

export type FromEngine =
  | { type: 'reply'; id: number; outcome: Outcome<unknown> }
  | { type: 'event'; event: unknown }
  | { type: 'read'; id: number; batch: Batch }
  | { type: 'window'; state: WindowState };
