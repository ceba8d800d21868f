import { existsSync } from 'node:fs';
import { mkdir, utimes } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Problem } from '@shared/problem';
import type { Change } from '@shared/project/change';
import { DiskProblem, explained, syncFolder, writeAtomically } from '../files/disk';
import { traceOf } from '../log';
import type { Session } from '../session';
import { Generations, PRIVATE_FILE } from './generations';
import { HEARTBEAT_MILLISECONDS, removeJournal } from './recovery-folder';
import { fileOf, isAtRisk, type Standing, standingPath } from './standing';

/** From this size a snapshot takes long enough to feel, so one is kept ready for the first edit. */
const LARGE_BYTES = 8_000_000;
/** The first screen is served before that. */
const HEAD_START_MILLISECONDS = 300;
const RETRY_MILLISECONDS = 2000;
/** Tries on a full disk fill it for a moment, so they get a small share of the time. */
const RETRY_PAUSE_FACTOR = 20;

function wordsFor(fault: unknown): string {
  const code = fault instanceof DiskProblem ? fault.systemCode : null;
  const cause =
    code === 'ENOSPC' || code === 'EDQUOT'
      ? 'this computer’s disk is full. Free some space, and save now'
      : code !== null
        ? `Pigeonhole cannot write to its data folder (${code}). Save now, and often`
        : fault instanceof Problem
          ? 'the project has grown too large to save. Undo what you last added'
          : 'of a fault in Pigeonhole. Save now, and often';
  return `Your latest changes would not survive a crash, because ${cause}.`;
}

/** Keeps on disk what is needed to bring one session back. Changes made during a write share the next one. */
export class Journal {
  private readonly generations: Generations;
  private readonly heartbeat: NodeJS.Timeout;
  private timer: NodeJS.Timeout;
  private changes: Change[] = [];
  private lastWrite: Promise<void> = Promise.resolve();
  private writeIsQueued = false;
  private writtenStanding = '';
  private closed = false;

  /** Why the journal cannot be written, in plain words. */
  trouble: string | null = null;

  constructor(
    private readonly folder: string,
    private readonly session: Session,
    private readonly onTrouble: () => void,
    private readonly log: (entry: string) => void,
  ) {
    this.generations = new Generations(folder);
    session.onChange((changes) => {
      for (const change of changes) this.changes.push(change);
    });
    this.timer = setTimeout(() => this.queueWrite(), HEAD_START_MILLISECONDS).unref();
    const beat = () => utimes(folder, new Date(), new Date()).catch(() => undefined);
    this.heartbeat = setInterval(beat, HEARTBEAT_MILLISECONDS).unref();
  }

  /** Done once the session as it stands is on the disk, or `trouble` says why not. Never rejects. */
  async catchUp(): Promise<void> {
    // While tries fail, an edit does not wait for yet another. A save may have left nothing to write.
    if (this.trouble === null || !isAtRisk(this.session.standing)) await this.queueWrite();
  }

  /** The work was saved or given up. */
  async remove(): Promise<void> {
    this.closed = true;
    clearTimeout(this.timer);
    clearInterval(this.heartbeat);
    await this.lastWrite;
    await this.generations.rest();
    try {
      removeJournal(this.folder);
    } catch (fault) {
      this.log(`A journal could not be removed: ${traceOf(fault)}`);
    }
  }

  private queueWrite(): Promise<void> {
    if (!this.writeIsQueued) this.lastWrite = this.lastWrite.then(() => this.tryToWrite());
    this.writeIsQueued = true;
    return this.lastWrite;
  }

  private async tryToWrite(): Promise<void> {
    this.writeIsQueued = false;
    clearTimeout(this.timer);
    if (this.closed) return;
    const began = performance.now();
    const before = this.trouble;
    try {
      await explained(this.folder, 'saved', () => this.write());
      this.trouble = null;
    } catch (fault) {
      const kind = fault instanceof DiskProblem ? fault.systemCode : traceOf(fault);
      if (before === null) this.log(`The journal could not be written: ${kind}`);
      this.generations.forget();
      this.trouble = wordsFor(fault);
      const pause = Math.max(RETRY_MILLISECONDS, RETRY_PAUSE_FACTOR * (performance.now() - began));
      this.timer = setTimeout(() => this.queueWrite(), pause).unref();
    }
    if (this.trouble !== before && !this.closed) this.onTrouble();
  }

  /** In this order, a crash between two steps never leaves unsaved changes under a standing that says saved. */
  private async write(): Promise<void> {
    const { project, standing, openedBytes } = this.session;
    const changes = this.changes.splice(0);
    if (!existsSync(standingPath(this.folder))) await this.makeFolder();
    if (isAtRisk(standing)) await this.writeStanding(standing);
    const isLarge = Math.max(openedBytes, this.generations.snapshotBytes) >= LARGE_BYTES;
    if (isLarge || fileOf(standing) === undefined) await this.generations.keep(project, changes);
    else await this.generations.clear();
    await this.writeStanding(standing);
  }

  private async writeStanding(standing: Standing): Promise<void> {
    const json = JSON.stringify(standing);
    if (json === this.writtenStanding) return;
    await writeAtomically(standingPath(this.folder), [Buffer.from(json)], { mode: PRIVATE_FILE });
    this.writtenStanding = json;
  }

  private async makeFolder(): Promise<void> {
    this.generations.forget();
    this.writtenStanding = '';
    await mkdir(this.folder, { recursive: true, mode: 0o700 });
    await syncFolder(dirname(this.folder));
    await syncFolder(dirname(dirname(this.folder)));
  }
}
