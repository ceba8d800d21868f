/**
 * A journal's data. Generation N is a snapshot, N.pigeonhole, and the changes made after it, N.changes. Changes go
 * on while the next snapshot is written, so the project is the last whole snapshot and all changes from there on.
 */
import { constants, readdirSync } from 'node:fs';
import { open, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Change } from '@shared/project/change';
import type { Project } from '@shared/project/project';
import { readWhole, syncFolder, writeAndClose, writeAtomically } from '../files/disk';
import { decodeSnapshot, encodeProject, projectFrom } from '../files/project-file';
import { decodeRecords, encodeRecord, lengthOf } from '../files/record';

type Ending = 'pigeonhole' | 'changes';

export const PRIVATE_FILE = 0o600;
/** Changes are folded into a new snapshot once they outweigh the last, which at most doubles what is written. */
const LEAST_BYTES_TO_FOLD = 4_000_000;

const pathOf = (folder: string, generation: number, ending: Ending) =>
  join(folder, `${generation}.${ending}`);

function numbersOf(folder: string, ending: Ending): number[] {
  const numbers = readdirSync(folder).flatMap((name) => name.match(`^(\\d+)\\.${ending}$`)?.[1] ?? []);
  return numbers.map(Number).sort((a, b) => a - b);
}

export const hasSnapshot = (folder: string): boolean => numbersOf(folder, 'pigeonhole').length > 0;

export async function replayJournal(folder: string, name: string) {
  const first = Math.max(...numbersOf(folder, 'pigeonhole'));
  const read = (generation: number, ending: Ending) =>
    readWhole(pathOf(folder, generation, ending), () => undefined);
  const bytes = await read(first, 'pigeonhole');
  const snapshot = decodeSnapshot({ name, bytes });
  let changes: Change[] = [];
  let damaged = false;
  for (const generation of numbersOf(folder, 'changes')) {
    if (generation < first || damaged) continue;
    const run = decodeRecords(await read(generation, 'changes'), snapshot.version);
    changes = changes.concat(run.changes);
    damaged = run.damaged;
  }
  return { project: projectFrom(name, snapshot, changes), damaged, bytes: bytes.length };
}

/** Writes one journal's generations. Its methods are called one at a time. */
export class Generations {
  /** Null while there is nothing on disk that the next changes can follow. */
  private current: number | null = null;
  private folding: Promise<void> | null = null;
  private changeBytes = 0;
  snapshotBytes = 0;

  constructor(private readonly folder: string) {}

  /** Returns once `project` can be rebuilt from the disk. `changes` lead to it from that of the last call. */
  async keep(project: Project, changes: Change[]): Promise<void> {
    // After a failed write, or if the folder was cleaned away, a snapshot mends everything.
    if (this.current !== null) await this.append(this.current, project, changes).catch(() => this.forget());
    if (this.current !== null) return;
    await this.folding;
    const next =
      Math.max(0, ...numbersOf(this.folder, 'pigeonhole'), ...numbersOf(this.folder, 'changes')) + 1;
    await this.writeSnapshot(next, project);
    await this.startChanges(next);
  }

  async clear(): Promise<void> {
    this.forget();
    await this.folding;
    await this.removeBefore(Infinity);
  }

  /** For when some changes will never be passed to `keep`. */
  forget(): void {
    this.current = null;
  }

  /** Once this is done, nothing is being written. */
  async rest(): Promise<void> {
    await this.folding;
  }

  private async append(generation: number, project: Project, changes: Change[]): Promise<void> {
    if (changes.length === 0) return;
    const record = await encodeRecord(changes);
    const path = pathOf(this.folder, generation, 'changes');
    await writeAndClose(await open(path, constants.O_WRONLY | constants.O_APPEND), record);
    this.changeBytes += lengthOf(record);
    if (this.folding || this.changeBytes < Math.max(LEAST_BYTES_TO_FOLD, this.snapshotBytes)) return;
    await this.startChanges(generation + 1);
    this.folding = this.writeSnapshot(generation + 1, project)
      // The generation before it stays, and still leads to the same project.
      .catch(() => undefined)
      .finally(() => (this.folding = null));
  }

  private async startChanges(generation: number): Promise<void> {
    await writeAndClose(await open(pathOf(this.folder, generation, 'changes'), 'wx', PRIVATE_FILE), []);
    await syncFolder(this.folder);
    this.current = generation;
    this.changeBytes = 0;
  }

  private async writeSnapshot(generation: number, project: Project): Promise<void> {
    const pieces = await encodeProject(project);
    await writeAtomically(pathOf(this.folder, generation, 'pigeonhole'), pieces, { mode: PRIVATE_FILE });
    this.snapshotBytes = lengthOf(pieces);
    await this.removeBefore(generation);
  }

  /** Snapshots go first: one without its changes would pass for the latest work. */
  private async removeBefore(generation: number): Promise<void> {
    for (const ending of ['pigeonhole', 'changes'] as const)
      for (const old of numbersOf(this.folder, ending).filter((number) => number < generation))
        await rm(pathOf(this.folder, old, ending), { force: true });
  }
}
