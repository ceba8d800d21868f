import { hasEncoder } from '../encoder/has-encoder';
import { madeUpSubjects, subjectsCsv } from '../fixtures/made-up-subjects';
import { expect, test } from './harness';
import { LabelPage } from './pages/label-page';

test.skip(!hasEncoder, 'This build has no encoder.');

const rows = madeUpSubjects(60);

test('from themes to labels, and on by meaning', { tag: '@main' }, async ({ app }) => {
  test.slow();
  const { page } = app;
  const label = new LabelPage(app);
  const button = (name: string | RegExp, within = page.locator('main')) =>
    within.getByRole('button', { name });
  const board = page.getByRole('region', { name: 'Themes' });
  const themeWith = (text: RegExp) =>
    board.locator('li.theme').filter({ has: page.getByRole('list').filter({ hasText: text }) });
  await app.openFile(app.write('messages.csv', subjectsCsv(rows)));
  await page.getByRole('grid').waitFor();
  await page.keyboard.press('ControlOrMeta+2');

  await button('Options', board).click();
  await page.getByLabel('Number of themes').fill('5');
  await page.keyboard.press('Enter');
  await expect(board).toContainText('5 themes in “text”');
  const [pets, food] = [themeWith(/dog|puppy|pets|kitten|cats/), themeWith(/soup|pizza|steak|meal|dinner/)];
  await pets.getByLabel('Name of the theme').fill('Animals');
  await page.keyboard.press('Enter');
  await food.getByLabel('Merge into').selectOption('Animals');
  await expect(board.getByRole('listitem', { name: 'Animals' })).toContainText('120 rows');
  await button('Split', board.getByRole('listitem', { name: 'Animals' })).click();
  await expect(board).toContainText('5 themes');
  await button('Drop', pets).click();
  await expect(board).toContainText('4 themes');
  await expect(food).toContainText('60 rows · 20%');
  await button('Make 4 categories').click();

  await expect(label.labelled).toContainText('0');
  await page
    .getByRole('checkbox', { name: /^Include row/ })
    .first()
    .uncheck();
  for (const [at, labels] of [19, 39, 59, 79].entries()) {
    await expect(page.getByText(`${at + 1} of 4`)).toBeVisible();
    // A page is accepted only once it has stood for a moment.
    await page.waitForTimeout(900);
    await button(/^Accept these/).click();
    await expect(label.labelled).toContainText(String(labels));
  }

  await button('All themes').click();
  const found = page.getByRole('region', { name: 'Possible new categories' });
  await button('Show', found).click();
  await expect(found).toContainText('60 rows');
  await button('Make a category', found).click();
  await expect(page.getByRole('region', { name: 'Rows of the theme' })).toContainText(/dog|puppy|pets/);

  await page.getByRole('radio', { name: 'One by one' }).check();
  await label.chooseQueue('Sheet order');
  await expect(label.standing).toContainText('learned from 79 labels');
  await expect(
    page.getByRole('region', { name: 'Similar labelled rows' }).getByRole('listitem').first(),
  ).toBeVisible();
  const { text } = rows[(await label.rowNumber()) - 2];
  await button('More like this row').click();
  await expect(page.getByLabel('Search by meaning')).toHaveValue(text);
  const closest = page.getByRole('region', { name: 'Closest rows' });
  await expect(closest.getByRole('row').nth(1)).toContainText(text);

  await page.getByLabel('Search by meaning').fill('bringing an animal');
  await expect(closest.getByRole('row').nth(1)).toContainText(/dog|puppy|pets|kitten|cats/);
  await page.waitForTimeout(900);
  await page.getByLabel('Label to give').selectOption({ index: 5 });
  await button('Label 20 rows').click();
  await expect(label.labelled).toContainText('99');
});
