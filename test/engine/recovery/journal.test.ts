import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Engine } from '@engine/engine';
import { InlineJobs } from '@engine/jobs/inline-jobs';
import { scratchFolder } from '../../scratch-folder';
import { openCsv, startEngine } from '../engine-under-test';
import { afterCrash, correct, crew, journalFiles, openCrew, recover } from './crash';

const dataFiles = (app) => journalFiles(app).filter((path) => !path.endsWith('standing.json'));

test('a project that was never saved comes back, though its spreadsheet has gone', async () => {
  const app = await openCrew();
  await correct(app, 1, 'cook');
  const next = afterCrash(app);
  rmSync(join(app.folder, 'crew.csv'));
  expect(await next.ask('recovery.list')).toMatchObject([{ name: 'crew.csv' }]);
  expect(await recover(next)).toEqual({ damaged: false });
  expect(await next.shown('role')).toEqual(['pilot', 'cook', 'pilot', '__proto__']);
  expect(await next.ask('project.current')).toMatchObject({ status: 'unsaved', hasFile: false });
  expect(await next.ask('recovery.list')).toEqual([]);
});

test('after any run of edits, undos, redos, saves and crashes, every answered step is there', async () => {
  const row = fc.nat(3);
  const step = fc.oneof(
    fc.tuple(fc.constant('data.correct'), fc.record({ column: fc.constant('role'), row, text: fc.string() })),
    fc.tuple(
      fc.constant('data.leaveOut'),
      fc.record({ view: fc.constant({}), from: row, to: fc.constant(3), out: fc.boolean() }),
    ),
    fc.tuple(fc.constant('project.move'), fc.record({ direction: fc.constantFrom('undo', 'redo') })),
    fc.tuple(fc.constantFrom('save', 'crash'), fc.constant({})),
  );
  const property = fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 14 }), async (steps) => {
    let app = await openCrew();
    for (const [name, input] of [...steps, ['crash']]) {
      if (name === 'save') await app.ask('project.save', { file: app.fileAt('crew.pigeonhole') });
      else if (name !== 'crash') await app.ask(name, input);
      else if (app.engine.session.unsaved) {
        const { project } = app.engine.session;
        // A recovered session writes a snapshot of its own in the background, which a copy must not cross.
        await app.engine.journalled();
        await recover((app = afterCrash(app)));
        expect(app.engine.session.project).toEqual(project);
      }
    }
  });
  await fc.assert(property, { seed: 8, numRuns: 30 });
});

test('the page hears of an edit only once the journal has it', async () => {
  const folder = scratchFolder();
  const heard: boolean[] = [];
  const engine = new Engine(folder, new InlineJobs(), (message: any) => {
    const cook = (path: string) => readFileSync(path, 'utf8').includes('cook');
    if (message.event?.value?.revision) heard.push(journalFiles({ folder }).some(cook));
  });
  await engine.ask('project.open', {
    file: engine.chosenFiles.grant({ name: 'a.csv', bytes: Buffer.from(crew) }),
  });
  await engine.ask('data.correct', { column: 'role', row: 0, text: 'cook' });
  expect(heard).toEqual([true]);
  await engine.ask('project.close', {});
});

test('edits that arrive together share their writes', async () => {
  const app = await openCrew();
  await correct(app, 0, 'first');
  await Promise.all(Array.from({ length: 200 }, (_, at) => correct(app, at % 4, `cook ${at}`)));
  const records = readFileSync(journalFiles(app, '.changes')[0], 'latin1').split('Pigeonhole\r\n').length - 1;
  expect(records).toBeLessThan(3);
  const next = afterCrash(app);
  await recover(next);
  expect(await next.shown('role')).toEqual(['cook 196', 'cook 197', 'cook 198', 'cook 199']);
});

test('a long session’s journal stays near the size of its project', async () => {
  const app = await openCrew();
  for (let at = 0; at < 100; at++) await correct(app, 0, String(at).padEnd(300_000, 'x'));
  await vi.waitFor(() => expect(dataFiles(app)).toHaveLength(2));
  expect(dataFiles(app).reduce((sum, path) => sum + statSync(path).size, 0)).toBeLessThan(5_000_000);
  const next = afterCrash(app);
  await recover(next);
  expect(next.engine.session.project).toEqual(app.engine.session.project);
});

