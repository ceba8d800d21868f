import { expect, test } from 'vitest';
import { madeUpMessages } from '../../fixtures/made-up-messages';
import { csv, projectOf } from './project-under-test';

const texts = madeUpMessages(160).map(({ text }, at) => `${text} (order ${at})`);
const sheet = (start: number, end: number, statusOf: (at: number) => string) =>
  csv('message,status', texts.map((text, at) => [text, statusOf(at)]).slice(start, end));

test('messages whose status has changed are known by their texts, and the change is offered', async () => {
  const app = await projectOf(sheet(0, 100, () => 'open'));
  const { rows, changedCells } = await app.add(sheet(60, 160, (at) => (at < 90 ? 'closed' : 'open')));
  expect(rows).toMatchObject({ added: 60, present: 40, changed: 30 });
  expect(changedCells).toEqual([{ column: 'status', rows: 30, from: 'open', to: 'closed' }]);
});

test('the same texts with another cell in every row are other rows', async () => {
  const app = await projectOf(sheet(0, 100, () => 'first reading'));
  expect((await app.add(sheet(0, 100, () => 'second reading'))).rows.added).toBe(100);
});

test('one cell with a unit among a short file’s bare numbers is read if it fits the project', async () => {
  const weights = Array.from({ length: 50 }, (_, at) => ['a', 50 + at]);
  const app = await projectOf(csv('group,weight', weights));
  await app.add('group,weight\nb,81 kg\nb,70\nb,66\n');
  await app.add('group,weight\nc,900 g\nc,70\nc,66\n');
  const { values } = app.session.table.column('weight') as any;
  expect([values[50], values[53]]).toEqual([81, NaN]);
});
