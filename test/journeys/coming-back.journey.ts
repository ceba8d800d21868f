import { execFileSync } from 'node:child_process';
import Papa from 'papaparse';
import { madeUpMessages, messagesCsv, topics } from '../fixtures/made-up-messages';
import { type App, expect, test } from './harness';
import { ComparePage } from './pages/compare-page';
import { IncomingPage } from './pages/incoming-page';
import { LabelPage } from './pages/label-page';
import { PredictPage } from './pages/predict-page';

const messages = madeUpMessages(260).map((message, at) => ({ ...message, ticket: `T-${1000 + at}` }));

async function reopen(app: App, csv: string) {
  const project = app.path('desk.pigeonhole');
  const fit = ['fit', app.write('desk.csv', csv), '--target', 'topic', '--plain', '--penalty', '1'];
  execFileSync(process.execPath, ['out/node/cli.js', ...fit, '--save', project], { stdio: 'pipe' });
  await app.openFile(project);
  await expect(app.page.getByRole('grid')).toBeVisible();
  return { incoming: new IncomingPage(app), compare: new ComparePage(app), predict: new PredictPage(app) };
}

test('score next month’s file, add it, bring in the outcomes and refit', async ({ app }) => {
  test.slow();
  const { page } = app;
  const channelOf = (at: number) => ['email', 'form'][at % 2];
  const january = messages
    .slice(0, 200)
    .map(({ ticket, text, topic }, at) => ({ ticket, message: text, channel: channelOf(at), topic }));
  const { incoming, compare, predict } = await reopen(app, Papa.unparse(january));

  const february = messages.slice(200);
  const moved = february.map(({ ticket, text }, at) => ({
    Channel: at < 5 ? 'chat' : channelOf(at),
    body: text,
    Ticket: ticket,
  }));
  await app.dropFile(app.write('february.csv', Papa.unparse(moved)));
  await expect(incoming.ways).toHaveText([
    'Score it',
    'Add its rows',
    'Bring in its labels',
    'Start a new project',
  ]);
  await page.keyboard.press('Enter');
  await predict.answer({ message: 'body' });
  const scored = await predict.exported('february predictions.csv');
  expect(scored.map((row) => row['final category'])).toEqual(february.map(({ topic }) => topic));
  expect(scored[0].notes).toContain('chat');

  await page.getByRole('button', { name: 'Add these rows' }).click();
  await incoming.expectCounts([60, 0, 0, 260]);
  await incoming.confirm('Add 60 rows');

  await incoming.drop(app.path('february predictions.csv'), 'Bring in its labels');
  await expect(incoming.dialog).toContainText('The model filled in 60 rows');
  await expect(incoming.dialog.getByRole('button', { name: 'Bring in labels' })).toBeDisabled();
  await page.keyboard.press('Escape');

  // Every tenth outcome is of a kind that the model has never seen.
  const outcomes = february.map(({ ticket, topic }, at) => ({ ticket, outcome: at % 10 ? topic : 'Fraud' }));
  await incoming.drop(app.write('outcomes.csv', Papa.unparse(outcomes.reverse())), 'Bring in its labels');
  await incoming.dialog.getByLabel('Labels are in').selectOption('outcome');
  await incoming.map('Fraud', 'A new category');
  await incoming.confirm('Bring in 60 labels');

  await compare.open();
  await compare.options(() =>
    page.getByLabel('Test on').selectOption({ label: 'The rows of “february.csv”' }),
  );
  await compare.fit(2);
  // The others of the 60 are near copies of January's messages.
  await expect(page.getByRole('main')).toContainText(
    /On \d+ new rows that neither learned from, fit 2 is right on 9\d of 100 and fit 1 on 9\d\./,
  );
  await expect(page.getByRole('main')).toContainText('Explain and Predict now use fit 2.');
  await predict.open();
  expect((await predict.exported('after.csv'))[0]).toHaveProperty('probability: Fraud');
});

