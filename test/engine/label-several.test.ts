import { expect, test } from 'vitest';
import { likelySets } from '@shared/labelling/learning/likely-sets';
import { complaintsCsv, madeUpComplaints } from '../fixtures/made-up-complaints';
import { projectOf } from './incoming/project-under-test';

const complaints = madeUpComplaints(240);
const NONE = 'None of these';

async function labelled(count: number, rows = complaints) {
  const app = await projectOf(complaintsCsv(rows, count), 'topic');
  await app.ask('data.allowSeveral', { column: 'topic', several: true });
  const cards = async (queue: object) => (await app.ask('label.cards', { queue, count: 100 })).next;
  return { ...app, cards };
}

test('a suggestion’s rivals differ from it by the most doubtful categories', () => {
  const sets = likelySets(Float64Array.of(0.9, 0.6, 0.3, 0), ['A', 'B', 'C', NONE], 0.5, 3);
  expect(sets.map(({ members }) => members)).toEqual([[0, 1], [0], [0, 1, 2]]);
  expect(sets[0].chance).toBeCloseTo((0.9 * 0.6 * 0.7) / (1 - 0.1 * 0.4 * 0.7), 9);
  const none = likelySets(Float64Array.of(0.3, 0.1, 0.05, 0.8), ['A', 'B', 'C', NONE], 0.5, 3);
  expect(none.map(({ members }) => members)).toEqual([[3], [0], [1]]);
});

test('cards, confident pages and the search for more go by whole sets', async () => {
  const app = await labelled(180);
  await app.ask('label.refit', { queue: { kind: 'more', category: 'Staff' } });
  const cards = await app.cards({ kind: 'sheet' });
  const right = cards.filter(
    ({ row, suggestions }: any) => suggestions[0].category === complaints[row].label,
  );
  expect([cards.length, right.length > 54]).toEqual([60, true]);
  const more = (await app.cards({ kind: 'more', category: 'Staff' })).slice(0, 15);
  expect(more.filter(({ row }: any) => !complaints[row].label.includes('Staff'))).toEqual([]);
  const again = await app.cards({ kind: 'again', category: 'Staff' });
  expect(again).toHaveLength(complaints.slice(0, 180).filter(({ label }) => label.includes('Staff')).length);

  const { rows } = await app.ask('label.confident', { category: 'Speed' });
  expect(rows.some(({ category }: any) => category.includes(';'))).toBe(true);
  await app.ask('label.accept', {
    labels: rows.map(({ row, category }: any) => [row, category]),
    doubted: [],
  });
  for (const { row } of rows) expect(app.labels()[row]).toBe(complaints[row].label);
});

test('a forgotten second category is a possible mistake, and counts against the accuracy', async () => {
  const slips = ['slow', 'buffering', 'crawl', 'lags']
    .map((word) =>
      complaints.findIndex(({ text, label }) => label === 'Billing; Speed' && text.includes(word)),
    )
    .sort((a, b) => a - b);
  const app = await labelled(
    240,
    complaints.map((one, row) => (slips.includes(row) ? { ...one, label: 'Billing' } : one)),
  );
  await app.ask('label.findMistakes');
  const doubted = (await app.cards({ kind: 'mistakes' })).slice(0, 4);
  expect(doubted.map(({ row }: any) => row).sort((a: number, b: number) => a - b)).toEqual(slips);
  for (const card of doubted)
    expect([card.label, card.suggestions[0].category]).toEqual(['Billing', 'Billing; Speed']);
  const { share } = (await app.ask('label.progress')).points.at(-1);
  expect(share).toBeGreaterThan(0.9);
  expect(share).toBeLessThanOrEqual(236 / 240);
});

test('suggestions go on from the very first labels, whatever they hold', async () => {
  const app = await labelled(0);
  await app.ask('label.addCategories', { names: ['Billing', 'Speed', 'Staff'] });
  for (const [row, category] of ['Billing; Speed', 'Billing', NONE, 'Billing; Speed; Staff'].entries()) {
    await app.ask('label.answer', { row, category, origin: 'sheet', withIdentical: false });
    await app.ask('label.refit', { queue: { kind: 'sheet' } });
    const [{ suggestions }] = await app.cards({ kind: 'sheet' });
    expect(suggestions.filter(({ chance }: any) => chance > 0 && chance <= 1)).toHaveLength(3);
    if (row > 0) await app.ask('label.findMistakes');
    await app.ask('label.progress');
  }
});

test('a search’s label joins those that its rows have', async () => {
  const app = await labelled(240);
  const asked = { view: { search: 'Honestly' }, withLabelled: true };
  const { total } = await app.ask('label.matches', { ...asked, start: 0 });
  await app.ask('label.giveMatches', { ...asked, total, except: [], category: 'Angry' });
  const joined = (label: string) => (label === NONE ? 'Angry' : `Angry; ${label}`);
  expect(app.labels()).toEqual(
    complaints.map(({ text, label }) => (text.startsWith('Honestly') ? joined(label) : label)),
  );
});
