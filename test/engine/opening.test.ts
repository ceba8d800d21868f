import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readSheetFrom } from '@engine/session';
import { startEngine } from './engine-under-test';
import { correct, crew, openCrew } from './recovery/crash';

test('an edit made while another file is being read keeps the project open', async () => {
  const app = await openCrew();
  const opening = app.ask('project.open', { file: app.fileAt('crew.csv') });
  await Promise.all([correct(app, 0, 'cook'), expect(opening).rejects.toThrow(/changed meanwhile/)]);
  expect((await app.shown('role'))[0]).toBe('cook');
});

test('an edit that the page had not seen when it asked keeps the project open', async () => {
  const app = await openCrew();
  await correct(app, 0, 'cook');
  await expect(app.ask('project.close', { seen: 0 })).rejects.toThrow(/changed meanwhile/);
  await app.ask('project.close', { seen: 1 });
  expect(await app.ask('project.current')).toBeNull();
});

test('of two opens at once the later wins, though the earlier ends last', async () => {
  const app = startEngine();
  writeFileSync(join(app.folder, 'slow.csv'), crew);
  const slow = expect(app.ask('project.open', { file: app.fileAt('slow.csv') })).rejects.toThrow('Cancelled');
  await Promise.all([slow, app.ask('project.open', { file: app.drop('quick.csv', crew) })]);
  expect((await app.ask('project.current')).name).toBe('quick.csv');
});

test('closing overtakes an open', async () => {
  const app = await openCrew();
  const opening = expect(app.ask('project.open', { file: app.fileAt('crew.csv') })).rejects.toThrow(
    'Cancelled',
  );
  await Promise.all([opening, app.ask('project.close')]);
  expect(await app.ask('project.current')).toBeNull();
});

test('a file that changes during a save is not replaced', async () => {
  const app = await openCrew();
  const path = join(app.folder, 'crew.pigeonhole');
  await app.ask('project.save', { file: app.fileAt('crew.pigeonhole') });
  const saving = app.engine.session.save(undefined, async () => writeFileSync(path, 'theirs'));
  await expect(saving).rejects.toThrow(/changed by another window/);
  expect(readFileSync(path, 'utf8')).toBe('theirs');
});

test('a dropped project opens in shared memory, has no file to save to, and is no spreadsheet', async () => {
  const app = await openCrew();
  await app.ask('project.save', { file: app.fileAt('crew.pigeonhole') });
  const saved = readFileSync(join(app.folder, 'crew.pigeonhole'));
  const dropped = { name: 'download (1)', bytes: Buffer.concat([Buffer.of(0), saved]).subarray(1) };
  await app.ask('project.open', { file: app.engine.chosenFiles.grant(dropped) });
  expect(await app.ask('project.current')).toMatchObject({ status: 'saved', hasFile: false, rowCount: 4 });
  expect(app.engine.session.table.sheets[0].rowNumbers.buffer).toBeInstanceOf(SharedArrayBuffer);
  await expect(readSheetFrom(app.engine.jobs, dropped)).rejects.toThrow(/is a Pigeonhole project/);
});