test('a crash before the next snapshot is whole loses nothing', async () => {
  const app = await openCrew();
  await correct(app, 0, 'a');
  await correct(app, 1, 'b');
  const [path] = journalFiles(app, '.changes');
  const before = readFileSync(path);
  await correct(app, 2, 'c');
  const next = afterCrash(app);
  const [copy] = journalFiles(next, '.changes');
  writeFileSync(join(dirname(copy), '2.changes'), readFileSync(copy).subarray(before.length));
  writeFileSync(copy, before);
  await recover(next);
  expect(await next.shown('role')).toEqual(['a', 'b', 'c', '__proto__']);
});

test('saving removes the data, closing removes the rest, and nobody else may read either', async () => {
  const app = await openCrew();
  await correct(app, 0, 'cook');
  const paths = [...journalFiles(app), dirname(journalFiles(app)[0])];
  expect(paths).toHaveLength(4);
  if (process.platform !== 'win32') expect(paths.filter((path) => statSync(path).mode & 0o077)).toEqual([]);
  await app.ask('project.save', { file: app.fileAt('crew.pigeonhole') });
  expect(dataFiles(app)).toEqual([]);
  expect(await afterCrash(app).ask('recovery.list')).toEqual([]);
  await correct(app, 1, 'cook');
  await app.ask('project.close');
  expect(journalFiles(app)).toEqual([]);
});

test('a failed save, and a file that cannot be opened, leave the journal alone', async () => {
  const app = await openCrew();
  await correct(app, 0, 'cook');
  await expect(app.ask('project.save', { file: app.fileAt('no/such.pigeonhole') })).rejects.toThrow(/saved/);
  await expect(app.ask('project.open', { file: app.drop('empty.csv', '') })).rejects.toThrow(/empty.csv/);
  expect(await afterCrash(app).ask('recovery.list')).toHaveLength(1);
});

test('a save through the browser counts once the browser has the file', async () => {
  const app = await openCsv(crew);
  await correct(app, 0, 'cook');
  const file = app.engine.chosenFiles.grant({ path: join(app.folder, 'crew.pigeonhole'), temporary: true });
  await app.ask('project.save', { file });
  expect(await afterCrash(app).ask('recovery.list')).toHaveLength(1);
  await app.ask('project.delivered', { file });
  expect(dataFiles(app)).toEqual([]);
});

test('a large project’s snapshot is ready before its first edit, and is not offered without one', async () => {
  const rows = Array.from({ length: 900 }, (_, at) => `pilot,${String(at).padEnd(10_000, ' word')}`);
  const app = await openCrew(['role,notes', ...rows].join('\n'));
  await vi.waitFor(() => expect(journalFiles(app, 'standing.json')).toHaveLength(1), 30_000);
  const [snapshot] = journalFiles(app, '.pigeonhole');
  const { mtimeMs } = statSync(snapshot);
  const idle = afterCrash(app);
  expect([await idle.ask('recovery.list'), journalFiles(idle)]).toEqual([[], []]);
  await correct(app, 0, 'a');
  await app.ask('project.save', { file: app.fileAt('crew.pigeonhole') });
  await correct(app, 1, 'b');
  expect(statSync(snapshot).mtimeMs).toBe(mtimeMs);
  const next = afterCrash(app);
  await recover(next);
  expect((await next.shown('role')).slice(0, 3)).toEqual(['a', 'b', 'pilot']);
});

test('a journal that was cleaned away is written again with the next edit', async () => {
  const app = await openCrew();
  await correct(app, 0, 'a');
  rmSync(join(app.folder, 'recovery'), { recursive: true });
  await correct(app, 1, 'b');
  const next = afterCrash(app);
  await recover(next);
  expect(await next.shown('role')).toEqual(['a', 'b', 'pilot', '__proto__']);
});

test('a journal that cannot be written is said so, and catches up when it can', async () => {
  const app = startEngine();
  writeFileSync(join(app.folder, 'recovery'), 'a file in the way');
  await openCrew(crew, app);
  await correct(app, 0, 'a');
  expect(app.events.at(-1).value.unprotected).toMatch(/would not survive a crash/);
  await correct(app, 1, 'b');
  rmSync(join(app.folder, 'recovery'));
  await vi.waitFor(() => expect(app.events.at(-1).value.unprotected).toBeNull(), 30_000);
  const next = afterCrash(app);
  await recover(next);
  expect(await next.shown('role')).toEqual(['a', 'b', 'pilot', '__proto__']);
});

test('an edit that could not be read back is refused before it can spoil a file', async () => {
  const { session } = (await openCrew()).engine;
  const changes: any = [{ part: 'colours', entries: [['pilot', NaN]] }];
  expect(() => session.edit({ description: 'colour', changes })).toThrow();
  expect(session.unsaved).toBe(false);
});
