import { basename, resolve } from 'node:path';
import { Problem } from '@shared/problem';
import { checkFileSize } from '@shared/reading/file-format';
import { quoted } from '@shared/words/format';
import { readWhole, stampOf } from './disk';
import { checkProjectSize, isProjectFile } from './project-file';

/** A file's contents, and where they came from if that was a lasting place on disk. */
export interface Source {
  name: string;
  bytes: Uint8Array;
  place?: Place;
}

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

export async function readSource(path: string): Promise<Source> {
  const name = basename(path);
  const stamp = await stampOf(path);
  const bytes = await readWhole(path, (size, start) =>
    (isProjectFile({ name, bytes: start }) ? checkProjectSize : checkFileSize)(name, size),
  );
  return { name, bytes, place: { path: resolve(path), stamp } };
}
