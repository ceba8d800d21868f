/** Real refusals by the system. These need Linux and root. */
import { execFileSync } from 'node:child_process';
import { chmodSync, chownSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { logPath } from '@engine/log';
import { pigeonhole } from '../cli/run';
import { startEngine } from '../engine/engine-under-test';
import { afterCrash, correct, crew, openCrew, recover } from '../engine/recovery/crash';
import { scratchFolder } from '../scratch-folder';

const NOBODY = 65534;

function mount(folder: string, ...words: string[]) {
  execFileSync('mount', [...words, folder]);
  onTestFinished(() => void execFileSync('umount', ['--lazy', folder]));
  return folder;
}

const smallDisk = () => mount(scratchFolder(), '-t', 'tmpfs', '-o', 'size=1m', 'tmpfs');

function fill(folder: string) {
  expect(() => writeFileSync(join(folder, 'filler'), Buffer.alloc(2_000_000))).toThrow('ENOSPC');
}

async function asNobody(work: () => Promise<unknown>) {
  process.seteuid!(NOBODY);
  return work().finally(() => process.seteuid!(0));
}

type Attempt = () => Promise<unknown>;
const faults: [string, RegExp, (folder: string, path: string, save: Attempt) => Promise<unknown>][] = [
  ['a full disk', /disk is full/, (folder, _, save) => (fill(folder), save())],
  [
    'a disk that fills halfway',
    /disk is full/,
    (folder, _, save) => (writeFileSync(join(folder, 'filler'), Buffer.alloc(900_000)), save()),
  ],
  [
    'a read-only disk',
    /read-only/,
    (folder, _, save) => (execFileSync('mount', ['-o', 'remount,ro', folder]), save()),
  ],
  [
    'a read-only folder',
    /permission/,
    (folder, path, save) => (chownSync(path, NOBODY, 0), chmodSync(folder, 0o555), asNobody(save)),
  ],
  [
    'a read-only file',
    /permission/,
    (_, path, save) => (chownSync(path, NOBODY, 0), chmodSync(path, 0o444), asNobody(save)),
  ],
  // Renaming onto a mount point gives EBUSY, as renaming onto a file that Excel holds does on Windows.
  ['a busy file', /such as Excel/, (_, path, save) => (mount(path, '--bind', path), save())],
];

test.each(faults)('%s is named, and the old file and the open work survive', async (_, words, attempt) => {
  const app = await openCrew();
  const folder = smallDisk();
  const path = join(folder, 'crew.pigeonhole');
  await app.ask('project.save', { file: app.engine.chosenFiles.grant({ path }) });
  const old = readFileSync(path);
  await correct(app, 0, 'cook'.repeat(100_000));

  const message = await attempt(folder, path, () =>
    app.ask('project.save').catch((problem) => problem.message),
  );
  expect(message).toMatch(/^“crew.pigeonhole” could not be saved/);
  expect(message).toMatch(words);
  expect(readFileSync(path).equals(old)).toBe(true);
  expect(readdirSync(folder).filter((name) => name !== 'filler')).toEqual(['crew.pigeonhole']);

  const next = afterCrash(app);
  await recover(next);
  await next.ask('project.save', { file: next.fileAt('elsewhere.pigeonhole') });
  expect(next.engine.session.project).toEqual(app.engine.session.project);
});

test('a journal on a full disk says so, keeps what it had, and catches up once there is room', async () => {
  const app = await openCrew(crew, startEngine(smallDisk()));
  await correct(app, 0, 'first');
  fill(app.folder);
  await correct(app, 1, 'second'.repeat(5000));
  await correct(app, 2, 'third');
  expect((await app.ask('project.current')).unprotected).toMatch(/disk is full/);

  const early = afterCrash(app);
  expect(await recover(early)).toEqual({ damaged: false });
  expect(await early.shown('role')).toEqual(['first', 'commander', 'pilot', '__proto__']);

  rmSync(join(app.folder, 'filler'));
  await vi.waitFor(() => expect(app.events.at(-1).value.unprotected).toBeNull(), 60_000);
  const late = afterCrash(app);
  await recover(late);
  expect(late.engine.session.project).toEqual(app.engine.session.project);
});

test('work can be recovered from a full disk and saved to another', async () => {
  const first = await openCrew(crew, startEngine(smallDisk()));
  await correct(first, 0, 'cook');
  fill(first.folder);
  const second = startEngine(first.folder);
  await recover(second);
  const path = join(scratchFolder(), 'crew.pigeonhole');
  await second.ask('project.save', { file: second.engine.chosenFiles.grant({ path }) });
  await second.ask('project.open', { file: second.engine.chosenFiles.grant({ path }) });
  expect((await second.shown('role'))[0]).toBe('cook');
});

test('a data folder that may not be written to is named, and logged without the cell', async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'recovery'), 0o555);
  chownSync(folder, NOBODY, 0);
  const app = await openCrew(crew, startEngine(folder));
  await asNobody(() => correct(app, 0, 'secret'));
  expect(app.events.at(-1).value.unprotected).toMatch(/cannot write to its data folder/);
  expect(readFileSync(logPath(folder), 'utf8')).toMatch(/^\S+ The journal could not be written: EACCES\n$/);
});

test('a project that the command changed meanwhile is not replaced', async () => {
  const app = await openCrew(`role,hours\n${'pilot,1\npilot,2\ncook,3\ncook,4\n'.repeat(5)}`);
  const path = join(app.folder, 'crew.pigeonhole');
  await app.ask('project.save', { file: app.fileAt('crew.pigeonhole') });
  await correct(app, 0, 'cook');
  expect(pigeonhole('fit', path, '--target', 'role', '--save', path).status).toBe(0);
  const theirs = readFileSync(path);
  await expect(app.ask('project.save')).rejects.toThrow(/changed by another window or program/);
  expect(readFileSync(path).equals(theirs)).toBe(true);
});
