/**
 * A stamp tells one version of a file from another, as "size:time:digest". OneDrive and network drives change a
 * file's time without touching its bytes, so the time decides only where there is no digest.
 */
import { createHash } from 'node:crypto';
import { stat } from 'node:fs/promises';
import { readWhole, sizeOnDisk } from './disk';
import { HEAD_BYTES, isRecord } from './record';

/** Null where there is no file. To be taken before the bytes are read. */
export async function sizeAndTime(path: string): Promise<string | null> {
  const facts = await stat(path, { bigint: true }).catch(() => null);
  return facts && `${facts.size}:${facts.mtimeNs}`;
}

/** A project's head holds the digest of its body, and so speaks for the whole file at no cost. */
export function withDigest(stamp: string | null, bytes: Uint8Array): string | null {
  const telling = isRecord(bytes) ? bytes.subarray(0, HEAD_BYTES) : bytes;
  return stamp && `${stamp}:${createHash('sha256').update(telling).digest('hex')}`;
}

/** Of a project file, from its head alone. One that is locked or cannot be read has no digest. */
export async function projectStamp(path: string): Promise<string | null> {
  const stamp = await sizeAndTime(path);
  // Reading a pipe would wait for a writer.
  if ((await sizeOnDisk(path)) === 0) return stamp;
  const head = await readWhole(path, () => undefined, HEAD_BYTES).catch(() => null);
  return head ? withDigest(stamp, head) : stamp;
}

export function isSameVersion(first?: string | null, second?: string | null): boolean {
  if (!first || !second) return false;
  const [size, time, digest] = first.split(':');
  const [otherSize, otherTime, otherDigest] = second.split(':');
  return size === otherSize && (digest && otherDigest ? digest === otherDigest : time === otherTime);
}
