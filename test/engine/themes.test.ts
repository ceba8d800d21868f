import { beforeEach, expect, test } from 'vitest';
import { skipWithoutEncoder } from '../encoder/skip';
import { madeUpSubjects, purity, subjects, subjectsCsv } from '../fixtures/made-up-subjects';
import { openCsv } from './engine-under-test';

beforeEach(skipWithoutEncoder);

const rows = madeUpSubjects(50);
const names = Object.keys(subjects);

async function withFiveThemes() {
  const app = await openCsv(subjectsCsv(rows));
  await app.ask('themes.findAgain', { column: 'text', count: 5 });
  const themes = async () => (await app.ask('themes.board')).themes;
  const on = async (subject: string) =>
    (await themes()).find(({ examples }) => rows[examples[0].row].subject === subject);
  const labelled = async () => (await app.ask('project.current')).target.labelled;
  return { ...app, themes, on, labelled };
}

test('finding themes is no edit, and covers every row', async () => {
  const { ask } = await openCsv(subjectsCsv(rows));
  const { column, basis, themes } = await ask('themes.board');
  expect([column, basis]).toEqual(['text', 'meaning']);
  expect(themes.length).toBeGreaterThanOrEqual(8);
  expect(themes.reduce((total, { size }) => total + size, 0)).toBe(rows.length);
  expect(purity(themes.map(({ examples }) => examples.map(({ row }) => rows[row].subject)))).toBeGreaterThan(
    0.95,
  );
  expect(await ask('project.current')).toMatchObject({ status: 'new', target: null });
});

test('a sheet without enough text has none, and one in German has them by words', async () => {
  expect(await (await openCsv('a,b\n1,x\n2,y\n')).ask('themes.board')).toBeNull();
  const german = Array.from(
    { length: 40 },
    (_, at) => `Ich habe ${at % 2 ? 'die Rechnung' : 'das Paket'} seit ${at} Tagen nicht bekommen`,
  );
  const { basis, themes } = await (await openCsv(['text', ...german].join('\n'))).ask('themes.board');
  expect([basis, ...themes.map(({ size }) => size)]).toEqual(['words', 20, 20]);
});

test('themes are renamed, merged, split and dropped, undone, and saved', async () => {
  const { ask, themes, on, fileAt } = await withFiveThemes();
  const [food, pets, refund] = [await on('Food'), await on('Pets'), await on('Refund')];
  await ask('themes.rename', { id: food.id, name: ' Hotel ' });
  await ask('themes.merge', { id: pets.id, into: food.id });
  await ask('themes.drop', { id: refund.id });
  expect(await themes()).toHaveLength(3);
  expect(await on('Food')).toMatchObject({ name: 'Hotel', size: food.size + pets.size });
  await expect(ask('themes.rename', { id: refund.id, name: 'Gone' })).rejects.toThrow('no longer there');
  await expect(ask('themes.rename', { id: food.id, name: ' ' })).rejects.toThrow('a name');

  await ask('themes.split', { id: food.id });
  expect([(await on('Food')).size, (await on('Pets')).size]).toEqual([food.size, pets.size]);
  await ask('project.move', { direction: 'undo' });
  const before = await themes();
  expect(before.map(({ name }) => name)).toContain('Hotel');
  await ask('project.save', { file: fileAt('kept.pigeonhole') });
  await ask('project.open', { file: fileAt('kept.pigeonhole') });
  expect(await themes()).toEqual(before);
});

test('only the rows of a page that is accepted become labels, and a theme follows its category', async () => {
  const { ask, themes, on, labelled, shown } = await withFiveThemes();
  const { id, size, name } = await on('Pets');
  await expect(ask('themes.accept', { id, accepted: [4], refused: [] })).rejects.toThrow('Make a category');
  await ask('themes.makeCategories', { ids: (await themes()).map((theme) => theme.id) });
  expect((await ask('label.overview')).categories).toHaveLength(5);
  expect(await labelled()).toBe(0);

  const [refused, ...accepted] = (await ask('themes.page', { id })).rows.map(({ row }) => row);
  await ask('themes.accept', { id, accepted, refused: [refused] });
  expect((await shown('category')).flatMap((label, row) => (label === name ? row : []))).toEqual(
    [...accepted].sort((a, b) => a - b),
  );
  expect(await labelled()).toBe(19);
  expect((await ask('label.overview')).waiting['set-aside']).toBe(0);
  const next = await ask('themes.page', { id });
  expect(next.total).toBe(size - 20);
  expect(next.rows.filter(({ row }) => row === refused || accepted.includes(row))).toEqual([]);

  await ask('data.renameCategories', { column: 'category', from: [name], to: 'Animals' });
  expect(await on('Pets')).toMatchObject({ id, category: 'Animals' });
  await ask('data.renameCategories', { column: 'category', from: ['Animals'], to: '' });
  expect(await on('Pets')).toMatchObject({ category: null, open: size - 1 });
});

