import { basename, resolve } from 'node:path';
import { Problem } from '@shared/problem';
import { checkFileSize } from '@shared/reading/file-format';
import { quoted } from '@shared/words/format';
import { readWhole, sizeOnDisk } from './disk';
import { checkProjectSize } from './project-file';
import { isRecord } from './record';
import { isSameVersion, projectStamp, sizeAndTime, withDigest } from './stamp';

/** A file's contents, and where they came from if that was a lasting place on disk. */
export interface HeldSource {
  name: string;
  bytes: Uint8Array;
  place?: Place;
}

/** Stays on the disk until a job needs it, so that its bytes go when that job's thread does. */
interface LargeSource {
  name: string;
  size: number;
  start: Uint8Array;
  place: Place;
}

export type Source = HeldSource | LargeSource;

export interface Place {
  path: string;
  /** The file as it was when last read or written. */
  stamp: string | null;
  /** The file as it will be once the save under way has replaced it. */
  nextStamp?: string | null;
}

/** Refuses a file that holds a version which this session has neither read nor written. */
export async function unchanged(place: Place): Promise<Place> {
  const { path } = place;
  const stamp = await projectStamp(path);
  const isKnown = isSameVersion(stamp, place.stamp) || isSameVersion(stamp, place.nextStamp);
  if (stamp === null || isKnown) return { path, stamp };
  throw new Problem(
    'changed-on-disk',
    `${quoted(basename(path))} was changed by another window or program since it was opened here. Save under another name to keep both versions.`,
  );
}

const LARGE_BYTES = 32_000_000;
/** Enough for the first rows of the widest sheet. */
const START_BYTES = 4_000_000;

export const startOf = (source: Source): Uint8Array => ('bytes' in source ? source.bytes : source.start);
export const sizeOf = (source: Source): number => ('bytes' in source ? source.bytes.length : source.size);

export const isProjectFile = (source: Source): boolean =>
  /\.pigeonhole$/i.test(source.name) || isRecord(startOf(source));

const admitting = (name: string) => (size: number, start: Uint8Array) =>
  (isProjectFile({ name, bytes: start }) ? checkProjectSize : checkFileSize)(name, size);

export async function readSource(path: string): Promise<Source> {
  const name = basename(path);
  const timed = await sizeAndTime(path);
  const size = await sizeOnDisk(path);
  const isLarge = size >= LARGE_BYTES;
  const bytes = await readWhole(path, admitting(name), isLarge ? START_BYTES : Infinity);
  // A large spreadsheet goes by its time: a digest would cost a further pass over all of it.
  const stamp = isLarge && !isRecord(bytes) ? timed : withDigest(timed, bytes);
  const place = { path: resolve(path), stamp };
  return isLarge ? { name, place, size, start: bytes } : { name, place, bytes };
}

export async function held(source: Source): Promise<HeldSource> {
  if ('bytes' in source) return source;
  const { name, place } = source;
  const bytes = await readWhole(place.path, admitting(name));
  const stamp = await (isRecord(bytes) ? projectStamp : sizeAndTime)(place.path);
  if (isSameVersion(stamp, place.stamp)) return { name, place, bytes };
  throw new Problem('changed-on-disk', `${quoted(name)} has changed since it was opened. Open it again.`);
}

/** For a copy that will not last, such as a browser's upload or download. */
export async function readPassingSource(path: string): Promise<HeldSource> {
  return { ...(await held(await readSource(path))), place: undefined };
}
