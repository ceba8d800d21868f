import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

/** A public table such as dry_bean.csv, from the folder that BENCH_DATA names. */
export const dataFile = (name: string): string => resolve(process.env.BENCH_DATA ?? '../shared/data', name);

/** A file in the temporary folder that is written once and kept between runs. */
export function cachedFile(name: string, write: (path: string) => void): string {
  const folder = join(tmpdir(), 'pigeonhole-bench');
  const path = join(folder, name);
  if (existsSync(path)) return path;
  mkdirSync(folder, { recursive: true });
  const unfinished = join(folder, `${process.pid}-${name}`);
  write(unfinished);
  renameSync(unfinished, path);
  return path;
}
