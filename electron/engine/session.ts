import { randomUUID } from 'node:crypto';
import { basename } from 'node:path';
import type { OpenProject } from '@shared/messages/project';
import { Problem } from '@shared/problem';
import type { Change, Edit } from '@shared/project/change';
import { parseChanges } from '@shared/project/format/stored-changes';
import { History } from '@shared/project/history';
import { newProject, type Project } from '@shared/project/project';
import { summariseProject } from '@shared/project/summary';
import { Table } from '@shared/project/table';
import type { ReadOptions } from '@shared/reading/read-sheet';
import type { Sheet } from '@shared/table/sheet';
import { quoted } from '@shared/words/format';
import { isSameFile, writeAtomically } from './files/disk';
import { copyToKeep, keptSource } from './files/kept-file';
import { encodeProject } from './files/project-file';
import { isRecord } from './files/record';
import { isProjectFile, type Place, sizeOf, type Source, startOf, unchanged } from './files/source';
import { projectStamp } from './files/stamp';
import type { Jobs } from './jobs';
import { JobsWithMeanings } from './meaning/jobs-with-meanings';
import { SessionMeanings } from './meaning/session-meanings';
import type { Standing } from './recovery/standing';

/** Reads a spreadsheet apart from the calling thread, where `jobs` has threads. */
export async function readSheetFrom(jobs: Jobs, source: Source, options: ReadOptions = {}): Promise<Sheet> {
  const { name } = source;
  if (isRecord(startOf(source)))
    throw new Problem(
      'not-a-spreadsheet',
      `${quoted(name)} is a Pigeonhole project, and a spreadsheet is needed here. Export its rows, and choose that file.`,
    );
  return jobs.run('read', { source, options }, readingOf(name));
}

export async function projectFrom(jobs: Jobs, source: Source, options?: ReadOptions): Promise<Project> {
  return { ...newProject(await readSheetFrom(jobs, source, options)), keptFile: copyToKeep(source) };
}

/** Every kind of file is read in one lane, which is where the page looks for progress. */
export const readingOf = (name: string) => ({
  lane: 'read',
  title: `Reading ${quoted(name)}`,
  endAfter: true,
});

interface Destination {
  path: string;
  temporary?: boolean;
}

const NO_STATE = -1;

/** One open project: its history, its table, and where it is saved. The window and the command both work on one. */
export class Session {
  readonly id = randomUUID();
  readonly jobs: Jobs;
  readonly meanings: SessionMeanings;
  private readonly history: History;
  private readonly listeners: ((changes: readonly Change[]) => void)[] = [];
  private readonly kept = new Map<unknown, unknown>();
  private saving: Promise<unknown> = Promise.resolve();
  /** The state that is on disk, or that needs no saving. */
  private savedState = 0;
  private everSaved = false;
  private download: Standing['download'];
  private spreadsheet: Place | undefined;

  table: Table;
  revision = 0;
  /** The step on screen. */
  step: Project['step'];
  /** The project file. */
  place: Place | undefined;
  /** The spreadsheet that the project began as, while it can still be read another way. */
  source: Source | undefined;
  /** The size of the file that it was opened from. */
  openedBytes = 0;

  constructor(
    stored: Project,
    public name: string,
    jobs: Jobs,
  ) {
    const project: Project = { ...stored, meanings: [], step: 'data' };
    this.step = stored.step;
    this.meanings = new SessionMeanings(() => this.table, jobs, stored.meanings);
    this.jobs = new JobsWithMeanings(jobs, this.meanings);
    this.history = new History(project);
    this.table = new Table(project);
    this.source = keptSource(project);
  }

  /** Opens a project file, or starts a project from a spreadsheet. */
  static async open(source: Source, jobs: Jobs, options?: ReadOptions): Promise<Session> {
    const { name, place } = source;
    let session: Session;
    if (isProjectFile(source)) {
      const project = await jobs.run('readProject', source, readingOf(name));
      session = Session.resume(project, { name, status: 'saved', place }, jobs);
    } else {
      const project = await projectFrom(jobs, source, options);
      session = Session.resume(project, { name, status: 'new', spreadsheet: place }, jobs);
      session.source = source;
    }
    session.openedBytes = sizeOf(source);
    return session;
  }

