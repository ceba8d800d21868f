/** Remakes docs/images by following each guide on made-up data. */
import { writeFileSync } from 'node:fs';
import type { Locator } from '@playwright/test';
import UPNG from 'upng-js';
import { messageRows } from '@engine/examples/messages';
import { seededRandom } from '@shared/random/random';
import { bankCsv, bankRows } from '../fixtures/made-up-bank';
import { type App, expect, test } from '../journeys/harness';
import { ComparePage } from '../journeys/pages/compare-page';
import { ExplainPage } from '../journeys/pages/explain-page';
import { IncomingPage } from '../journeys/pages/incoming-page';
import { LabelPage } from '../journeys/pages/label-page';
import { PredictPage } from '../journeys/pages/predict-page';
import { StudyPage } from '../journeys/pages/study-page';
import { WindowPage } from '../journeys/pages/window-page';

/** `top` is scrolled to the top of the window first. */
async function take(app: App, name: string, top?: Locator) {
  await app.page.mouse.move(0, 0);
  await new WindowPage(app).settle();
  await top?.evaluate((element) => element.scrollIntoView());
  const picture = UPNG.decode(await app.page.screenshot());
  // A palette of 256 colours looks the same at a third of the size.
  const small = UPNG.encode(UPNG.toRGBA8(picture), picture.width, picture.height, 256);
  writeFileSync(`docs/images/${name}.png`, new Uint8Array(small));
}

async function openSheet(app: App, path: string) {
  await app.openFile(path);
  await app.page.getByRole('gridcell').first().waitFor();
}

/** Stands in for the person who labels the shop's messages: the first that matches gives the key. */
const topics = {
  account: /log in|password|account|sign-in/,
  refund: /refund|money|charged|payment|discount/,
  faulty: /crack|stopped|part missing|scratched|broken|damaged|faulty/,
  delivery: /./,
};
const keyFor = (text: string) => 1 + Object.values(topics).findIndex((words) => words.test(text));

/** The example's messages over five months, with half of the faults in April. */
function datedMessages(): string {
  const random = seededRandom(1);
  const upTo = (most: number) => 1 + Math.floor(most * random());
  const [header, ...rows] = messageRows();
  const dated = rows.map(([ticket, message]) => {
    const month = topics.faulty.test(message) && random() < 0.5 ? 4 : upTo(5);
    return [ticket, message, new Date(Date.UTC(2025, month - 1, upTo(31))).toISOString().slice(0, 10)];
  });
  return [[...header, 'received'], ...dated].map((cells) => cells.join('\t')).join('\n');
}

test.beforeEach(() => test.slow());

test('the README', async ({ app }) => {
  const [window, compare] = [new WindowPage(app), new ComparePage(app)];
  await window.openExample('Three crew roles');
  await window.guide.getByRole('button', { name: 'Hide the guide' }).click();
  await compare.open();
  await compare.fit();
  await take(app, 'compare');
});

test('sort a backlog', async ({ app }) => {
  const [label, compare, predict] = [new LabelPage(app), new ComparePage(app), new PredictPage(app)];
  await openSheet(app, app.write('messages.tsv', datedMessages()));
  await new WindowPage(app).go('Label');
  await app.page.getByRole('region', { name: 'Themes' }).waitFor();
  await take(app, 'themes');

  await app.page.getByLabel('Name of the new column').focus();
  await label.startColumn('topic', Object.keys(topics));
  for (let given = 0; given < 70 || (await label.suggestions.count()) === 0; given++)
    await label.answer(String(keyFor(await label.card.innerText())));
  await expect(label.accuracy).toContainText('random rows');
  await take(app, 'label');

  await compare.open();
  await compare.fit();
  await predict.open();
  await take(app, 'fill-in');
  await app.page.getByRole('button', { name: 'Break down by date' }).click();
  await take(app, 'by-month', predict.counts);
});

test('write up a study: a scale', async ({ app }) => {
  const dialog = app.page.getByRole('dialog');
  await openSheet(app, 'test/fixtures/surveys/staff.sav');
  await app.page.getByRole('button', { name: 'New column…' }).click();
  await dialog.getByRole('radio', { name: 'Scale', exact: true }).check();
  for (const item of ['q1', 'q2', 'q3', 'q4', 'q5'])
    await dialog.getByRole('checkbox', { name: item, exact: true }).check();
  await dialog.getByRole('button', { name: 'Reverse them' }).waitFor();
  await take(app, 'scale');
});

test('write up a study: the model', async ({ app }) => {
  const study = new StudyPage(app);
  await openSheet(app, 'test/fixtures/study/survey.csv');
  await study.open();
  await study.chooseOutcome('ill');
  await study.within(/^\d+ columns/, async (popover) => {
    for (const name of ['clinic', 'copies', 'weight', 'health', 'travel'])
      await popover.getByRole('checkbox', { name, exact: true }).uncheck();
  });
  await study.show('Estimate');
  await take(app, 'odds-ratios');
  await study.show('Check');
  await take(app, 'checks');
});

test('score next month’s file', async ({ app }) => {
  const [compare, explain, predict] = [new ComparePage(app), new ExplainPage(app), new PredictPage(app)];
  await openSheet(app, app.write('customers.csv', bankCsv(bankRows(4000, 1))));
  await compare.open();
  await compare.chooseTarget('left');
  await compare.fit();
  await take(app, 'verdict');

  await explain.open();
  await explain.show('Curves');
  await take(app, 'curve');

  await app.dropFile(app.write('June.csv', bankCsv(bankRows(1500, 2), false)));
  await new IncomingPage(app).dialog.getByRole('button', { name: 'Score it' }).click();
  await app.page.getByLabel('Sort by').selectOption('Probability of “yes”');
  await expect(app.page.getByText(/likeliest, expect about/)).toBeVisible();
  await take(app, 'ranked', app.page.getByLabel('Sort by'));
  await expect(predict.rows.first()).toBeVisible();
});
