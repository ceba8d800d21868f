import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished } from 'vitest';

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

/** An empty folder that is removed when the running test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'pigeonhole-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
