/** Drafts and journals carry their writer in their names, so that what a dead process left can be told from work under way. */
import { createHash } from 'node:crypto';
import { hostname, uptime } from 'node:os';

const machine = createHash('sha256').update(hostname()).digest('hex').slice(0, 8);

export const OWNER = `${machine}-${process.pid}`;
export const OWNER_PATTERN = '[0-9a-f]{8}-\\d+';

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/**
 * A process number alone would not do: the system gives it out again, and means nothing on another computer that
 * shares the folder. So an owner must also have shown life, at `heardAt`, since this computer started and lately.
 */
export function hasEnded(owner: string, heardAt: number, patienceMilliseconds: number): boolean {
  const [itsMachine, pid] = owner.split('-');
  const silence = Date.now() - heardAt;
  if (silence > patienceMilliseconds) return true;
  return itsMachine === machine && (silence > uptime() * 1000 || !isRunning(Number(pid)));
}
