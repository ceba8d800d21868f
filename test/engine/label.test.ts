import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SentRows } from '@engine/labelling/sent-rows';
import { addJudgements } from '@shared/project/edits/judgements';
import { madeUpMessages, messagesCsv } from '../fixtures/made-up-messages';
import { openCsv } from './engine-under-test';

const messages = madeUpMessages(300);

async function openTopics(labelled: number, rows = messages) {
  const app = await openCsv(messagesCsv(rows, labelled));
  await app.ask('project.setTarget', { column: 'topic' });
  return {
    ...app,
    cards: async (queue: object, request = {}) =>
      (await app.ask('label.cards', { queue, count: 20, ...request })).next,
    keys: async () =>
      (await app.ask('label.overview')).categories.map(({ name, key }) => `${key} ${name}`).sort(),
    async exported() {
      await app.ask('label.export', { file: app.fileAt('labels.csv') });
      const lines = readFileSync(join(app.folder, 'labels.csv'), 'utf8').trim().split('\r\n');
      return lines.map((line) => line.split(',').slice(-3).join());
    },
  };
}

const rowsOf = (cards) => cards.map(({ row }) => row);

test('keys stay through adding, renaming, moving, merging and deleting', async () => {
  const app = await openTopics(100);
  const column = 'topic';
  await app.ask('label.give', { rows: [150], category: 'Aardvark', origin: 'sheet' });
  await app.ask('label.changeCategory', { name: 'Billing', description: 'money' });
  await app.ask('label.changeCategory', { name: 'Product', description: 'things' });
  await app.ask('data.renameCategories', { column, from: ['Account'], to: 'Zebra' });
  await app.ask('data.moveCategory', { column, name: 'Product', by: -3 });
  expect(await app.keys()).toEqual(['1 Zebra', '2 Billing', '3 Delivery', '4 Product', '5 Aardvark']);

  await app.ask('data.renameCategories', { column, from: ['Billing'], to: 'Product' });
  await app.ask('data.renameCategories', { column, from: ['Zebra'], to: '' });
  await app.ask('label.addCategories', { names: ['__proto__', 'product', ''] });
  expect(await app.keys()).toEqual(['1 __proto__', '3 Delivery', '4 Product', '5 Aardvark']);
  expect((await app.ask('label.overview')).categories).toContainEqual({
    name: 'Product',
    key: '4',
    description: 'things; money',
  });

  await app.ask('label.changeCategory', { name: 'Product', key: '3' });
  expect(await app.keys()).toEqual(['1 __proto__', '3 Product', '4 Delivery', '5 Aardvark']);
});

test('a category that is a digit gets that key', async () => {
  const app = await openTopics(0);
  await app.ask('label.addCategories', { names: ['none', '0', '1', '3'] });
  expect(await app.keys()).toEqual(['0 0', '1 1', '2 none', '3 3']);
});

test('the export has each label under its present name, with its origin', async () => {
  const app = await openTopics(2, messages.slice(0, 40));
  await app.ask('data.renameCategories', { column: 'topic', from: [messages[0].topic], to: '=Renamed' });
  await app.ask('data.correct', { column: 'topic', row: 1, text: 'Other' });
  await app.ask('data.correct', { column: 'topic', row: 2, text: 'other ' });
  await app.ask('label.mark', { row: 3, mark: 'unsure' });
  expect((await app.exported()).slice(0, 6)).toEqual([
    'topic,label origin,label flag',
    "'=Renamed,imported,",
    'Other,corrected after review,',
    'Other,sheet order,',
    ',,unsure',
    ',,',
  ]);
});

test('until an accuracy can be shown, every second useful card is a random check without a suggestion', async () => {
  const app = await openTopics(60);
  const queue = { kind: 'useful' };
  expect(await app.ask('label.refit', { queue })).toEqual({ labels: 60 });
  const cards = await app.cards(queue);
  expect(new Set(rowsOf(cards)).size).toBe(20);
  cards.forEach(({ row, origin, suggestions }, at) => {
    expect(row).toBeGreaterThanOrEqual(60);
    expect([origin, suggestions.length]).toEqual(at % 2 === 1 ? ['random', 0] : ['queue', 3]);
  });
  expect(await app.ask('label.progress')).toEqual({ toGo: expect.closeTo(29, -1) });
});

test.each([0, 60])('copies of one message do not fill a batch, with %i labels', async (labelled) => {
  const copies = Array(100).fill({ topic: 'Billing', text: 'Nothing here says what this is about at all' });
  const app = await openTopics(labelled, [...messages, ...copies]);
  await app.ask('label.refit', { queue: { kind: 'useful' } });
  const chosen = (await app.cards({ kind: 'useful' })).filter(({ origin }) => origin === 'queue');
  expect(chosen.filter(({ row }) => row >= 300).length).toBeLessThanOrEqual(1);
});

test('more of one category finds that category', async () => {
  const app = await openTopics(80);
  const queue = { kind: 'more', category: 'Delivery' };
  await app.ask('label.refit', { queue });
  expect(rowsOf(await app.cards(queue)).map((row) => messages[row].topic)).toEqual(
    Array(20).fill('Delivery'),
  );
});