test('names alone give suggestions, which are no labels and claim no accuracy', async () => {
  const { ask } = await openCsv(subjectsCsv(rows));
  await ask('themes.board');
  await ask('label.newColumn', {
    name: 'subject',
    categories: ['Delivery', 'Refund', 'Password', 'X1', 'Pets'],
  });
  await ask('label.changeCategory', { name: 'X1', description: 'complaints about food' });
  const queue = { kind: 'sheet' };
  expect(await ask('label.refit', { queue })).toEqual({ labels: 0 });
  const { next } = await ask('label.cards', { queue, count: 100 });
  const right = next.filter(
    ({ row, suggestions }) => suggestions[0].category.replace('X1', 'Food') === rows[row].subject,
  );
  expect(right.length).toBeGreaterThan(90);
  expect(next[0].suggestions[0].byName).toBe(true);
  expect((await ask('label.confident', { category: null })).total).toBe(0);
  expect((await ask('project.current')).target.labelled).toBe(0);
});

test('the first cards reach every subject, and later ones give their reasons', async () => {
  const { ask } = await openCsv(subjectsCsv(rows));
  await ask('themes.board');
  await ask('label.newColumn', { name: 'subject', categories: [] });
  const queue = { kind: 'useful' };
  const picked = async (count: number) => {
    await ask('label.refit', { queue });
    return (await ask('label.cards', { queue, count })).next.filter(({ origin }) => origin === 'queue');
  };
  expect(new Set((await picked(16)).map(({ row }) => rows[row].subject)).size).toBe(5);

  for (const subject of names) {
    const own = [...rows.keys()].filter((row) => row < 120 && rows[row].subject === subject);
    await ask('label.give', { rows: own, category: subject, origin: 'sheet' });
  }
  const [{ row, suggestions }] = await picked(4);
  expect(suggestions[0]).toMatchObject({ category: rows[row].subject, byName: false });
  const reasons = (await picked(20)).flatMap((card) =>
    card.suggestions[0].words.map((word) => [rows[card.row].text, word]),
  );
  expect(reasons.length).toBeGreaterThan(4);
  expect(reasons.filter(([text, word]) => !text.toLowerCase().includes(word) || word === 'my')).toEqual([]);
  const similar = await ask('label.similar', { row });
  expect(similar.text).toBe(rows[row].text);
  expect(similar.rows.map(({ label }) => label)).toEqual(Array(3).fill(rows[row].subject));
  expect((await ask('label.similar', { row: 0 })).rows.map((other) => other.row)).not.toContain(0);
});

test('search by meaning finds unlabelled rows that share no word with the query', async () => {
  const { ask } = await openCsv(subjectsCsv(rows));
  await ask('themes.board');
  await ask('label.newColumn', { name: 'subject', categories: names });
  const found = async (except: number[] = []) =>
    (await ask('label.byMeaning', { query: 'animals permitted', except })).rows.map(({ row }) => row);
  const [first, second, ...others] = await found();
  expect([first, second, ...others].map((row) => rows[row].subject)).toEqual(Array(20).fill('Pets'));
  await ask('label.give', { rows: [first], category: 'Pets', origin: 'bulk' });
  expect((await found([second])).filter((row) => row === first || row === second)).toEqual([]);
});

test('rows that fit no category show as a possible new one, in the sheet and in a scored file', async () => {
  const known = names.filter((name) => name !== 'Pets');
  const sheet = rows.map(({ text, subject }, at) => ({
    text,
    subject: at < 120 && subject !== 'Pets' ? subject : '',
  }));
  const { ask, drop } = await openCsv(subjectsCsv(sheet, true));
  await ask('project.setTarget', { column: 'subject' });
  const [pets, ...others] = await ask('themes.new', { of: 'sheet' });
  expect([pets.size, others]).toEqual([50, []]);
  expect(new Set(pets.examples.map(({ row }) => rows[row].subject))).toEqual(new Set(['Pets']));

  await ask('compare.fit');
  await ask('predict.openFile', { file: drop('usual.csv', subjectsCsv(madeUpSubjects(20, known, 2))) });
  expect(await ask('themes.new', { of: 'file' })).toEqual([]);
  await ask('predict.openFile', { file: drop('later.csv', subjectsCsv(madeUpSubjects(20, names, 3))) });
  expect((await ask('themes.new', { of: 'file' })).map(({ size }) => size)).toEqual([20]);

  await ask('themes.adopt', { name: pets.name });
  const { themes } = await ask('themes.board');
  expect(themes[0]).toMatchObject({ category: expect.stringContaining(pets.name), open: 50 });
  expect(themes.reduce((total, { size }) => total + size, 0)).toBe(rows.length);
  expect((await ask('project.current')).target.labelled).toBe(96);
  expect(await ask('themes.new', { of: 'sheet' })).toEqual([]);
});

test('themes go into the column that the person has described, and a comma in a name parts nothing', async () => {
  const { ask, themes } = await withFiveThemes();
  const ids = (await themes()).slice(0, 3).map(({ id }) => id);
  const wanted = ['Tea', 'Coffee', 'Tea, Coffee'];
  for (const [at, name] of wanted.entries()) await ask('themes.rename', { id: ids[at], name });
  const categories = async () => (await ask('label.overview')).categories.map(({ name }) => name);

  await ask('themes.makeCategories', { ids, column: { name: 'topic', several: true } });
  expect((await ask('project.current')).target.name).toBe('topic');
  expect(await categories()).toEqual([...wanted, 'None of these']);

  await ask('project.move', { direction: 'undo' });
  await ask('themes.makeCategories', { ids });
  await ask('data.allowSeveral', { column: 'category', several: true });
  expect(await categories()).toEqual([...wanted, 'None of these']);
});
