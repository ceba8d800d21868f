/** Remakes docs/images from the bundled examples. */
import { writeFileSync } from 'node:fs';
import UPNG from 'upng-js';
import { crewRows } from '@engine/examples/crew';
import { type App, expect, test } from '../journeys/harness';
import { ComparePage } from '../journeys/pages/compare-page';
import { DataPage } from '../journeys/pages/data-page';
import { IncomingPage } from '../journeys/pages/incoming-page';
import { LabelPage } from '../journeys/pages/label-page';
import { PredictPage } from '../journeys/pages/predict-page';
import { WindowPage } from '../journeys/pages/window-page';

async function take(app: App, name: string) {
  await app.page.mouse.move(0, 0);
  await new WindowPage(app).settle();
  const picture = UPNG.decode(await app.page.screenshot());
  // A palette of 256 colours looks the same at a third of the size.
  const small = UPNG.encode(UPNG.toRGBA8(picture), picture.width, picture.height, 256);
  writeFileSync(`docs/images/${name}.png`, new Uint8Array(small));
}

async function openExample(app: App, title: string) {
  const window = new WindowPage(app);
  await window.openExample(title);
  await window.guide.getByRole('button', { name: 'Hide the guide' }).click();
}

/** Stands in for the person who labels the shop's messages: the first that matches gives the key. */
const topics = {
  account: /log in|password|account|sign-in/,
  refund: /refund|money|charged|payment|discount/,
  faulty: /crack|stopped|part missing|scratched|broken|damaged|faulty/,
  delivery: /./,
};

test('sort a backlog', async ({ app }) => {
  test.slow();
  const [window, label] = [new WindowPage(app), new LabelPage(app)];
  await openExample(app, 'Messages to a shop');
  await window.go('Label');
  await app.page.getByRole('region', { name: 'Themes' }).waitFor();
  await take(app, 'themes');
  await label.startColumn('topic', Object.keys(topics));
  let given = 0;
  for (; given < 60 || (await label.suggestions.count()) === 0; given++) {
    const text = await label.card.innerText();
    await label.answer(String(1 + Object.values(topics).findIndex((words) => words.test(text))));
  }
  await expect(label.accuracy).toContainText('Judged on the fair set');
  await take(app, 'label');
});

test('write up a study', async ({ app }) => {
  const [window, compare] = [new WindowPage(app), new ComparePage(app)];
  await openExample(app, 'Penguins');
  await new DataPage(app).openPanel('Beak Length (mm)');
  await take(app, 'data');
  await app.page.keyboard.press('Escape');

  await compare.open();
  for (const column of ['Island', 'Beak Length (mm)', 'Beak Depth (mm)', 'Sex'])
    await compare.tick(column, false);
  await compare.fit();
  await window.go('Study');
  await app.page.getByRole('figure', { name: /^Odds ratios/ }).waitFor();
  await take(app, 'table');
});

test('score next month’s file', async ({ app }) => {
  const [compare, predict] = [new ComparePage(app), new PredictPage(app)];
  await openExample(app, 'Three crew roles');
  await compare.open();
  await compare.fit();
  await take(app, 'compare');

  await predict.open();
  await predict.slider.press('End');
  await predict.slider.press('ArrowLeft');
  await take(app, 'fill-in');

  const rows = crewRows()
    .slice(1, 121)
    .map(([, hours, score, base], row) => [
      `C-${4001 + row}`,
      row % 20 ? base : 'Island',
      score,
      +hours + 15,
    ]);
  await app.dropFile(app.write('June.csv', ['crew ID,base,simulator score,hours flown', ...rows].join('\n')));
  await new IncomingPage(app).dialog.waitFor();
  await take(app, 'new-file');
  await app.page.getByRole('button', { name: 'Score it' }).click();
  await app.page.getByRole('combobox', { name: '“flight hours” is' }).selectOption('hours flown');
  await predict.answer({});
  await take(app, 'scored');
});
