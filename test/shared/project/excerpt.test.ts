import { expect, test } from 'vitest';
import { excerptOf, tableFrom } from '@shared/project/excerpt';
import { openCsv } from '../../engine/engine-under-test';

async function sent(request) {
  const app = await openCsv('size,colour,kind\n1,red,a\n2,blue,b\n3,red,\n');
  await app.ask('project.setTarget', { column: 'kind' });
  await app.ask('data.correct', { column: 'size', row: 1, text: '20' });
  await app.ask('data.correct', { column: 'colour', row: 0, text: 'green' });
  await app.ask('data.renameCategories', { column: 'colour', from: ['red'], to: 'pink' });
  const { table } = app.engine.session;
  return { whole: table, table: tableFrom(structuredClone(excerptOf(table, request))) };
}

test('a column that was asked for comes with its rule and corrections', async () => {
  const { whole, table } = await sent({ columns: ['colour'] });
  expect([0, 1, 2].map((row) => table.text('colour', row))).toEqual(['green', 'blue', 'red']);
  expect(table.column('colour')).toEqual(whole.column('colour'));
});

test('the table keeps every column’s name and kind', async () => {
  const { table } = await sent({ columns: [] });
  expect(table.names).toEqual(['size', 'colour', 'kind']);
  expect(table.kind('size')).toBe('number');
});

test('whatever was not asked for throws when it is read', async () => {
  const { table } = await sent({ columns: ['colour'], parts: ['target'] });
  expect(table.project.target).toBe('kind');
  for (const read of [
    () => table.target,
    () => table.column('size'),
    () => table.text('size', 1),
    () => table.cells('size'),
    () => table.project.corrections.has('size'),
    () => table.project.leftOut,
    () => table.project.fitInUse,
  ])
    expect(read).toThrow('did not ask for');
});