test('identical rows are labelled in one step that spares those with a label', async () => {
  const app = await openTopics(1, [messages[0], ...messages.slice(0, 40), messages[0], messages[0]]);
  const [card] = await app.cards({ kind: 'sheet' });
  expect(card).toMatchObject({ row: 1, identical: 2 });
  await app.ask('label.answer', { row: 1, category: 'Other', origin: 'sheet', withIdentical: true });
  const lines = await app.exported();
  expect([lines[1], lines[2], lines[43]]).toEqual([
    `${messages[0].topic},imported,`,
    'Other,sheet order,',
    'Other,searched or bulk,',
  ]);
  await app.ask('project.move', { direction: 'undo' });
  expect(await app.ask('label.movedRows')).toEqual([1]);
  expect((await app.shown('topic')).filter(Boolean)).toHaveLength(1);
});

test('changed labels head the possible mistakes, and a kept one does not come back', async () => {
  const app = await openTopics(
    300,
    messages.map((message, at) =>
      at % 100 === 7 ? { ...message, topic: message.topic === 'Billing' ? 'Account' : 'Billing' } : message,
    ),
  );
  await app.ask('label.findMistakes');
  const cards = await app.cards({ kind: 'mistakes' });
  expect(new Set(rowsOf(cards))).toEqual(new Set([7, 107, 207]));
  for (const { row, suggestions } of cards) expect(suggestions[0].category).toBe(messages[row].topic);
  await app.ask('label.mark', { row: 107, mark: 'kept' });
  await app.ask('label.findMistakes');
  expect(new Set(rowsOf(await app.cards({ kind: 'mistakes' })))).toEqual(new Set([7, 207]));
});

test('set-aside, sent and conflicting rows have queues of their own', async () => {
  const app = await openTopics(10);
  const { session } = app.engine;
  await app.ask('label.mark', { row: 11, mark: 'skipped' });
  await app.ask('label.mark', { row: 10, mark: 'unsure' });
  session.state(SentRows).rows = Int32Array.of(50, 11, 3, 20);
  await app.ask('label.give', { rows: [2, 4], category: 'Other', origin: 'corrected' });
  const [rows, codes] = [Int32Array.of(2, 4), Int32Array.of(0, 0)];
  const theirs = { column: 'topic', person: 'Ann', fileName: 'theirs.csv', origin: 'imported' } as const;
  session.edit({
    description: 'bring in labels',
    changes: addJudgements(session.project, [
      { ...theirs, isFirst: false, rows, codes, answers: [['Billing']] },
    ]),
  });
  await app.ask('data.renameCategories', { column: 'topic', from: ['Billing'], to: 'Money' });
  await app.ask('label.mark', { row: 2, mark: 'kept' });

  expect(rowsOf(await app.cards({ kind: 'sheet' }))[0]).toBe(12);
  expect(rowsOf(await app.cards({ kind: 'set-aside' }))).toEqual([10, 11]);
  expect(rowsOf(await app.cards({ kind: 'set-aside' }, { after: 10 }))).toEqual([11]);
  expect(rowsOf(await app.cards({ kind: 'sent' }))).toEqual([50, 20]);
  expect(await app.cards({ kind: 'conflicts' })).toMatchObject([
    { row: 4, origin: 'corrected', disagreements: [{ person: 'Ann', categories: ['Money'] }] },
  ]);
});

test('a bulk label is refused if the matches are not those that were seen', async () => {
  const app = await openTopics(10);
  const asked = { view: { search: 'parcel' }, withLabelled: false };
  const { total, rows } = await app.ask('label.matches', { ...asked, start: 0 });
  await app.ask('label.give', { rows: [rows[0].row], category: 'Other', origin: 'sheet' });
  await expect(
    app.ask('label.giveMatches', { ...asked, total, except: [], category: 'Delivery' }),
  ).rejects.toThrow(/just changed/);
});

test('the accuracy comes from the fair set, not from easy rows labelled in bulk', async () => {
  // The random rows' labels are noise, so a fair figure is near 1 in 4, while the other labels follow their text.
  const app = await openTopics(0);
  const checks = await app.cards({ kind: 'random' }, { count: 61 });
  for (const [at, { row }] of checks.slice(0, 60).entries())
    await app.ask('label.give', { rows: [row], category: messages[at].topic, origin: 'random' });
  for (const [row, { topic }] of messages.entries())
    if (row < 250 && !rowsOf(checks).includes(row))
      await app.ask('label.give', { rows: [row], category: topic, origin: 'bulk' });
  const { standing, judged, points } = await app.ask('label.progress');
  expect([standing, judged]).toEqual(['fair', 60]);
  expect(points.at(-1).low).toBeLessThan(0.25);
  expect(points.at(-1).high).toBeGreaterThan(0.25);
  expect(points.at(-1).high).toBeLessThan(0.5);
});

test('a search for rows to label can keep to the starts of words', async () => {
  const texts = ['My PINs', 'topping up', 'topping (pin)', '我的pin码', 'Épingle', 'abc闹钟'];
  const app = await openCsv(`id,text\n${texts.map((text, at) => `${at},${text}`).join('\n')}`);
  await app.ask('label.newColumn', { name: 'topic', categories: ['pin'] });
  const found = async (view) =>
    (await app.ask('label.matches', { view, withLabelled: false, start: 0 })).rows.map(({ row }) => row);
  expect(await found({ search: 'pin' })).toEqual([0, 1, 2, 3, 4]);
  expect(await found({ search: 'pin', wordStarts: true })).toEqual([0, 2, 3]);
  expect(await found({ search: '闹钟', wordStarts: true })).toEqual([5]);
});
