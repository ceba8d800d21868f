import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

/** A public table such as dry_bean.csv, from the folder that BENCH_DATA names. */
export const dataFile = (name: string): string => resolve(process.env.BENCH_DATA ?? '../shared/data', name);

const folder = join(tmpdir(), 'pigeonhole-bench');

export const isCached = (name: string): boolean => existsSync(join(folder, name));

/** A file in the temporary folder that is written once and kept between runs. */
export function cachedFile(name: string, write: (path: string) => void): string {
  const path = join(folder, name);
  if (isCached(name)) return path;
  mkdirSync(folder, { recursive: true });
  const unfinished = join(folder, `${process.pid}-${name}`);
  write(unfinished);
  renameSync(unfinished, path);
  return path;
}
