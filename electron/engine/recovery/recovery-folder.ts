import { readdirSync, renameSync, rmSync, statSync, utimesSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { LeftWork } from '@shared/messages/project';
import { Problem } from '@shared/problem';
import { explained } from '../files/disk';
import { removeStrayDrafts } from '../files/drafts';
import { hasEnded, OWNER, OWNER_PATTERN } from '../files/owner';
import { hasSnapshot } from './generations';
import { isAtRisk, readStanding, type Standing, standingPath } from './standing';

/** How often a running session touches its journal's folder. */
export const HEARTBEAT_MILLISECONDS = 15_000;
const PATIENCE_MILLISECONDS = 8 * HEARTBEAT_MILLISECONDS;

const JOURNAL = new RegExp(`^(${OWNER_PATTERN})-([0-9a-f-]{36})$`);

/** A journal that no running session writes. */
interface LeftJournal {
  id: string;
  folder: string;
  standing: Standing | null;
}

/** The standing goes first, so that a journal that is half removed is not offered. */
export function removeJournal(folder: string): void {
  rmSync(standingPath(folder), { force: true });
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}

const holdsWork = ({ folder, standing }: LeftJournal) =>
  standing !== null && isAtRisk(standing) && hasSnapshot(folder);

/** Other windows use the same folder, so a journal may go while it is being looked at. */
function unlessGone<T>(look: () => T[]): T[] {
  try {
    return look();
  } catch {
    return [];
  }
}

const taken = () =>
  new Problem('no-journal', 'That work is no longer waiting. Another window may have recovered it.');

/** The journals of all windows: a folder each, named for its process and its session. */
export class RecoveryFolder {
  private readonly path: string;
  /** A process has one engine, so any other journal in its name is a dead engine's. */
  private ownId: string | null = null;

  constructor(dataFolder: string) {
    this.path = join(dataFolder, 'recovery');
  }

  /** Gives the folder for a session's journal. Of two windows that adopt one journal, only one can rename it. */
  assign(id: string, adopted?: string): string {
    const folder = join(this.path, `${OWNER}-${id}`);
    if (adopted !== undefined) {
      try {
        utimesSync(adopted, new Date(), new Date());
        renameSync(adopted, folder);
      } catch (error) {
        // On a disk that cannot be changed, the work still comes back and the journal stays.
        if ((error as NodeJS.ErrnoException).code === 'ENOENT') throw taken();
      }
    }
    this.ownId = id;
    return folder;
  }

  /** Removes the journals that hold nothing to lose, and gives the rest. */
  sweep(): LeftWork[] {
    const works = this.left().flatMap((journal) =>
      unlessGone(() => {
        const { id, folder, standing } = journal;
        if (!standing || !holdsWork(journal)) {
          removeJournal(folder);
          return [];
        }
        const times = readdirSync(folder).map((name) => statSync(join(folder, name)).mtimeMs);
        return [{ id, name: standing.name, time: Math.max(...times) }];
      }),
    );
    return works.sort((a, b) => b.time - a.time);
  }

  find(id: string): LeftJournal & { standing: Standing } {
    const journal = this.left().find((candidate) => candidate.id === id);
    if (!journal?.standing) throw taken();
    return { ...journal, standing: journal.standing };
  }

  async discard(id: string): Promise<void> {
    const { folder, standing } = this.find(id);
    await explained(standing.name, 'removed', () => removeJournal(folder));
    if (standing.place) await removeStrayDrafts(dirname(standing.place.path));
  }

  private left(): LeftJournal[] {
    return unlessGone(() => readdirSync(this.path)).flatMap((name) =>
      unlessGone(() => {
        const [, owner, id] = JOURNAL.exec(name) ?? [];
        if (!id || id === this.ownId) return [];
        const folder = join(this.path, name);
        const isLeft = owner === OWNER || hasEnded(owner, statSync(folder).mtimeMs, PATIENCE_MILLISECONDS);
        return isLeft ? [{ id, folder, standing: readStanding(folder) }] : [];
      }),
    );
  }
}