  static resume(project: Project, { name, status, place, spreadsheet }: Standing, jobs: Jobs): Session {
    const session = new Session(project, name, jobs);
    session.savedState = status === 'unsaved' ? NO_STATE : 0;
    session.everSaved = status === 'saved';
    session.place = place;
    session.spreadsheet = spreadsheet;
    return session;
  }

  get standing(): Standing {
    const { name, place, spreadsheet, download } = this;
    const status = this.unsaved ? 'unsaved' : this.everSaved ? 'saved' : 'new';
    return { name, status, place, spreadsheet, download };
  }

  get project(): Project {
    return this.history.project;
  }

  get unsaved(): boolean {
    return this.history.state !== this.savedState;
  }

  /** Every edit goes through here. */
  edit(edit: Edit): void {
    if (edit.changes.length === 0) return;
    // A value that its part's schema refuses would be saved, and the file could then never be opened.
    parseChanges(edit.changes.filter(({ part }) => part !== 'sheets'));
    this.history.edit(edit);
    this.changed(edit.changes);
  }

  /** Gives the description of what was undone or redone. */
  move(direction: 'undo' | 'redo'): string | null {
    const edit = this.history.move(direction);
    if (edit) this.changed(edit.changes);
    return edit?.description ?? null;
  }

  /** Hears of every edit, undo and redo, after it has been applied. */
  onChange(listener: (changes: readonly Change[]) => void): void {
    this.listeners.push(listener);
  }

  /** A feature's caches and other state that last as long as this project is open. Made on first use. */
  state<T>(Kind: new (session: Session) => T): T {
    if (!this.kept.has(Kind)) this.kept.set(Kind, new Kind(this));
    return this.kept.get(Kind) as T;
  }

  /**
   * Saves go one at a time, so that an earlier one can never land on top of a later one. `beforeReplacing` lets a
   * journal note the coming file, which after a crash would otherwise pass for another program's.
   */
  save(destination?: Destination, beforeReplacing?: () => Promise<void>): Promise<void> {
    const saved = this.saving.then(() => this.write(destination, beforeReplacing));
    this.saving = saved.catch(() => undefined);
    return saved;
  }

  /** A save through the browser counts for the journal only once the browser has the file. */
  delivered(path: string): void {
    if (this.download?.path === path) this.download = { path, delivered: true };
  }

  describe(): Omit<OpenProject, 'unprotected'> {
    const { id, name, revision, step } = this;
    const { undoable, redoable } = this.history;
    const { status } = this.standing;
    const hasFile = this.place !== undefined;
    return { id, name, revision, step, status, hasFile, undoable, redoable, ...summariseProject(this.table) };
  }

  private async write(destination?: Destination, beforeReplacing?: () => Promise<void>): Promise<void> {
    const path = (destination ?? this.place)?.path;
    if (path === undefined) throw new Problem('no-file', 'This project has no file yet. Use Save As.');
    const own = this.place && (await isSameFile(path, this.place.path)) && (await unchanged(this.place));
    if (this.spreadsheet && (await isSameFile(path, this.spreadsheet.path)))
      throw new Problem(
        'would-replace-source',
        `Saving there would replace the spreadsheet ${quoted(basename(path))}. Choose a name that ends in .pigeonhole.`,
      );
    const { state } = this.history;
    const project = { ...this.project, meanings: this.meanings.stored(), step: this.step };
    const place: Place = { path, stamp: null };
    // Another program may write while a large project is being written, or just after it has been.
    const approve = async (draft: string) => {
      place.stamp = await projectStamp(draft);
      if (own) this.place = { ...own, nextStamp: place.stamp };
      await beforeReplacing?.();
      if (own) await unchanged(own);
    };
    await writeAtomically(path, await encodeProject(project), { approve });
    this.savedState = state;
    this.everSaved = true;
    this.name = basename(path);
    this.place = destination?.temporary ? undefined : place;
    this.download = destination?.temporary ? { path, delivered: false } : undefined;
  }

  private changed(changes: readonly Change[]): void {
    // Work that is under way refers to rows by position.
    if (this.table.project.sheets !== this.project.sheets) this.jobs.cancel();
    this.table = new Table(this.project, this.table);
    this.revision++;
    for (const listener of this.listeners) listener(changes);
  }
}
