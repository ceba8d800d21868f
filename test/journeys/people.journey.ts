import { readFileSync } from 'node:fs';
import { filledIn } from '../engine/incoming/workbooks';
import { madeUpMessages, messagesCsv, topics } from '../fixtures/made-up-messages';
import { expect, test } from './harness';
import { IncomingPage } from './pages/incoming-page';
import { LabelPage } from './pages/label-page';

const messages = madeUpMessages(200);
const topicOf = (ticket: string) => messages[Number(ticket.slice(2)) - 1000].topic;
const another = (topic: string, step: number) => topics[(topics.indexOf(topic) + step) % topics.length];

test('share out a backlog, see how well three people agree, and settle the rest', async ({ app }) => {
  test.slow();
  const { page } = app;
  const [label, incoming] = [new LabelPage(app), new IncomingPage(app)];
  const button = (name: string | RegExp) => page.getByRole('button', { name });
  await app.openFile(app.write('desk.csv', messagesCsv(messages)));
  await expect(page.getByRole('grid')).toBeVisible();
  await app.menu('label');
  await label.startColumn('topic', topics);
  await expect(page.getByRole('radio', { name: 'People' })).toBeHidden();

  await button('Export labels').click();
  await button('share out the rows').click();
  await page.keyboard.type('Ann\nBob');
  await page.getByRole('spinbutton', { name: 'Rows for each' }).fill('25');
  await page.getByRole('spinbutton', { name: 'Overlap' }).fill('12');
  await page.keyboard.press('Tab');
  await expect(incoming.dialog).toContainText('Ann gets 37 rows and Bob gets 37 rows');
  await incoming.confirm('Share out');

  const workbooks = ['Ann', 'Bob'].map((person) => ({ person, path: app.path(`${person}.xlsx`) }));
  for (const { person, path } of workbooks)
    expect(await app.saveTo(path, () => button(`Save workbook for ${person}`).click())).toBe(
      `${person} - desk.xlsx`,
    );
  // The overlap comes first. Ann errs in its first three rows, and Bob otherwise in the very first.
  for (const [place, { person, path }] of workbooks.entries()) {
    const back = await filledIn(readFileSync(path), ({ ticket }, at) =>
      another(topicOf(ticket), at < 3 - 2 * place ? place + 1 : 0),
    );
    await app.dropFile(app.write('done.xlsx', back));
    await expect(incoming.dialog.getByLabel('Labelled by')).toHaveAttribute('placeholder', person);
    await incoming.confirm('Bring in 37 labels');
  }
  const lead = page.getByRole('heading', { name: /gave the same label/ });
  await expect(lead).toHaveText(
    'Ann and Bob gave the same label to 9 of the 12 rows that both labelled (75%).',
  );

  await button('Label the overlap').click();
  for (let card = 0; card < 12; card++) {
    await expect(label.suggestions).toHaveCount(0);
    await label.answer(String(1 + topics.indexOf(messages[(await label.rowNumber()) - 2].topic)));
  }
  await button('See the agreement').click();
  await expect(lead).toContainText('You, Ann and Bob gave the same label to 9 of the 12 rows');
  const citation = page.getByRole('region', { name: 'To cite' }).getByRole('paragraph');
  const cited = await citation.innerText();

  await page.getByRole('tab', { name: 'Disagreements (3)' }).click();
  await button('Settle 2 by majority').click();
  await expect(button(/^Settle row/)).toHaveCount(3);
  await button('Settle one by one').click();
  await expect(page.getByRole('list', { name: 'Everyone’s label' }).getByRole('listitem')).toHaveText([
    /^You/,
    /^Ann/,
    /^Bob/,
  ]);
  await label.answer('\n');
  await button('See the agreement').click();
  await expect(citation).toHaveText(cited);
  await expect(page.getByRole('tab', { name: 'Disagreements', exact: true })).toBeVisible();
});
