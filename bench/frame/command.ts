import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';

/** Runs a program whose last line of output is its peak memory in kilobytes, and gives that in megabytes. */
export function peakOf(program: string, words: string[], env = process.env): number {
  const output = execFileSync(program, words, { env, maxBuffer: 2 ** 30, stdio: 'pipe' });
  return Math.round(Number(output.toString().trim().split('\n').at(-1)) / 1000);
}

/** Runs the command as a whole process, and gives its peak memory in megabytes. */
export const pigeonhole = (...words: string[]): number =>
  peakOf(process.execPath, [
    '--require',
    resolve('bench/frame/peak-memory.cjs'),
    'out/node/cli.js',
    ...words,
  ]);
