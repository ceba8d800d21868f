import { setTimeout as delay } from 'node:timers/promises';

const PATIENCE_MILLISECONDS = 3000;
const PAUSE_MILLISECONDS = 100;

/**
 * Antivirus, indexing and syncing programs lock a file for a moment after it is written. `codes` are the system's
 * refusals that may mean such a lock. graceful-fs waits too, but only for a rename to a name that is free.
 */
export async function waitingForLocks<T>(codes: string[], work: () => Promise<T>): Promise<T> {
  const deadline = performance.now() + PATIENCE_MILLISECONDS;
  for (;;) {
    try {
      return await work();
    } catch (error) {
      const { code = '' } = error as NodeJS.ErrnoException;
      if (!codes.includes(code) || performance.now() > deadline) throw error;
      await delay(PAUSE_MILLISECONDS);
    }
  }
}
