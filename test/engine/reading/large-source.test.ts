import { appendFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startEngine } from '../engine-under-test';

const ROWS = 15_000;

/** 33 MB, of which the engine keeps only the start. */
async function openLarge() {
  const app = startEngine();
  const path = join(app.folder, 'large.csv');
  const lines = Array.from({ length: ROWS }, (_, row) => `${row},${'ab'[row % 2].repeat(2200)}\n`);
  writeFileSync(path, `n,text\n${lines.join('')}`);
  await app.ask('project.open', { file: app.fileAt('large.csv') });
  return { ...app, path };
}

test('a large file is read whole, also when it is read another way', async () => {
  const app = await openLarge();
  expect((await app.ask('project.current')).rowCount).toBe(ROWS);
  await app.ask('data.reread', { options: { headerRow: null } });
  expect((await app.ask('project.current')).rowCount).toBe(ROWS + 1);
});

test('it is not read again once it has changed or gone, and the project stays', async () => {
  const app = await openLarge();
  const reread = () => app.ask('data.reread', { options: { headerRow: null } });
  appendFileSync(app.path, '1,more\n');
  await expect(reread()).rejects.toThrow('has changed since it was opened');
  rmSync(app.path);
  await expect(reread()).rejects.toThrow('has not been moved');
  expect((await app.ask('project.current')).rowCount).toBe(ROWS);
});
