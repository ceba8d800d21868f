import { randomUUID } from 'node:crypto';
import { basename } from 'node:path';
import type { ChosenFile } from '@shared/messages/host';
import { Problem } from '@shared/problem';
import { quoted } from '@shared/words/format';
import type { FileGrant } from '../protocol';
import { inSharedMemory } from './disk';
import { readPassingSource, readSource, type Source } from './source';

/** Dropped files are held in memory, so only the latest few are kept. */
const MOST_DROPPED = 3;

/** The files that the person chose. The page knows them only by id, so it can reach no others. */
export class ChosenFiles {
  private readonly grants = new Map<string, FileGrant>();
  private readonly dropped: string[] = [];

  grant(file: FileGrant): ChosenFile {
    const id = randomUUID();
    // Outside shared memory, every job would copy the whole of a dropped project.
    this.grants.set(id, 'path' in file ? file : { ...file, bytes: inSharedMemory(file.bytes) });
    if ('path' in file) return { id, name: basename(file.path) };
    this.dropped.push(id);
    for (const old of this.dropped.splice(0, this.dropped.length - MOST_DROPPED)) this.grants.delete(old);
    return { id, name: file.name };
  }

  async read(file: ChosenFile): Promise<Source> {
    const grant = this.grants.get(file.id);
    if (!grant) throw this.unknown(file);
    if (!('path' in grant)) return grant;
    return grant.temporary ? readPassingSource(grant.path) : readSource(grant.path);
  }

  /** Of a file that the page handed over. */
  bytesOf(file: ChosenFile): Uint8Array {
    const grant = this.grants.get(file.id);
    if (!grant || 'path' in grant) throw this.unknown(file);
    return grant.bytes;
  }

  /** Where to write. */
  destination(file: ChosenFile): { path: string; temporary?: boolean } {
    const grant = this.grants.get(file.id);
    if (!grant || !('path' in grant)) throw this.unknown(file);
    return grant;
  }

  private unknown({ name }: ChosenFile): Problem {
    return new Problem('unknown-file', `${quoted(name)} is no longer at hand. Choose it again.`);
  }
}
