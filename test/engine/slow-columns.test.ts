import { describe, expect, test, vi } from 'vitest';
import { plainCsv } from '@shared/export/format';
import { Problem } from '@shared/problem';
import { openCsv } from './engine-under-test';

const ROWS = 51_000;
const idOf = (row: number) => `T${(row * 7919) % ROWS}`;
const csv = `id,kind\n${Array.from({ length: ROWS }, (_, row) => `${idOf(row)},k${row % 3}\n`).join('')}`;

/** Jobs wait until they are let go or cancelled. Their inputs and results are copied, as between threads. */
async function withHeldJobs() {
  const app = await openCsv(csv);
  const { jobs } = app.engine;
  const run = jobs.run.bind(jobs);
  const held = new Map<string, { title?: string; go(): void; stop(): void }>();
  vi.spyOn(jobs, 'run').mockImplementation(async (name, input, { lane = name, title } = {}) => {
    await new Promise<void>((go, reject) =>
      held.set(lane, { title, go, stop: () => reject(new Problem('cancelled', 'Cancelled.')) }),
    ).finally(() => held.delete(lane));
    return structuredClone(await run(name, structuredClone(input)));
  });
  vi.spyOn(jobs, 'cancel').mockImplementation((lane) => held.get(lane)?.stop());
  const started = () => vi.waitUntil(() => [...held].map(([lane, job]) => ({ lane, ...job }))[0], 10_000);
  return { ...app, started };
}

const asCategories = { column: 'id', rule: { kind: 'category' } };

describe('very many texts', { timeout: 30_000 }, () => {
  test('are sorted in a job, while edits go on', async () => {
    const { ask, shown, started } = await withHeldJobs();
    const sorted = shown('id', { sort: { column: 'id', descending: true } });
    const job = await started();
    expect(job.title).toBe('Sorting by “id”');
    await ask('data.correct', { column: 'kind', row: 0, text: 'new' });
    expect((await shown('kind'))[0]).toBe('new');
    job.go();
    expect((await sorted).slice(0, 2)).toEqual(['T50999', 'T50998']);
  });

  test('become categories in a job, which starts again for a correction that follows', async () => {
    const { ask, shown, started } = await withHeldJobs();
    const retyped = ask('data.changeRule', asCategories);
    await started();
    const profiles = ask('data.profiles', { columns: ['id'] });
    await ask('data.correct', { column: 'id', row: 0, text: 't1' });
    await retyped;
    (await started()).go();
    expect(await profiles).toMatchObject([{ kind: 'category', distinct: ROWS - 1 }]);
    expect((await shown('id')).slice(0, 2)).toEqual(['T1', idOf(1)]);
  });

  test('stay as they were if that job is cancelled', async () => {
    const { ask, started } = await withHeldJobs();
    const retyped = ask('data.changeRule', asCategories);
    const { lane } = await started();
    const profiles = ask('data.profiles', { columns: ['id'] });
    await ask('tasks.cancel', { lane });
    await retyped;
    expect(await profiles).toMatchObject([{ kind: 'id' }]);
  });

  test('become the target once a job has listed them, unless another is chosen first', async () => {
    const { ask, engine, started } = await withHeldJobs();
    const overtaken = ask('project.setTarget', { column: 'id' }).catch(({ code }) => code);
    await started();
    await ask('project.setTarget', { column: 'kind' });
    expect([await overtaken, engine.session.project.target]).toEqual(['cancelled', 'kind']);
    const chosen = ask('project.setTarget', { column: 'id' });
    (await started()).go();
    await chosen;
    expect(engine.describe().target).toMatchObject({ name: 'id', labelled: ROWS });
  });

  test('keep labels given all at once through a job, a save and undo', async () => {
    const { ask, shown, started, fileAt } = await withHeldJobs();
    await ask('project.setTarget', { column: 'kind' });
    const matches = { view: {}, withLabelled: true, total: ROWS, except: [1] };
    await ask('label.giveMatches', { ...matches, category: 'all' });
    const labelled = ['all', 'k1', 'all'];
    await ask('project.save', { file: fileAt('saved.pigeonhole') });
    const exported = ask('label.export', { file: fileAt('out.csv'), format: plainCsv });
    (await started()).go();
    await exported;
    await ask('project.move', { direction: 'undo' });
    expect((await shown('kind')).slice(0, 3)).toEqual(['k0', 'k1', 'k2']);
    await ask('project.move', { direction: 'redo' });
    for (const name of ['saved.pigeonhole', 'out.csv']) {
      const opened = ask('project.open', { file: fileAt(name) });
      (await started()).go();
      await opened;
      expect((await shown('kind')).slice(0, 3)).toEqual(labelled);
    }
  });
});
