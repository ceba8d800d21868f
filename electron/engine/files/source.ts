import { basename, resolve } from 'node:path';
import { checkFileSize } from '@shared/reading/file-format';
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

export async function readSource(path: string): Promise<Source> {
  const name = basename(path);
  const stamp = await stampOf(path);
  const bytes = await readWhole(path, (size, start) =>
    (isProjectFile({ name, bytes: start }) ? checkProjectSize : checkFileSize)(name, size),
  );
  return { name, bytes, place: { path: resolve(path), stamp } };
}
