import { basename, resolve } from 'node:path';
import { Problem } from '@shared/problem';
import { checkFileSize } from '@shared/reading/file-format';
import { quoted } from '@shared/words/format';
import { readWhole, sizeOnDisk, stampOf } from './disk';
import { checkProjectSize } from './project-file';
import { isRecord } from './record';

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
  const stamp = await stampOf(path);
  if (stamp === null || stamp === place.stamp || stamp === place.nextStamp) return { path, stamp };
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
  const place = { path: resolve(path), stamp: await stampOf(path) };
  const size = await sizeOnDisk(path);
  if (size < LARGE_BYTES) return { name, place, bytes: await readWhole(path, admitting(name)) };
  return { name, place, size, start: await readWhole(path, admitting(name), START_BYTES) };
}

export async function held(source: Source): Promise<HeldSource> {
  if ('bytes' in source) return source;
  const { name, place } = source;
  const bytes = await readWhole(place.path, admitting(name));
  if ((await stampOf(place.path)) === place.stamp) return { name, place, bytes };
  throw new Problem('changed-on-disk', `${quoted(name)} has changed since it was opened. Open it again.`);
}

/** For a copy that will not last, such as a browser's upload or download. */
export async function readPassingSource(path: string): Promise<HeldSource> {
  return { ...(await held(await readSource(path))), place: undefined };
}
