import { expect, test } from 'vitest';
import { categoryOrder } from '@shared/project/category-order';
import { orderEdit } from '../../electron/cli/order-option';
import { projectOf } from './incoming/project-under-test';

async function columnOf(cells: string[]) {
  const rows = [...cells, ...cells, ...cells].map((cell, at) => `"${cell}",${'ab'[at % 2]}`);
  const app = await projectOf(['x,y', ...rows].join('\n'));
  return { ...app, order: () => categoryOrder(app.session.table, 'x') };
}

test('a scale stands in its own order, and keeps it through a rename and a move', async () => {
  const app = await columnOf(['high', 'low', 'medium']);
  expect(app.session.table.categories('x').levels).toEqual(['low', 'medium', 'high']);
  expect(app.order()).toEqual({ levels: ['low', 'medium', 'high'], source: 'values' });
  await app.ask('data.renameCategories', { column: 'x', from: ['medium'], to: 'so-so' });
  await app.ask('data.moveCategory', { column: 'x', name: 'high', by: -1 });
  expect(app.order()).toEqual({ levels: ['low', 'high', 'so-so'], source: 'person' });
  await app.ask('data.markOrdered', { column: 'x', ordered: false });
  expect(app.order()).toBeNull();
});

test('a scale is ordered once the answer beside it is blank', async () => {
  const app = await columnOf(['often', 'never', "don't know", 'rarely']);
  expect(app.order()).toBeNull();
  await app.ask('data.setBlankCodes', { column: 'x', typed: "don't know" });
  expect(app.order()?.levels).toEqual(['never', 'rarely', 'often']);
});

test('moving a category gives no order until the person says so, and a new category ends it', async () => {
  const app = await columnOf(['cat', 'dog', 'eel']);
  await app.ask('data.moveCategory', { column: 'x', name: 'eel', by: -2 });
  expect(app.order()).toBeNull();
  await app.ask('data.markOrdered', { column: 'x', ordered: true });
  expect(app.order()?.levels).toEqual(['eel', 'cat', 'dog']);
  await app.ask('data.correct', { column: 'x', row: 0, text: 'ant' });
  expect(app.order()).toBeNull();
});

test('--order takes names with commas, in any case, and refuses a list that lacks one', async () => {
  const app = await columnOf(['Yes, often', 'Yes', 'No']);
  app.session.edit(orderEdit(app.session.table, ['X=no, maybe, Yes,Yes, often']));
  expect(app.order()).toEqual({ levels: ['No', 'Yes', 'Yes, often'], source: 'person' });
  expect(() => orderEdit(app.session.table, ['x=No,Yse'])).toThrow(
    /lacks “Yes” and “Yes, often”, and has “Yse”/,
  );
  expect(() => orderEdit(app.session.table, ['z=No'])).toThrow(/no column/);
});
