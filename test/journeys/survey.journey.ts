import { expect, test } from './harness';
import { ComparePage } from './pages/compare-page';
import { DataPage } from './pages/data-page';

test('from an SPSS file with reversed items to a scale, a recode and a formula', async ({ app }) => {
  const { page } = app;
  const data = new DataPage(app);
  const dialog = page.getByRole('dialog', { name: /^(New column|Change)/ });
  const preview = dialog.getByRole('region', { name: 'Preview' });
  async function start(way: string) {
    await page.getByRole('button', { name: 'New column…' }).click();
    await dialog.getByRole('radio', { name: way, exact: true }).check();
  }

  await app.dropFile('test/fixtures/surveys/staff.sav');
  await expect(data.header('q1')).toContainText('I enjoy my work');
  await expect(data.noticed).toContainText('weights its cases by “w”');
  await expect(data.cell(1, 3)).toHaveText(/gree|Neutral/);
  const panel = await data.openPanel('q1');
  await expect(panel).toContainText('1 = Strongly disagree');
  await panel.getByRole('radio', { name: 'Number', exact: true }).check();
  await expect(data.cell(1, 3)).toHaveText(/^[1-5]$/);
  await page.keyboard.press('Escape');

  await start('Scale');
  for (const item of ['q1', 'q2', 'q3', 'q4', 'q5'])
    await dialog.getByRole('checkbox', { name: item, exact: true }).check();
  await expect(preview).toContainText('“q2” and “q4” run against the other items');
  await preview.getByRole('button', { name: 'Reverse them' }).click();
  await expect(preview).toContainText('Cronbach’s alpha is 0.84, on 245 rows');
  await expect(dialog.getByLabel('Name')).toHaveValue('q mean');
  await dialog.getByLabel('Name').fill('mood');
  await dialog.getByRole('button', { name: 'Add the column' }).click();
  await expect(data.cell(4, 11)).toHaveText('2.4');

  await start('Recode');
  await dialog.getByRole('combobox', { name: 'Column' }).selectOption('q3');
  for (const answer of ['Strongly disagree', 'Disagree', 'Neutral'])
    await dialog.getByLabel(new RegExp(`^${answer}`)).fill('Other');
  await dialog.getByLabel(/^Strongly agree/).fill('Agree');
  await expect(preview.getByRole('status')).toHaveText(/^“Other” \d+ and “Agree” \d+\./);
  await dialog.getByRole('radio', { name: 'Reverse', exact: true }).check();
  await dialog.getByLabel('Item').selectOption('q2');
  await expect(dialog.getByLabel('Answers run from')).toHaveValue('1');
  await dialog.getByRole('radio', { name: 'Formula', exact: true }).check();
  await dialog.getByLabel('Insert a column').selectOption('mood');
  await page.keyboard.type('*(10');
  await expect(preview).toContainText('lacks 1 closing bracket');
  await page.keyboard.type(')');
  await dialog.getByLabel('Name').fill('points');
  await expect(preview.getByRole('status')).toContainText('From 10 to 50');
  await page.keyboard.press('Enter');
  await expect(data.cell(4, 12)).toHaveText('24');

  await data.openPanel('mood');
  await expect(page.getByRole('dialog')).toContainText('alpha is 0.84');
  await page.getByRole('button', { name: 'Change or rename…' }).click();
  await dialog.getByLabel('Mean or sum').selectOption('sum');
  await dialog.getByLabel('Name').fill('total');
  await dialog.getByRole('button', { name: 'Change the column' }).click();
  await expect(data.cell(4, 12)).toHaveText('120');
  await (await data.openPanel('points')).getByRole('button', { name: 'Delete' }).click();
  await expect(data.header('points')).toBeHidden();
  await app.menu('undo');
  await app.menu('undo');
  await expect(data.header('mood')).toBeVisible();
});

test('a filter follows a merge, and a computed column follows its inputs on What if', async ({ app }) => {
  const { page } = app;
  const data = new DataPage(app);
  await app.dropFile('test/fixtures/surveys/staff.sav');
  const panel = await data.openPanel('q1');
  await panel.getByRole('checkbox', { name: /^Strongly agree/ }).check();
  await panel.getByRole('button', { name: 'Rename, merge, order…' }).click();
  await expect(page.getByLabel('They run from lowest to highest')).toBeChecked();
  for (const name of ['Merge Agree', 'Merge Strongly agree']) await page.getByLabel(name).check();
  await page.getByRole('button', { name: /^Merge 2/ }).click();
  await page.getByRole('button', { name: 'Done' }).click();
  await expect(page.getByRole('button', { name: /^q1: Agree/ })).toBeVisible();

  await page.getByRole('button', { name: 'New column…' }).click();
  await page.getByRole('radio', { name: 'Log' }).check();
  await page.getByRole('combobox', { name: 'Column' }).selectOption('age');
  await page.getByRole('button', { name: 'Add the column' }).click();
  await (await data.openPanel('left')).getByRole('button', { name: 'Predict this column' }).click();
  await new ComparePage(app).fit();
  await app.menu('explain');
  await page.getByRole('tab', { name: 'What if' }).click();
  await page.getByRole('textbox', { name: 'age', exact: true }).fill('100');
  await expect(page.getByLabel('log age', { exact: true })).toHaveText('= 4.605');
});
