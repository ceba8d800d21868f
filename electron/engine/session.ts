import { randomUUID } from 'node:crypto';
import { basename } from 'node:path';
import type { OpenProject } from '@shared/messages/project';
import { Problem } from '@shared/problem';
import type { Change, Edit } from '@shared/project/change';
import { History } from '@shared/project/history';
import { newProject, type Project } from '@shared/project/project';
import { summariseProject } from '@shared/project/summary';
import { Table } from '@shared/project/table';
import type { ReadOptions } from '@shared/reading/read-sheet';
import type { Sheet } from '@shared/table/sheet';
import { quoted } from '@shared/words/format';
import { isSameFile, stampOf, writeAtomically } from './files/disk';
import { decodeProject, encodeProject, isProjectFile } from './files/project-file';
import type { Place, Source } from './files/source';
import type { Jobs } from './jobs';

/** Reads a spreadsheet apart from the calling thread, where `jobs` has threads. */
export function readSheetFrom(
  jobs: Jobs,
  { name, bytes }: Source,
  options: ReadOptions = {},
): Promise<Sheet> {
  return jobs.run('read', { name, bytes, options }, { title: `Reading ${quoted(name)}` });
}

/** One open project: its history, its table, and where it is saved. The window and the command both work on one. */
export class Session {
  readonly id = randomUUID();
  private readonly history: History;
  private readonly listeners: ((changes: readonly Change[]) => void)[] = [];
  private readonly kept = new Map<unknown, unknown>();
  private saving: Promise<unknown> = Promise.resolve();
  /** The state that is on disk, or that needs no saving. */
  private savedState = 0;
  private everSaved = false;

  table: Table;
  revision = 0;
  /** The project file. */
  place: Place | undefined;
  /** The spreadsheet that the project began as, while it can still be read another way. */
  source: Source | undefined;

  constructor(
    project: Project,
    public name: string,
    readonly jobs: Jobs,
  ) {
    this.history = new History(project);
    this.table = new Table(project);
  }

  /** Opens a project file, or starts a project from a spreadsheet. */
  static async open(source: Source, jobs: Jobs, options?: ReadOptions): Promise<Session> {
    const saved = isProjectFile(source);
    const project = saved ? decodeProject(source) : newProject(await readSheetFrom(jobs, source, options));
    const session = new Session(project, source.name, jobs);
    session.everSaved = saved;
    if (saved) session.place = source.place;
    else session.source = source;
    return session;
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

  /** Saves go one at a time, so that an earlier one can never land on top of a later one. */
  save(destination?: { path: string; temporary?: boolean }): Promise<void> {
    const saved = this.saving.then(() => this.write(destination));
    this.saving = saved.catch(() => undefined);
    return saved;
  }

  describe(): OpenProject {
    const { id, name, revision } = this;
    const { undoable, redoable } = this.history;
    const status = this.unsaved ? 'unsaved' : this.everSaved ? 'saved' : 'new';
    const hasFile = this.place !== undefined;
    return { id, name, revision, status, hasFile, undoable, redoable, ...summariseProject(this.table) };
  }

  private async write(destination?: { path: string; temporary?: boolean }): Promise<void> {
    const path = destination?.path ?? (await this.ownPath());
    const sourcePath = this.source?.place?.path;
    if (sourcePath !== undefined && (await isSameFile(path, sourcePath)))
      throw new Problem(
        'would-replace-source',
        `Saving there would replace the spreadsheet ${quoted(basename(path))}. Choose a name that ends in .pigeonhole.`,
      );
    const { project, state } = this.history;
    await writeAtomically(path, encodeProject(project));
    this.savedState = state;
    this.everSaved = true;
    this.name = basename(path);
    this.place = destination?.temporary ? undefined : { path, stamp: await stampOf(path) };
  }

  private async ownPath(): Promise<string> {
    if (!this.place) throw new Problem('no-file', 'This project has no file yet. Use Save As.');
    const stamp = await stampOf(this.place.path);
    if (stamp === null || stamp === this.place.stamp) return this.place.path;
    throw new Problem(
      'changed-on-disk',
      `${quoted(this.name)} was changed by another window or program since it was opened here. Use Save As to keep both versions.`,
    );
  }

  private changed(changes: readonly Change[]): void {
    // Work that is under way refers to rows by position.
    if (this.table.project.sheets !== this.project.sheets) this.jobs.cancel();
    this.table = new Table(this.project, this.table);
    this.revision++;
    for (const listener of this.listeners) listener(changes);
  }
}
