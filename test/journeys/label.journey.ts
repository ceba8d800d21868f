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
  await expect(label.accuracy).toContainText(/It shows after 1\d more random rows/);
  while (given.length < 62) await labelNext();
  await expect(label.accuracy).toContainText('% right');

  // Some cards are a random check, which has no suggestion to accept.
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
    30 + (given.length - 55) / 5,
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
  await app.menu('undo');
  await expect(label.card).toContainText(messages[14].text);
  await expect(label.labelled).toHaveText('Labels 14');
  await app.menu('redo');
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
  await label.continueColumn('topic');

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

test('slips of the hand and other keyboards give no label that was not meant', async ({ app }) => {
  const label = await openLabel(app, messagesCsv(messages));
  const { page } = app;
  await label.startColumn('topic', ['Shipping', 'Účty', 'Zboží']);
  await label.chooseQueue('Sheet order');
  await expect(label.card).toContainText(messages[0].text);

  await page.keyboard.type('7');
  await expect(label.field).toHaveAttribute('placeholder', /No category has the key 7/);
  await label.answer('1');
  await label.answer('PIN\n');
  await expect(label.labelled).toHaveText('Labels 2');

  const input = await page.context().newCDPSession(page);
  const press = async (key: string, code: string, more = {}) => {
    await input.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code, ...more });
    await input.send('Input.dispatchKeyEvent', { type: 'keyUp', key, code });
  };
  await press('č', 'Digit4', { text: 'č' });
  await label.answer('as\n');
  // An input method that has letters on the digit row, and one that hands over a digit of full width.
  for (const [shown, text] of ['ㄅ包', '２２']) {
    await press('Process', 'Digit1', { windowsVirtualKeyCode: 229 });
    await input.send('Input.imeSetComposition', { text: shown, selectionStart: 1, selectionEnd: 1 });
    await input.send('Input.insertText', { text });
    if (text === '包') await label.answer('\n');
  }
  await expect(label.labelled).toHaveText('Labels 5');
  await expect(label.field).toHaveValue('');
  await label.options.filter({ hasText: 'Zboží' }).dblclick();
  await expect(label.labelled).toHaveText('Labels 6');

  await app.menu('find');
  await page.getByLabel('Search for rows to label').fill('courier');
  const found = messages.filter(({ text }, at) => at >= 6 && text.includes('courier')).length;
  await page.getByRole('region', { name: 'Matches' }).getByRole('checkbox').first().uncheck();
  await page.getByLabel('Label to give').selectOption('Shipping');
  await page.getByRole('button', { name: `Label ${found - 1} rows` }).dblclick({ delay: 150 });
  await expect(page.getByRole('button', { name: 'Label 1 row' })).toBeDisabled();

  const given = (await exported(app)).map(({ topic }) => topic);
  expect(given.slice(0, 6)).toEqual(['Shipping', 'PIN', 'čas', '包', 'Účty', 'Zboží']);
  expect(given.filter(Boolean)).toHaveLength(6 + found - 1);
});

test('a review and a split go on after their category is renamed, and so do Enter and Space', async ({
  app,
}) => {
  const wrong = messages.flatMap(({ topic }, at) => (topic === 'Delivery' ? [at] : [])).slice(0, 3);
  const muddled = messages.map((message, at) =>
    wrong.includes(at) ? { ...message, topic: 'Billing' } : message,
  );
  const label = await openLabel(app, messagesCsv(muddled, 200));
  await label.continueColumn('topic');
  await label.chooseQueue('Possible mistakes');
  await expect(label.standing).toContainText('3 left');
  await label.renameCategory('Billing', 'Money');
  await expect(label.suggestions).toHaveText([/Money/, /Delivery/]);
  const reviewed = [await label.answer('\n'), await label.answer(' '), await label.answer('\n')];
  expect(reviewed.map((row) => row - 2).sort((a, b) => a - b)).toEqual(wrong);

  const dialog = await label.openCategory('Account');
  await dialog.getByLabel('Category to split off').fill('Password');
  await dialog.getByRole('button', { name: 'Go through its rows' }).click();
  const accounts = messages.slice(0, 200).flatMap(({ topic }, at) => (topic === 'Account' ? [at + 2] : []));
  await expect(label.standing).toContainText(`${accounts.length} left`);
  await label.answer('Password\n');
  await label.renameCategory('Account', 'Login');
  await expect(app.page.getByRole('button', { name: 'Rows of “Login”' })).toBeVisible();
  for (const row of accounts.slice(1, 4)) expect(await label.answer('Password\n')).toBe(row);
});

test('a deleted category’s rows come again, and no key or menu acts behind the dialog', async ({ app }) => {
  const label = await openLabel(app, messagesCsv(messages.slice(0, 4)));
  await label.startColumn('topic', ['Keep', 'Drop']);
  await label.chooseQueue('Sheet order');
  await expect(label.card).toContainText(messages[0].text);
  for (const key of '212') await label.answer(key);

  const dialog = await label.openCategory('Drop');
  await dialog.getByRole('button', { name: 'Delete' }).dblclick({ delay: 150 });
  await expect(dialog).toContainText('Deleted “Drop”');
  await app.page.keyboard.press('1');
  // On a Mac the keys reach the menu, as they do here in Electron.
  await app.menu('undo');
  if (app.host === 'electron') await app.menu('close');
  await dialog.getByLabel('New category').pressSequentially('x');
  await app.menu('undo');
  await expect(dialog.getByLabel('New category')).toHaveValue('');
  await dialog.getByRole('button', { name: 'Done' }).click();

  await expect(label.labelled).toHaveText('Labels 1');
  expect([await label.answer('1'), await label.answer('1'), await label.answer('1')]).toEqual([5, 2, 4]);
});
