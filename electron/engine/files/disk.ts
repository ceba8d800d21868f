/** Reading and writing whole files, with the system's refusals put into words. */
import { type FileHandle, open, realpath, rename, rm, stat } from 'node:fs/promises';
import { basename, dirname, resolve } from 'node:path';
import { Problem } from '@shared/problem';
import { checkFileSize } from '@shared/reading/file-format';
import { sharedArray } from '@shared/table/shared-arrays';
import { quoted } from '@shared/words/format';
import { draftIn, removeStrayDrafts } from './drafts';
import { waitingForLocks } from './locks';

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

/** A refusal by the system. */
export class DiskProblem extends Problem {
  constructor(
    code: string,
    message: string,
    readonly systemCode: string,
  ) {
    super(code, message);
  }
}

export async function explained<T>(
  path: string,
  verb: 'opened' | 'saved' | 'removed',
  work: () => T | Promise<T>,
): Promise<T> {
  try {
    return await work();
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (!code || !syscall) throw error;
    const cause = causes[code] ?? `The system reported ${code}. Try again, or choose another place.`;
    throw new DiskProblem(`not-${verb}`, `${quoted(basename(path))} could not be ${verb}. ${cause}`, code);
  }
}

type Admit = (size: number, start: Uint8Array) => void;

/** A pipe tells its size only by ending, if it ever does. */
async function readStream(file: FileHandle, admit: Admit): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of file.createReadStream({ autoClose: false })) {
    chunks.push(chunk);
    admit((size += chunk.length), chunks[0]);
  }
  return inSharedMemory(Buffer.concat(chunks));
}

export function inSharedMemory(bytes: Uint8Array): Uint8Array {
  if (bytes.buffer instanceof SharedArrayBuffer) return bytes;
  const shared = sharedArray(Uint8Array, bytes.length);
  shared.set(bytes);
  return shared;
}

/** Pieces are read side by side: most of the time goes on the system handing over fresh memory, which cores can share. */
const PIECE_BYTES = 2 ** 24;

/** Gives where the file ended, if it has shrunk to before this piece's end. */
async function readPiece(file: FileHandle, bytes: Uint8Array, start: number): Promise<number> {
  const end = Math.min(bytes.length, start + PIECE_BYTES);
  for (let at = start; at < end;) {
    const { bytesRead } = await file.read(bytes.subarray(at, end), 0, end - at, at);
    if (bytesRead === 0) return at;
    at += bytesRead;
  }
  return Infinity;
}

/** Into shared memory, so that other threads need no copy. `admit` may refuse the file by its size and first bytes. */
export function readWhole(
  path: string,
  admit: Admit = (size) => checkFileSize(basename(path), size),
  mostBytes = Infinity,
): Promise<Uint8Array> {
  return explained(path, 'opened', async () => {
    const file = await open(path);
    try {
      const facts = await file.stat();
      if (!facts.isFile()) return await readStream(file, admit);
      admit(facts.size, (await file.read(Buffer.alloc(64), 0, 64, 0)).buffer);
      const bytes = sharedArray(Uint8Array, Math.min(facts.size, mostBytes));
      const pieces = Array.from(
        { length: Math.ceil(bytes.length / PIECE_BYTES) },
        (_, at) => at * PIECE_BYTES,
      );
      const ends = await Promise.all(pieces.map((start) => readPiece(file, bytes, start)));
      return bytes.subarray(0, Math.min(bytes.length, ...ends));
    } finally {
      await file.close();
    }
  });
}

/** Makes a new or changed name last through a power cut. Windows and some network drives neither can nor need to. */
export async function syncFolder(path: string): Promise<void> {
  const folder = await open(path).catch(() => null);
  await folder?.sync().catch(() => undefined);
  await folder?.close();
}

/** Returns once the pieces are on the disk itself. */
export async function writeAndClose(file: FileHandle, pieces: Pieces): Promise<void> {
  try {
    for await (const piece of pieces) await file.writeFile(piece);
    await file.sync();
  } finally {
    await file.close();
  }
}

interface WriteOptions {
  /** Of a new file. One that is replaced keeps its own. */
  mode?: number;
  /** From `withDraft`. */
  draft?: string;
  /** Sees the finished draft just before each try at taking the file's place, and may refuse. */
  approve?: (draft: string) => Promise<void>;
}

/**
 * Leaves either the old file or the whole new one, whatever happens. The atomic-write packages accept a short
 * write of a buffer, which on a full disk would put half a file in place of a good one.
 */
export function writeAtomically(path: string, pieces: Pieces, options: WriteOptions = {}): Promise<void> {
  return explained(path, 'saved', async () => {
    const destination = await realpath(path).catch(() => path);
    const folder = dirname(destination);
    const old = await stat(destination).catch(() => null);
    // A rename would go round a file's own read-only mark or lock; opening it for writing does not.
    if (old) await waitingForLocks(['EBUSY'], async () => (await open(destination, 'r+')).close());
    if (old && !old.isFile())
      throw new Problem(
        'not-saved',
        `${quoted(basename(path))} is not an ordinary file. Choose another name.`,
      );
    await removeStrayDrafts(folder);
    const draft = options.draft ?? draftIn(folder);
    const file = await open(draft, 'wx', old?.mode ?? options.mode);
    try {
      // The umask would take a shared file's group rights away. Some drives have no rights to set.
      if (old) await file.chmod(old.mode).catch(() => undefined);
      await writeAndClose(file, pieces);
      await waitingForLocks(['EPERM', 'EACCES', 'EBUSY'], async () => {
        await options.approve?.(draft);
        await rename(draft, destination);
      });
    } catch (error) {
      await rm(draft, { force: true }).catch(() => undefined);
      throw error;
    }
    await syncFolder(folder);
  });
}

/** For a write by a job, whose thread may be ended before it can take its half-written draft away. */
export async function withDraft(path: string, write: (draft: string) => Promise<unknown>): Promise<void> {
  const draft = draftIn(dirname(await realpath(path).catch(() => path)));
  try {
    await write(draft);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw error;
  }
}

/** 0 for a pipe, and where there is no such file. */
export const sizeOnDisk = (path: string): Promise<number> =>
  stat(path).then(
    ({ size }) => size,
    () => 0,
  );

export async function isSameFile(first: string, second: string): Promise<boolean> {
  const paths = [first, second];
  const [a, b] = await Promise.all(paths.map((path) => stat(path, { bigint: true }).catch(() => null)));
  if (a === null || b === null) return false;
  if (a.ino !== 0n && b.ino !== 0n) return a.dev === b.dev && a.ino === b.ino;
  // Some network drives give every file the number 0. Such drives ignore the case of names.
  const names = await Promise.all(paths.map((path) => realpath(path).catch(() => resolve(path))));
  return names[0].toLowerCase() === names[1].toLowerCase();
}
