import { basename, resolve } from 'node:path';
import { limits } from '@shared/limits';
import { readWhole, stampOf } from './disk';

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
}

export async function readSource(path: string): Promise<Source> {
  const name = basename(path);
  const stamp = await stampOf(path);
  const bytes = await readWhole(path, /\.pigeonhole$/i.test(name) ? limits.projectBytes : limits.fileBytes);
  return { name, bytes, place: { path: resolve(path), stamp } };
}