test('the second day of a backlog: more messages, and a colleague’s labels', async ({ app }) => {
  test.slow();
  const { page } = app;
  const { incoming, predict } = await reopen(app, messagesCsv(messages.slice(0, 200), 80));
  const label = new LabelPage(app);

  const everything = app.write('everything.csv', messagesCsv(messages));
  const scored = execFileSync(
    process.execPath,
    ['out/node/cli.js', 'predict', app.path('desk.pigeonhole'), everything],
    { stdio: 'pipe' },
  );
  const answers = Papa.parse<Record<string, string>>(String(scored), { header: true }).data;

  const more = messages.slice(180).map(({ ticket, text }) => ({ message: text, ticket, agent: 'desk 2' }));
  await app.openFile(app.write('tuesday.csv', Papa.unparse(more)), () =>
    page.getByRole('button', { name: 'Add rows' }).click(),
  );
  await incoming.expectCounts([60, 0, 20, 260]);
  await incoming.confirm('Add 60 rows');
  await app.menu('undo');
  await expect(page.getByRole('main')).toContainText('200 rows, 3 columns');
  await app.menu('redo');
  await expect(page.getByRole('main')).toContainText('260 rows, 3 columns');

  // The colleague's sheet has no tickets, another order, and a name of its own for one category.
  const disputed = [72, 75];
  const theirTopic = (at: number) =>
    disputed.includes(at) ? topics.find((topic) => topic !== messages[at].topic)! : messages[at].topic;
  const theirRows = messages.map((_, at) => at).filter((at) => (at >= 70 && at < 100) || at >= 250);
  const theirs = theirRows.map((at) => [theirTopic(at).replace('Delivery', 'Shipping'), messages[at].text]);
  const sheet = Papa.unparse([['Topic', 'Message'], ['Billing', 'Not one of ours.'], ...theirs.reverse()], {
    delimiter: ';',
  });
  await app.menu('label');
  await app.openFile(app.write('colleague.csv', sheet), () =>
    page.getByRole('button', { name: 'Bring in labels' }).click(),
  );
  await incoming.map('Shipping', 'Delivery');
  await incoming.expectCounts([30, 8, 2, 1]);
  await incoming.confirm('Bring in 30 labels and review conflicts');

  await expect(label.card).toContainText(messages[72].text);
  expect([await label.answer('\n'), await label.answer(' ')]).toEqual([74, 77]);
  await expect(label.labelled).toHaveText('Labels 110');

  await predict.open();
  const rows = await predict.exported();
  expect(rows.map((row) => [row.ticket, row['final category'], row['decided by']])).toEqual(
    messages.map(({ ticket, topic }, at) =>
      at < 100 || at >= 250
        ? [ticket, at === 72 ? theirTopic(at) : topic, 'person']
        : [ticket, answers[at].predicted, 'model'],
    ),
  );
});

test('labels for other rows under the same tickets wait until the person vouches for them', async ({
  app,
}) => {
  const { incoming } = await reopen(app, messagesCsv(messages.slice(0, 100), 80));
  const theirs = messagesCsv([...messages.slice(0, 95), ...madeUpMessages(5, 2)], 100);
  await incoming.drop(app.write('colleague.csv', theirs), 'Bring in its labels');
  await incoming.expectCounts([15, 80, 0, 0, 5]);
  await incoming.dialog.getByRole('button', { name: 'They are the same rows' }).click();
  await incoming.confirm('Bring in 20 labels');
});

test('a later export with reused tickets and changed cells waits for an answer', async ({ app }) => {
  const sheet = (rows: typeof messages, status: string) =>
    Papa.unparse(rows.map(({ ticket, text, topic }) => ({ ticket, message: text, status, topic })));
  const { incoming } = await reopen(app, sheet(messages.slice(0, 100), 'open'));
  const later = messages.slice(70, 120);
  madeUpMessages(4, 2).forEach((other, at) => (later[26 + at] = { ...later[26 + at], text: other.text }));
  await incoming.drop(app.write('later.csv', sheet(later, 'closed')), 'Add its rows');
  await expect(incoming.dialog.getByRole('button', { name: 'Add rows' })).toBeDisabled();
  await incoming.dialog.getByLabel('Different rows: add them').check();
  await incoming.dialog.getByLabel('Take the cells that have changed').check();
  await incoming.expectCounts([24, 24, 26, 124]);
  await incoming.confirm('Add 24 rows and update 26');
  await expect(app.page.getByRole('main')).toContainText('124 rows');
});

test('two colleagues disagree, and what is settled stays settled', async ({ app }) => {
  const { incoming } = await reopen(app, messagesCsv(messages.slice(0, 100), 80));
  const label = new LabelPage(app);
  const others = topics.filter((topic) => topic !== messages[5].topic);
  const bring = async (name: string, topic: string) => {
    const path = app.write('labels.csv', Papa.unparse([{ ticket: messages[5].ticket, topic }]));
    await incoming.drop(path, 'Bring in its labels');
    await incoming.dialog.getByLabel('Labelled by').fill(name);
  };
  await bring('Ann', others[0]);
  await incoming.confirm('Review 1 conflict');
  await bring('Bob', others[1]);
  await incoming.confirm('Review 1 conflict');
  await expect(app.page.getByRole('group', { name: 'Suggestions' })).toContainText(/by Ann.*by Bob/s);
  await expect(label.card).toContainText(messages[5].text);
  await app.page.keyboard.press(',');
  await bring('Ann', others[0]);
  await incoming.expectCounts([0, 0, 0, 1, 0]);
  await expect(incoming.dialog.getByRole('button', { name: 'Bring in labels' })).toBeDisabled();
});
