/** Steps out of order and changes of mind. Nothing on screen may pass for current that is not. */
import Papa from 'papaparse';
import { crewRows } from '@engine/examples/crew';
import { madeUpMessages } from '../fixtures/made-up-messages';
import { expect, test } from './harness';
import { ComparePage } from './pages/compare-page';
import { DataPage } from './pages/data-page';
import { IncomingPage } from './pages/incoming-page';
import { LabelPage } from './pages/label-page';
import { PredictPage } from './pages/predict-page';
import { WindowPage } from './pages/window-page';

test('after the wrong target, the right one’s fit is what Predict uses', async ({ app }) => {
  const [window, compare] = [new WindowPage(app), new ComparePage(app)];
  const inUse = app.page.getByRole('region', { name: 'Model in use' });
  await window.openExample('Three crew roles');
  await compare.open();
  await compare.chooseTarget('crew ID');
  await expect(app.page.getByRole('button', { name: 'role', exact: true })).toBeVisible();
  for (const [at, target] of ['base', 'role'].entries()) {
    await compare.chooseTarget(target);
    await compare.fit(at + 1);
  }
  await window.go('Predict');
  await expect(inUse).toHaveText(/^\s*Fit 2 in use\s*Multinomial for “role”/);

  await compare.open();
  await compare.chooseTarget('base');
  await compare.useFit(1);
  await window.go('Predict');
  await expect(inUse).toContainText('for “base”');
  await expect(inUse).not.toContainText('fit 2');
  await expect(new PredictPage(app).slider).toBeHidden();
  await expect(app.page.getByRole('region', { name: 'New rows' })).toBeVisible();
});

test('a file that is dropped during the first fit can be scored once that is done', async ({ app }) => {
  const [compare, predict] = [new ComparePage(app), new PredictPage(app)];
  const [header, ...rows] = crewRows();
  const many = Array.from({ length: 60_000 }, (_, at) => {
    const [, hours, ...others] = rows[at % 1980];
    return [`C-${at}`, +hours + at / 1000, ...others];
  });
  await app.openFile(app.write('crew.csv', [header, ...many].join('\n')));
  await app.page.getByRole('grid').waitFor();
  await compare.open();
  await compare.chooseTarget('role');
  await compare.choosePlainModel();
  await compare.fitButton.click();
  const june = app.write('June.csv', 'flight hours,simulator score,base\n900,70,Moon\n3000,60,North');
  await new IncomingPage(app).drop(june, 'Score it');
  await expect(predict.headline).toContainText('Fill in all 2 rows');
  await app.page.getByRole('button', { name: 'List them below' }).click();
  await expect(predict.rows).toHaveText([/“Moon”/]);
});

test('an accuracy never stands beside many more labels than it was measured on', async ({ app }) => {
  const [label, incoming] = [new LabelPage(app), new IncomingPage(app)];
  const messages = madeUpMessages(250).map(({ text, topic }, at) => ({ id: `T-${1000 + at}`, text, topic }));
  await app.openFile(app.write('mine.csv', Papa.unparse(messages.slice(0, 30))));
  await app.page.getByRole('grid').waitFor();
  await new WindowPage(app).go('Label');
  await app.page.getByLabel('Column to continue').selectOption('topic');
  await app.page.getByRole('button', { name: 'Continue' }).click();
  await expect(label.accuracy).toContainText('Judged on 30');

  await incoming.drop(app.write('theirs.csv', Papa.unparse(messages.slice(30))), 'Add its rows');
  await incoming.confirm('Add 220 rows');
  await expect(label.labelled).toContainText('250');
  expect(await app.page.getByRole('complementary', { name: 'Progress' }).innerText()).not.toContain(
    'Judged on 30',
  );
  await expect(label.accuracy).toContainText('Judged on 250');
});

test('a double click deletes one category, and the dialog says so and takes it back', async ({ app }) => {
  const window = new WindowPage(app);
  const dialog = app.page.getByRole('dialog');
  await window.openExample('Penguins');
  await window.go('Label');
  await app.page.getByRole('button', { name: 'Categories' }).click();
  const remove = dialog.getByRole('button', { name: 'Delete' });
  await remove.dblclick({ delay: 150 });
  await window.settle();
  await expect(dialog.getByRole('status')).toContainText('Deleted “Adelie”.');
  await expect(dialog.getByRole('listitem')).toContainText(['Chinstrap', 'Gentoo']);
  await dialog.getByRole('button', { name: 'Undo' }).click();
  await expect(dialog.getByRole('listitem')).toHaveCount(3);
  await expect(dialog.getByRole('status')).toBeEmpty();
});

test('a refusal stays behind on the screen that made it', async ({ app }) => {
  const window = new WindowPage(app);
  await window.openExample('Fit or unfit astronauts');
  await new DataPage(app).correct(2, 0, 'about 4');
  await expect(app.page.getByRole('alert')).toContainText('is not a number');
  await window.go('Compare');
  await expect(app.page.getByRole('alert')).toBeHidden();
});
