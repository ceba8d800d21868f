/** What Windows, macOS and network drives do to files, played by stand-ins for two of the system's calls. */
import { mkdirSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { rename, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { readSource, unchanged } from '@engine/files/source';
import { findElectron } from '../../electron/cli/electron-runtime';
import { scratchFolder } from '../scratch-folder';
import { startEngine } from './engine-under-test';

vi.mock('node:fs/promises', async (original) => {
  const real: any = await original();
  return { ...real, rename: vi.fn(real.rename), stat: vi.fn(real.stat) };
});
const real = await vi.importActual<any>('node:fs/promises');
afterEach(() => {
  vi.resetAllMocks();
  vi.unstubAllEnvs();
});

const SHEET = 'name,kind\nann,a\nbob,b\n';

async function openSaved() {
  const app = startEngine();
  writeFileSync(join(app.folder, 'sheet.csv'), SHEET);
  await app.ask('project.open', { file: app.fileAt('sheet.csv') });
  await app.ask('project.setTarget', { column: 'kind' });
  await app.ask('project.save', { file: app.fileAt('p.pigeonhole') });
  return { ...app, path: join(app.folder, 'p.pigeonhole') };
}

const label = (app, category: string) => app.ask('label.give', { rows: [0], category, origin: 'sheet' });

async function savedLabel({ path }) {
  const app = startEngine();
  await app.ask('project.open', { file: app.engine.chosenFiles.grant({ path }) });
  return (await app.shown('kind'))[0];
}

function lockRenames(path: string, times: number, code: string, meanwhile = () => {}) {
  vi.mocked(rename).mockImplementation(async (from, to) => {
    if (to !== path || times-- <= 0) return real.rename(from, to);
    meanwhile();
    throw Object.assign(new Error(code), { code, syscall: 'rename' });
  });
}

test('a project whose time has changed is saved, whether it was last written or read here', async () => {
  const app = await openSaved();
  for (const [day, category] of ['x', 'y'].entries()) {
    await label(app, category);
    utimesSync(app.path, day * 86_400, day * 86_400);
    await app.ask('project.save');
    expect(await savedLabel(app)).toBe(category);
    await app.ask('project.open', { file: app.fileAt('p.pigeonhole') });
  }
});

test('a project whose bytes have changed is not saved over, though its size and time are as before', async () => {
  const [app, other] = [await openSaved(), await openSaved()];
  await label(app, 'x');
  await app.ask('project.save');
  await label(other, 'y');
  await other.ask('project.save');
  utimesSync(app.path, 1000, 1000);
  await app.ask('project.open', { file: app.fileAt('p.pigeonhole') });
  expect(statSync(other.path).size).toBe(statSync(app.path).size);
  writeFileSync(app.path, readFileSync(other.path));
  utimesSync(app.path, 1000, 1000);
  await expect(app.ask('project.save')).rejects.toThrow('changed by another window or program');
});

test('work that was journalled with only its file’s size and time still knows that file', async () => {
  const { path } = await openSaved();
  const { size, mtimeNs } = statSync(path, { bigint: true });
  expect(await unchanged({ path, stamp: `${size}:${mtimeNs}` })).toEqual((await readSource(path)).place);
  await expect(unchanged({ path, stamp: `${size}:1` })).rejects.toThrow('changed by another');
});

test.each(['EPERM', 'EACCES', 'EBUSY'])('a save waits out a brief lock that gives %s', async (code) => {
  const app = await openSaved();
  await label(app, 'x');
  lockRenames(app.path, 2, code);
  await app.ask('project.save');
  expect(await savedLabel(app)).toBe('x');
});

test('a lock that lasts is named, and leaves the old file and no draft', async () => {
  const app = await openSaved();
  await label(app, 'x');
  lockRenames(app.path, Infinity, 'EBUSY');
  await expect(app.ask('project.save')).rejects.toThrow('such as Excel');
  expect(await savedLabel(app)).toBe('a');
  expect(readdirSync(app.folder).filter((name) => name.endsWith('.tmp'))).toEqual([]);
}, 15_000);

test('what the holder of a lock wrote is not saved over', async () => {
  const app = await openSaved();
  lockRenames(app.path, 1, 'EBUSY', () => writeFileSync(app.path, 'theirs'));
  await expect(app.ask('project.save')).rejects.toThrow('changed by another');
  expect(readFileSync(app.path, 'utf8')).toBe('theirs');
});

test('on a drive that numbers every file 0, files are told apart by their paths', async () => {
  vi.mocked(stat).mockImplementation(async (path, options) =>
    Object.assign(await real.stat(path, options), { ino: options?.bigint ? 0n : 0 }),
  );
  const app = await openSaved();
  await label(app, 'x');
  await app.ask('project.save');
  expect(await savedLabel(app)).toBe('x');
  const exportTo = (name: string) => app.ask('label.export', { file: app.fileAt(name) });
  for (let times = 0; times < 2; times++) await exportTo('labels.csv');
  await expect(exportTo('sheet.csv')).rejects.toThrow('would replace the spreadsheet');
  await expect(app.ask('project.save', { file: app.fileAt('sheet.csv') })).rejects.toThrow('the spreadsheet');
  expect(readFileSync(join(app.folder, 'sheet.csv'), 'utf8')).toBe(SHEET);
});

test.each([
  ['win32', 'electron.exe'],
  ['darwin', 'Electron.app/Contents/MacOS/Electron'],
  ['linux', 'electron'],
] as const)('on %s, a folder with Electron’s runtime has its program at %s', (platform, name) => {
  const folder = scratchFolder();
  const program = join(folder, name);
  vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', folder);
  const system = vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
  onTestFinished(() => system.mockRestore());
  expect(findElectron(() => undefined)).toBeNull();
  mkdirSync(dirname(program), { recursive: true });
  writeFileSync(program, '');
  expect(findElectron(() => undefined)).toBe(program);
});
