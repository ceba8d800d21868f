/** Reading and writing whole files, with the system's refusals put into words. */
import { randomUUID } from 'node:crypto';
import { open, realpath, rename, rm, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { limits } from '@shared/limits';
import { Problem } from '@shared/problem';
import { sharedArray } from '@shared/table/shared-arrays';
import { count, quoted } from '@shared/words/format';

export type Pieces = Iterable<Uint8Array> | AsyncIterable<Uint8Array>;

const FULL = 'The disk is full. Free some space or choose another disk.';
const LOCKED = 'Another program, such as Excel, may have it open. Close it there and try again.';
const GONE = 'Check the name, and that the file or its folder has not been moved.';
const causes: Record<string, string | undefined> = {
  ENOSPC: FULL,
  EDQUOT: FULL,
  EFBIG: 'It is too large for that disk. Choose another disk.',
  EROFS: 'Its folder is read-only. Choose another folder.',
  EACCES: 'You do not have permission for that file or folder. Choose another.',
  EPERM: `It is read-only or locked. ${LOCKED}`,
  EBUSY: LOCKED,
  ENOENT: GONE,
  ENOTDIR: GONE,
  EISDIR: 'It is a folder. Choose a file.',
  ENAMETOOLONG: 'Its name is too long. Choose a shorter one.',
};

async function explained<T>(path: string, verb: 'opened' | 'saved', work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (!code || !syscall) throw error;
    const cause = causes[code] ?? `The system reported ${code}. Try again, or choose another place.`;
    throw new Problem(`not-${verb}`, `${quoted(basename(path))} could not be ${verb}. ${cause}`);
  }
}

/** Into shared memory, so that other threads need no copy. */
export function readWhole(path: string, mostBytes: number = limits.fileBytes): Promise<Uint8Array> {
  return explained(path, 'opened', async () => {
    const file = await open(path);
    try {
      const facts = await file.stat();
      if (!facts.isFile()) return await file.readFile();
      if (facts.size > mostBytes) {
        const sizes = `${count(facts.size / 1e6)} MB, and the most that Pigeonhole opens is ${count(mostBytes / 1e6)} MB`;
        throw new Problem('too-large', `${quoted(basename(path))} is ${sizes}. Split it into smaller files.`);
      }
      const bytes = sharedArray(Uint8Array, facts.size);
      let filled = 0;
      while (filled < bytes.length) {
        const { bytesRead } = await file.read(bytes, filled, Math.min(bytes.length - filled, 2 ** 30));
        if (bytesRead === 0) break;
        filled += bytesRead;
      }
      return bytes.subarray(0, filled);
    } finally {
      await file.close();
    }
  });
}

/**
 * Leaves either the old file or the whole new one, whatever happens. The atomic-write packages accept a short
 * write of a buffer, which on a full disk would put half a file in place of a good one.
 */
export function writeAtomically(path: string, pieces: Pieces): Promise<void> {
  return explained(path, 'saved', async () => {
    const destination = await realpath(path).catch(() => path);
    const old = await stat(destination).catch(() => null);
    // A rename would go round a file's own read-only mark or lock; opening it for writing does not.
    if (old) await (await open(destination, 'r+')).close();
    const draft = join(dirname(destination), `.pigeonhole-${randomUUID()}.tmp`);
    const file = await open(draft, 'wx', old?.mode);
    try {
      try {
        for await (const piece of pieces) await file.writeFile(piece);
        await file.sync();
      } finally {
        await file.close();
      }
      await rename(draft, destination);
    } catch (error) {
      await rm(draft, { force: true });
      throw error;
    }
  });
}

/** Changes whenever the file is written or replaced. Null where there is no file. */
export async function stampOf(path: string): Promise<string | null> {
  const facts = await stat(path, { bigint: true }).catch(() => null);
  return facts && `${facts.size}:${facts.mtimeNs}`;
}

export async function isSameFile(first: string, second: string): Promise<boolean> {
  const [a, b] = await Promise.all(
    [first, second].map((path) => stat(path, { bigint: true }).catch(() => null)),
  );
  return a !== null && b !== null && a.dev === b.dev && a.ino === b.ino;
}
