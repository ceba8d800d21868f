import { beforeEach, expect, test, vi } from 'vitest';
import { isRead, vectorsOf } from '@shared/meaning/meanings';
import { createWorkspace } from '@shared/kernel/workspace';
import { ownReader } from '../../../electron/encoder/reader';
import { skipWithoutEncoder } from '../../encoder/skip';
import { openCsv } from '../engine-under-test';

beforeEach(skipWithoutEncoder);

const sheetOf = (rows: number) =>
  [
    'message',
    ...Array.from({ length: rows }, (_, row) => `the parcel with number ${row} never came to my door`),
  ].join('\n');

const reaches = (app, state: string) =>
  vi.waitFor(async () => expect((await app.ask('meaning.status')).state).toBe(state), { timeout: 30_000 });

function textsRead() {
  const spy = vi.spyOn(ownReader, 'read');
  spy.mockClear();
  return () => spy.mock.calls.flatMap(([batch]) => batch.texts);
}

test('each text is read once in the background, which is no edit, and a reopened project reads nothing', async () => {
  const read = textsRead();
  const app = await openCsv(sheetOf(60));
  const { levels } = app.engine.session.table.column('message');
  await Promise.all([reaches(app, 'ready'), app.engine.session.meanings.read([...levels, ...levels])]);
  expect(read().sort()).toEqual([...levels].sort());
  expect(await app.ask('project.current')).toMatchObject({ status: 'new', undoable: null });

  const before = vectorsOf(await app.engine.session.meanings.read(['a query', ...levels]), levels);
  const file = app.fileAt('saved.pigeonhole');
  await app.ask('project.save', { file });
  await app.ask('project.open', { file });
  await reaches(app, 'ready');
  const [reopened] = app.engine.session.meanings.all;
  expect(vectorsOf(reopened, levels)).toEqual(before);
  expect(isRead(reopened, 'a query')).toBe(false);
  expect(read()).toHaveLength(61);
});

test('a corrected cell is read', async () => {
  const app = await openCsv(sheetOf(30));
  await reaches(app, 'ready');
  const { session } = app.engine;
  const changes = [{ part: 'corrections', column: 'message', cells: [[0, 'a wholly new text']] }];
  session.edit({ description: 'type', changes });
  await vi.waitFor(() => expect(isRead(session.meanings.all[0], 'a wholly new text')).toBe(true), 10_000);
});

test('Cancel stops the reading, and it goes on from where it was', async () => {
  const read = textsRead();
  const app = await openCsv(sheetOf(400));
  await vi.waitFor(() => expect(read().length).toBeGreaterThan(0), { interval: 2, timeout: 10_000 });
  await app.ask('tasks.cancel', { lane: 'meaning' });
  await reaches(app, 'paused');
  await app.engine.session.meanings.read(['a query is still answered']);
  expect(read().length).toBeLessThan(400);
  await app.ask('meaning.resume');
  await reaches(app, 'ready');
  expect(read()).toHaveLength(401);
});

test('work that meets unread texts has them read and starts again', async () => {
  const { engine } = await openCsv('n\n1\n2');
  const workspace = createWorkspace();
  const texts = ['my card never came', 'still waiting for the delivery', 'what is the exchange rate'];
  const { size, values } = await engine.session.meanings.within(workspace, () =>
    vectorsOf(workspace.meanings[0], texts),
  );
  const likeness = (other: number) =>
    values.subarray(0, size).reduce((total, value, at) => total + value * values[other * size + at], 0);
  expect(likeness(0)).toBeCloseTo(1, 5);
  expect(likeness(1)).toBeGreaterThan(likeness(2) + 0.15);
});
