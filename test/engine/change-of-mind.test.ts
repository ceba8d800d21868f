/** Choices made earlier must hold, or be refused in words, after the target or the file's reading has changed. */
import { expect, test, vi } from 'vitest';
import { csvOf, students } from '../shared/study/studies';
import { openCsv } from './engine-under-test';

test('the group column cannot be the one to predict', async () => {
  const app = await openCsv(csvOf('income,writing,commute,programme', students));
  await app.ask('compare.changeSettings', { group: 'programme' });
  await app.ask('project.setTarget', { column: 'programme' });
  await expect(app.ask('compare.fit')).rejects.toThrow('cannot be the group too');
});

test('settings follow their columns when the header is read another way', async () => {
  const rows = students.map((row, at) => [...row, 1 + (at % 2), `site ${at % 9}`]);
  const app = await openCsv(
    `income,b,c,d,e,f\n${csvOf('income,writing,commute,programme,count,site', rows)}`,
  );
  await app.ask('data.reread', { options: { headerRow: 1 } });
  await app.ask('project.setTarget', { column: 'd' });
  await app.ask('compare.changeSettings', {
    ticked: { target: 'd', columns: ['income', 'b'] },
    weight: 'e',
    group: 'f',
    test: { kind: 'newest', column: 'c', share: 0.3 },
  });
  await app.ask('label.showColumns', { columns: ['c'] });
  await app.ask('study.choose', { convention: 'first', reference: null, baselines: [['f', 'site 3']] });
  await app.ask('data.reread', { options: { headerRow: 2 } });

  const { fitSettings, tableChoices } = app.engine.session.project;
  expect(fitSettings).toMatchObject({
    ticked: { target: 'programme', columns: ['income', 'writing'] },
    weight: 'count',
    group: 'site',
    test: { column: 'commute' },
  });
  expect(tableChoices.baselines).toEqual([['site', 'site 3']]);
  expect((await app.ask('label.overview')).cardColumns).toEqual(['commute']);
});

test('a rule leaves its old name when another column takes that name', async () => {
  const app = await openCsv('a,b\nb,c\n1,2\n3,4\n5,6\n');
  await app.ask('data.reread', { options: { headerRow: 2 } });
  await app.ask('data.changeRule', { column: 'b', rule: { kind: 'id' }, reset: [] });
  await app.ask('data.reread', { options: { headerRow: 1 } });
  expect([...app.engine.session.project.columnRules]).toEqual([['a', { kind: 'id' }]]);
});

test('jobs are cancelled when rows may have moved, also by an undo, and by no other edit', async () => {
  const app = await openCsv('a,b\nb,c\n1,2\n3,4\n5,6\n');
  const cancel = vi.spyOn(app.engine.jobs, 'cancel');
  await app.ask('data.leaveOut', { view: {}, from: 0, to: 0, out: true });
  expect(cancel.mock.calls).toEqual([]);
  await app.ask('data.reread', { options: { headerRow: 2 } });
  await app.ask('project.move', { direction: 'undo' });
  expect(cancel.mock.calls.map(([lane]) => lane ?? 'all')).toEqual(['all', 'all']);
});

test('the columns that an export of labels added start unticked', async () => {
  const rows = students.map((row, at) => [...row, at % 2 ? 'imported' : 'sheet order', at % 5 ? '' : 'kept']);
  const app = await openCsv(csvOf('income,writing,commute,programme,label origin,label flag', rows));
  await app.ask('project.setTarget', { column: 'programme' });
  const { columns } = await app.ask('compare.setup');
  const unticked = columns.filter(({ ticked }) => !ticked).map(({ name }) => name);
  expect(unticked).toEqual(['label origin', 'label flag']);
});

test('a fit of another column goes into use, and so does a refit that is no worse', async () => {
  const app = await openCsv(csvOf('income,writing,commute,programme', students));
  const inUseAfter = async (column: string) => {
    await app.ask('project.setTarget', { column });
    await app.ask('compare.fit');
    return app.engine.session.project.fitInUse;
  };
  expect([await inUseAfter('income'), await inUseAfter('programme'), await inUseAfter('programme')]).toEqual([
    1, 2, 3,
  ]);
  for (let fits = 3; fits > 1; fits--) await app.ask('project.move', { direction: 'undo' });
  expect(app.engine.session.project.fitInUse).toBe(1);
});
