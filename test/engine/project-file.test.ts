import {
  chmodSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { writeAtomically } from '@engine/files/disk';
import { decodeProject } from '@engine/files/project-file';
import { encodeRecord } from '@engine/files/record';
import { limits } from '@shared/limits';
import { changesOf } from '@shared/project/format/stored-changes';
import { scratchFolder } from '../scratch-folder';
import { openCsv, startEngine } from './engine-under-test';

const crew = 'role,hours\npilot,1.50\ncommander,2\npilot,about 3\n__proto__,4\n';

async function savedProject() {
  const app = await openCsv(crew);
  await app.ask('project.setTarget', { column: 'role' });
  await app.ask('data.correct', { column: 'role', row: 1, text: 'cook' });
  await app.ask('data.leaveOut', { view: {}, from: 0, to: 0, out: true });
  await app.ask('project.save', { file: app.fileAt('crew.pigeonhole') });
  return { ...app, path: join(app.folder, 'crew.pigeonhole') };
}

test('a saved project reopens whole, and is listed as recent', async () => {
  const saved = await savedProject();
  const again = startEngine(saved.folder);
  const { recent } = await again.ask('project.welcome');
  await again.ask('project.open', { file: recent[0].file });
  expect(again.engine.session.project).toEqual(saved.engine.session.project);
  expect(await again.shown('hours')).toEqual(['1.50', '2', 'about 3', '4']);
  expect(await again.ask('project.current')).toMatchObject({ status: 'saved', hasFile: true, leftOut: 1 });
});

test('undoing back to what was saved counts as saved, and undoing past it does not', async () => {
  const app = await savedProject();
  const status = async (direction: string) => {
    await app.ask('project.move', { direction });
    return (await app.ask('project.current')).status;
  };
  expect([await status('undo'), await status('redo')]).toEqual(['unsaved', 'saved']);
});

test('an edit made during a save stays unsaved', async () => {
  const { engine, ask } = await savedProject();
  await engine.session.save(undefined, () => ask('data.correct', { column: 'role', row: 2, text: 'medic' }));
  expect(await ask('project.current')).toMatchObject({ status: 'unsaved' });
});

test('a slow save does not land on top of a later one', async () => {
  const { engine, ask, folder, fileAt } = await savedProject();
  const destination = { path: join(folder, 'copy.pigeonhole') };
  let later: Promise<void> | undefined;
  await engine.session.save(destination, async () => {
    await ask('data.correct', { column: 'role', row: 2, text: 'medic' });
    later = engine.session.save(destination);
    await Promise.race([later, pause(500)]);
  });
  await later;
  await ask('project.open', { file: fileAt('copy.pigeonhole') });
  expect(engine.session.table.text('role', 2)).toBe('medic');
});

test('Save refuses to replace a version that another program wrote meanwhile', async () => {
  const app = await savedProject();
  writeFileSync(app.path, 'theirs');
  await app.ask('data.correct', { column: 'role', row: 2, text: 'cook' });
  await expect(app.ask('project.save')).rejects.toThrow(/changed by another window/);
  // As the command saves, and Save As with the name that it suggests.
  const file = app.fileAt('crew.pigeonhole');
  await expect(app.ask('project.save', { file })).rejects.toThrow(/another name/);
  expect(readFileSync(app.path, 'utf8')).toBe('theirs');
  expect((await app.ask('project.current')).status).toBe('unsaved');
});

test('a project too large to open again is not saved, and its old file stays', async () => {
  const app = await savedProject();
  const old = readFileSync(app.path);
  const limit = vi.spyOn(limits as any, 'projectBytes', 'get').mockReturnValue(old.length);
  onTestFinished(() => limit.mockRestore());
  await app.ask('data.correct', { column: 'role', row: 2, text: 'a longer label' });
  expect((await app.ask('project.current')).unprotected).toMatch(/too large to save/);
  await expect(app.ask('project.save')).rejects.toThrow(/outgrown/);
  expect(readFileSync(app.path)).toEqual(old);
});

test('a project is never saved over its spreadsheet', async () => {
  const app = startEngine();
  writeFileSync(join(app.folder, 'crew.csv'), crew);
  await app.ask('project.open', { file: app.fileAt('crew.csv') });
  await expect(app.ask('project.save', { file: app.fileAt('crew.csv') })).rejects.toThrow(/would replace/);
});

test('every changed byte and every cut is refused by name', async () => {
  const bytes = new Uint8Array(readFileSync((await savedProject()).path));
  const open = (bytes: Uint8Array) => () => decodeProject({ name: 'crew.pigeonhole', bytes });
  for (let at = 0; at < bytes.length; at++) {
    expect(open(bytes.map((byte, index) => (index === at ? byte ^ 0x10 : byte)))).toThrow(
      /“crew.pigeonhole”/,
    );
    expect(open(bytes.slice(0, at))).toThrow(/“crew.pigeonhole”/);
  }
  expect(open(bytes.map((byte, index) => (index === 12 ? 200 : byte)))).toThrow(/newer version/);
});

test.each([
  ['an unknown part', { part: '__proto__', value: 1 }],
  ['a wrong type', { part: 'target', value: 7 }],
  ['a row past the last', { part: 'leftOut', entries: [[4, true]] }],
  ['no sheet', { part: 'sheets', entries: [[0, null]] }],
])('a well-sealed file with %s is refused', async (_, change: any) => {
  const { engine } = await openCsv(crew);
  const bytes = new Uint8Array(
    Buffer.concat(await encodeRecord([...changesOf(engine.session.project), change])),
  );
  expect(() => decodeProject({ name: 'x.pigeonhole', bytes })).toThrow(/do not fit together/);
});

test('a write that fails halfway leaves the old file and no litter', async () => {
  const folder = scratchFolder();
  const path = join(folder, 'kept');
  writeFileSync(path, 'old');
  function* failing() {
    yield Buffer.from('half');
    throw new Error('stopped');
  }
  await expect(writeAtomically(path, failing())).rejects.toThrow('stopped');
  expect([readdirSync(folder), readFileSync(path, 'utf8')]).toEqual([['kept'], 'old']);
});

test('a file is on the disk itself before it replaces the old one, and its new name afterwards', async () => {
  const path = join(scratchFolder(), 'file');
  const handle = await open(path, 'w');
  await handle.close();
  const sync = vi.spyOn(Object.getPrototypeOf(handle), 'sync');
  onTestFinished(() => sync.mockRestore());
  await writeAtomically(path, [Buffer.from('new')], {
    approve: async () => expect(sync).toHaveBeenCalledTimes(1),
  });
  expect(sync).toHaveBeenCalledTimes(2);
});

test('a project with more bytes after its end is refused', async () => {
  const whole = readFileSync((await savedProject()).path);
  const bytes = new Uint8Array(Buffer.concat([whole, whole]));
  expect(() => decodeProject({ name: 'crew.pigeonhole', bytes })).toThrow('is damaged');
});

// Windows has no such modes, and lets few users make links.
test.runIf(process.platform !== 'win32')('a write follows a link and keeps the file private', async () => {
  const folder = scratchFolder();
  const [path, link] = [join(folder, 'real'), join(folder, 'link')];
  writeFileSync(path, 'old');
  chmodSync(path, 0o600);
  symlinkSync(path, link);
  await writeAtomically(link, [Buffer.from('ne'), Buffer.from('w')]);
  expect([readFileSync(path, 'utf8'), statSync(path).mode & 0o777]).toEqual(['new', 0o600]);
});

test('a folder or a missing file is named', async () => {
  const app = startEngine();
  mkdirSync(join(app.folder, 'a folder'));
  await expect(app.ask('project.open', { file: app.fileAt('a folder') })).rejects.toThrow(/It is a folder/);
  await expect(app.ask('project.open', { file: app.fileAt('gone.csv') })).rejects.toThrow(
    /“gone.csv” could not be opened/,
  );
});
