import { expect, test } from 'vitest';
import { openCsv } from './engine-under-test';

test('a search for a number finds it however it is grouped', async () => {
  const app = await openCsv('pay;tag\n1.500;a\n1500;b\n1.500,25;c\n15.000;d\n1,5;e\n');
  expect(await app.shown('tag', { search: '1500' })).toEqual(['a', 'b', 'c']);
  expect(await app.shown('tag', { search: '15.000' })).toEqual(['d']);
});

test('a filter follows a merge, outlasts corrections, and goes with its category or kind', async () => {
  const app = await openCsv('role,age\npilot,1\ncook,2\nchef,3\ncook,4\n');
  const live = async (...values: string[]) =>
    (await app.ask('data.liveFilters', { filters: [{ column: 'role', is: 'one-of', values }] }))[0]?.values;
  await app.ask('data.correct', { column: 'role', row: 0, text: 'cook' });
  expect(await live('pilot')).toEqual(['pilot']);
  await app.ask('data.renameCategories', { column: 'role', from: ['chef', 'cook'], to: 'cook' });
  expect(await live('chef', 'cook')).toEqual(['cook']);
  await app.ask('data.renameCategories', { column: 'role', from: ['cook'], to: '' });
  expect(await live('cook')).toBeUndefined();
  await app.ask('data.changeRule', { column: 'age', rule: { kind: 'category' } });
  expect(
    await app.ask('data.liveFilters', { filters: [{ column: 'age', is: 'between', from: 1, to: 2 }] }),
  ).toEqual([]);
});

test('Undo says which question was answered', async () => {
  const app = await openCsv('day,x\n01/02/2024,a\n03/04/2024,b\n');
  const { columns, answers } = await app.ask('project.question');
  await app.ask('project.answer', { columns, rule: answers[0].rule });
  expect((await app.ask('project.current')).undoable).toBe('change the order of day and month in “day”');
});

test('a project opens on the step at which it was saved, and going to a step is no edit', async () => {
  const app = await openCsv('a,b\n1,x\n2,y\n');
  await app.ask('project.setStep', { step: 'study' });
  await app.ask('project.save', { file: app.fileAt('p.pigeonhole') });
  await app.ask('project.setStep', { step: 'label' });
  expect((await app.ask('project.current')).status).toBe('saved');
  await app.ask('project.open', { file: app.fileAt('p.pigeonhole') });
  expect((await app.ask('project.current')).step).toBe('study');
});
