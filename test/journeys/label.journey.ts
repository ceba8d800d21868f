import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { madeUpMessages, messagesCsv, topics } from '../fixtures/made-up-messages';
import { type App, expect, test } from './harness';
import { LabelPage } from './pages/label-page';

const messages = madeUpMessages(400);
const topicOf = (rowNumber: number) => messages[rowNumber - 2].topic;
const keyOf = (topic: string) => String(topics.indexOf(topic) + 1);

async function exported(app: App): Promise<Record<string, string>[]> {
  await app.page.getByRole('button', { name: 'Export labels' }).press('Enter');
  await expect(app.page.getByRole('button', { name: 'Export', exact: true })).toBeFocused();
  await app.saveTo(app.path('labels.csv'), () => app.page.keyboard.press('Enter'));
  return Papa.parse<any>(readFileSync(app.path('labels.csv'), 'utf8'), { header: true, skipEmptyLines: true })
    .data;
}

async function openLabel(app: App, csv: string) {
  await app.openFile(app.write('messages.csv', csv));
  await app.page.getByRole('grid').waitFor();
  await app.page.keyboard.press('ControlOrMeta+2');
  return new LabelPage(app);
}

test('sort a backlog from the keyboard alone', async ({ app }) => {
  test.slow();
  const label = await openLabel(app, messagesCsv(messages));
  await label.startColumn('topic', topics.slice(0, 3));

  const given: number[] = [];
  const labelNext = async () => {
    const topic = topicOf(await label.rowNumber());
    const isNew = topic === 'Product' && !given.some((row) => topicOf(row) === topic);
    given.push(await label.answer(isNew ? 'Product\n' : keyOf(topic)));
    if (isNew) await expect(label.options).toHaveCount(4);
  };
  while (given.length < 30) await labelNext();
  await expect(label.standing).toContainText('learned from 30 labels');
  await expect(label.accuracy).toContainText('% right');

  // One card in five is a random check, which has no suggestion to accept.
  while (await label.card.getByText('Random check').isVisible()) await labelNext();
  const suggested = await label.suggestions.first().innerText();
  const accepted = await label.answer('\n');
  const skipped = await label.rowNumber();
  await app.page.keyboard.press('ArrowRight');
  await expect(label.receipt).toContainText(/Recorded.*skipped/);

  const project = app.path('messages.pigeonhole');
  await app.saveTo(project, () => app.page.keyboard.press('ControlOrMeta+s'));
  await app.relaunch(project);
  await app.page.getByRole('grid').or(label.card).waitFor();
  await app.page.keyboard.press('ControlOrMeta+2');
  await expect(label.standing).toContainText(`learned from ${given.length + 1} labels`);
  for (let more = 0; more < 10; more++) await labelNext();

  await label.tabTo('Export labels');
  const rows = await exported(app);
  expect(new Set([...given, accepted, skipped]).size).toBe(given.length + 2);
  expect(rows.map(({ message }) => message)).toEqual(messages.map(({ text }) => text));
  expect(rows.filter(({ topic }) => topic !== '')).toHaveLength(given.length + 1);
  expect(given.map((row) => rows[row - 2].topic)).toEqual(given.map(topicOf));
  expect(topics.filter((topic) => suggested.includes(topic))).toEqual([rows[accepted - 2].topic]);
  expect(rows[skipped - 2]['label flag']).toBe('skipped');
  const origins = given.map((row) => rows[row - 2]['label origin']);
  expect(new Set(origins)).toEqual(new Set(['model’s queue', 'random check']));
  expect(origins.filter((origin) => origin === 'random check').length).toBeLessThanOrEqual(
    (given.length + 2) / 5,
  );
});

test('quick keys land on their own rows, through back, undo and redo', async ({ app }) => {
  const label = await openLabel(app, messagesCsv(messages));
  const { keyboard } = app.page;
  await label.startColumn('topic', topics);
  await label.chooseQueue('Sheet order');
  await expect(label.card).toContainText(messages[0].text);
  await keyboard.type(
    messages
      .slice(0, 15)
      .map(({ topic }) => keyOf(topic))
      .join(''),
  );
  await expect(label.labelled).toHaveText('Labels 15');

  await keyboard.press('ControlOrMeta+z');
  await expect(label.card).toContainText(messages[14].text);
  await expect(label.labelled).toHaveText('Labels 14');
  await keyboard.press('ControlOrMeta+Shift+z');
  await expect(label.card).toContainText(messages[15].text);
  await keyboard.press('ArrowLeft');
  await keyboard.press('ArrowLeft');
  expect(await label.answer('Other\n')).toBe(15);
  await keyboard.press('ArrowRight');
  expect(await label.answer('?')).toBe(17);

  const rows = await exported(app);
  const expected = messages.slice(0, 15).map(({ topic }, at) => (at === 13 ? 'Other' : topic));
  expect(rows.slice(0, 17).map(({ topic }) => topic)).toEqual([...expected, '', '']);
  expect(rows.map((row) => row['label flag']).filter(Boolean)).toEqual(['unsure']);
});

test('review mistakes, label a search and accept a page of suggestions', async ({ app }) => {
  const wrong = [5, 40];
  const muddled = messages.map((message, at) =>
    wrong.includes(at) ? { ...message, topic: topics.find((topic) => topic !== message.topic)! } : message,
  );
  const label = await openLabel(app, messagesCsv(muddled, 200));
  const { page } = app;
  await page.getByLabel('Column to continue').selectOption('topic');
  await page.getByRole('button', { name: 'Continue' }).click();

  await label.chooseQueue('Possible mistakes');
  await expect(label.suggestions.first()).toHaveAccessibleName(/^Keep/);
  const [changed, kept] = [await label.answer('\n'), await label.answer(' ')];
  expect([changed - 2, kept - 2].sort((a, b) => a - b)).toEqual(wrong);
  await label.chooseQueue('Possible mistakes');
  await expect(page.getByText('Nothing left in this queue')).toBeVisible();

  await app.menu('find');
  await page.getByLabel('Search for rows to label').fill('courier');
  const found = messages.filter(({ text }, at) => at >= 200 && text.includes('courier')).length;
  await page.getByRole('region', { name: 'Matches' }).getByRole('checkbox').first().uncheck();
  await page.getByLabel('Label to give').selectOption('Delivery');
  await page.getByRole('button', { name: `Label ${found - 1} rows` }).click();
  await expect(label.labelled).toHaveText(`Labels ${200 + found - 1}`);
  await app.menu('undo');
  await expect(label.labelled).toHaveText('Labels 200');

  await page.getByRole('radio', { name: 'Suggestions' }).check({ force: true });
  await page.getByRole('region', { name: 'Confident suggestions' }).getByRole('checkbox').first().uncheck();
  await page.waitForTimeout(500);
  await page.getByRole('button', { name: 'Accept these 19' }).click();
  await expect(label.labelled).toHaveText('Labels 219');

  const rows = await exported(app);
  expect(rows[changed - 2]).toMatchObject({
    topic: topicOf(changed),
    'label origin': 'corrected after review',
  });
  expect(rows[kept - 2]).toMatchObject({ topic: muddled[kept - 2].topic, 'label flag': 'kept' });
  expect(rows.filter((row) => row['label origin'] === 'accepted suggestion')).toHaveLength(19);
});
