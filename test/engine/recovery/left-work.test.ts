import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, renameSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { writeAtomically } from '@engine/files/disk';
import { OWNER } from '@engine/files/owner';
import { scratchFolder } from '../../scratch-folder';
import { afterCrash, correct, journalFiles, openCrew, recover } from './crash';

const [machine] = OWNER.split('-');
const running = `${machine}-${process.ppid}`;
const ended = `${machine}-${spawnSync(process.execPath, ['-e', '']).pid}`;
const elsewhere = '00000000-1';
const hoursAgo = (hours: number) => new Date(Date.now() - hours * 3_600_000);

async function edited() {
  const app = await openCrew();
  await correct(app, 0, 'cook');
  return app;
}

async function savedThenEdited() {
  const app = await edited();
  await app.ask('project.save', { file: app.fileAt('crew.pigeonhole') });
  await correct(app, 1, 'pilot');
  return { ...app, path: join(app.folder, 'crew.pigeonhole') };
}

test.each([
  ['a running window', running, 0, false],
  ['a running window on another computer', elsewhere, 0, false],
  ['a process that has ended', ended, 0, true],
  ['a process whose number has passed to another program', running, 1, true],
])('the journal of %s', async (_, owner, silentHours, offered) => {
  const next = afterCrash(await edited());
  const folder = dirname(journalFiles(next)[0]);
  utimesSync(folder, hoursAgo(silentHours), hoursAgo(silentHours));
  renameSync(folder, folder.replace(OWNER, owner));
  expect(await next.ask('recovery.list')).toHaveLength(offered ? 1 : 0);
  if (!offered)
    await expect(next.ask('recovery.discard', { id: folder.slice(-36) })).rejects.toThrow(/no longer/);
  expect(journalFiles(next)).toHaveLength(3);
});

test('work waits through other projects until it is discarded', async () => {
  const next = afterCrash(await edited());
  await correct(await openCrew(undefined, next), 0, 'other');
  await next.ask('project.close');
  const [{ id }] = await next.ask('recovery.list');
  await next.ask('recovery.discard', { id });
  expect(journalFiles(next)).toEqual([]);
});

test('a crash straight after recovering loses nothing', async () => {
  const second = afterCrash(await edited());
  await recover(second);
  const third = afterCrash(second);
  await recover(third);
  expect((await third.shown('role'))[0]).toBe('cook');
});

test('work whose description is damaged is still offered', async () => {
  const next = afterCrash(await edited());
  writeFileSync(journalFiles(next, 'standing.json')[0], '{"na');
  await recover(next);
  expect((await next.shown('role'))[0]).toBe('cook');
});

test('recovered work saves to its own file', async () => {
  const app = await savedThenEdited();
  const next = afterCrash(app);
  await recover(next);
  await next.ask('project.save');
  await next.ask('project.open', { file: next.engine.chosenFiles.grant({ path: app.path }) });
  expect(await next.shown('role')).toEqual(['cook', 'pilot', 'pilot', '__proto__']);
});

test('a crash just as a save lands does not make that file pass for another program’s', async () => {
  const app = await savedThenEdited();
  let next;
  await app.engine.session.save(undefined, async () => {
    await app.engine.journalled();
    next = afterCrash(app);
  });
  await recover(next);
  await next.ask('project.save');
  expect((await next.ask('project.current')).status).toBe('saved');
});

test('recovered work does not depend on its file, and does not replace a newer one', async () => {
  const app = await savedThenEdited();
  const next = afterCrash(app);
  writeFileSync(app.path, 'newer');
  await recover(next);
  expect(await next.shown('role')).toEqual(['cook', 'pilot', 'pilot', '__proto__']);
  await expect(next.ask('project.save')).rejects.toThrow(/changed by another window/);
  expect(readFileSync(app.path, 'utf8')).toBe('newer');
});

test('recovered work can read its spreadsheet another way, even once that has changed, and never replaces it', async () => {
  const app = await edited();
  const [same, changed] = [afterCrash(app), afterCrash(app)];
  const path = join(app.folder, 'crew.csv');
  await recover(same);
  expect((await same.ask('data.howRead')).changeable).toBe(true);
  writeFileSync(path, 'other\n1');
  await recover(changed);
  expect((await changed.ask('data.howRead')).changeable).toBe(true);
  await changed.ask('data.reread', { options: { headerRow: null } });
  expect(changed.engine.session.table.rowCount).toBe(5);
  const file = changed.engine.chosenFiles.grant({ path });
  await expect(changed.ask('project.save', { file })).rejects.toThrow(/would replace/);
});

test.each(['new', 'saved'])('a dead engine’s %s project is reopened from its file', async (status) => {
  const app = await openCrew();
  if (status === 'saved') await app.ask('project.save', { file: app.fileAt('crew.pigeonhole') });
  await vi.waitFor(() => expect(journalFiles(app, 'standing.json')).toHaveLength(1), 30_000);
  const next = afterCrash(app);
  await next.ask('recovery.restore', { id: app.engine.session.id });
  expect(await next.ask('project.current')).toMatchObject({
    status,
    rowCount: 4,
    hasFile: status === 'saved',
  });
});

test('damage among the changes gives back those before it, and says so', async () => {
  const app = await edited();
  for (const text of ['baker', 'spoilt', 'later']) await correct(app, 1, text);
  const next = afterCrash(app);
  const [path] = journalFiles(next, '.changes');
  writeFileSync(path, readFileSync(path, 'latin1').replace('spoilt', 'spoilT'), 'latin1');
  expect(await recover(next)).toEqual({ damaged: true });
  expect((await next.shown('role')).slice(0, 2)).toEqual(['cook', 'baker']);
});

test('a damaged snapshot is refused by name, and kept until it is discarded', async () => {
  const next = afterCrash(await edited());
  const [path] = journalFiles(next, '.pigeonhole');
  writeFileSync(path, readFileSync(path).subarray(0, 100));
  await expect(recover(next)).rejects.toThrow(/“crew.csv” is damaged/);
  expect(await next.ask('recovery.list')).toHaveLength(1);
  rmSync(path);
  expect(await next.ask('recovery.list')).toEqual([]);
});

test('a write clears away the drafts of killed writers, and no others', async () => {
  const folder = scratchFolder();
  const draft = (owner: string) => `.pigeonhole-${owner}-${'0'.repeat(36)}.tmp`;
  const kept = [draft(running), draft(elsewhere), draft(OWNER), '.pigeonhole-notes.tmp'];
  for (const name of [...kept, draft(ended), draft('11111111-1')]) writeFileSync(join(folder, name), '');
  for (const name of [draft('11111111-1'), '.pigeonhole-notes.tmp'])
    utimesSync(join(folder, name), hoursAgo(2), hoursAgo(2));
  await writeAtomically(join(folder, 'new'), []);
  expect(readdirSync(folder).sort()).toEqual([...kept, 'new'].sort());
});
