import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { expect } from 'vitest';

export { scratchFolder } from '../scratch-folder';

export const commandPath = resolve('out/node/cli.js');

/** Runs the built command, so `npm run build:node` comes first. */
export function pigeonhole(...words: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [commandPath, ...words], {
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
    env: { ...process.env, LC_ALL: 'en_US.UTF-8' },
  });
  return { status, stdout, stderr };
}

/** What a run that must succeed prints with `--json`. */
export function pigeonholeJson(...words: string[]) {
  const { status, stdout, stderr } = pigeonhole(...words, '--json');
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

/** The message of a run that must be refused in plain words. */
export function pigeonholeProblem(...words: string[]) {
  const { status, stdout, stderr } = pigeonhole(...words);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).not.toMatch(/fault of its own|^\s+at /m);
  return stderr.trim();
}
