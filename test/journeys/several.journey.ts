import { complaintsCsv, madeUpComplaints } from '../fixtures/made-up-complaints';
import { expect, test } from './harness';
import { LabelPage } from './pages/label-page';

const complaints = madeUpComplaints(200);

test('tick several categories on a card, or give one with two keys', async ({ app }) => {
  test.slow();
  const { page } = app;
  const label = new LabelPage(app);
  const ticked = page.getByRole('listbox', { name: 'Categories' }).getByRole('option', { selected: true });
  await app.openFile(app.write('complaints.csv', complaintsCsv(complaints, 160)));
  await expect(page.getByRole('list', { name: 'What was noticed' })).toContainText(
    'can hold several categories',
  );
  await app.menu('label');
  await label.continueColumn('topic');
  await label.chooseQueue('Sheet order');
  await expect(label.suggestions.first()).toContainText('Suggested');
  const suggested = complaints[160].label.split('; ');
  await expect(ticked).toHaveText(suggested.map((name) => new RegExp(name)));
  await label.answer('\n');
  await expect(label.receipt).toContainText(complaints[160].label);

  await page.keyboard.press('Escape');
  await page.keyboard.type('\n0');
  await expect(ticked).toHaveText([/None of these/]);
  await page.keyboard.type('3122Wi-Fi\n');
  await expect(ticked).toHaveText([/Billing/, /Staff/]);
  expect(await label.answer('\n')).toBe(163);
  await expect(label.receipt).toContainText('Billing; Staff; Wi-Fi');
  await label.answer('2,');
  await expect(label.receipt).toHaveText(/Row 164\s*Speed$/);

  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowLeft');
  await expect(ticked).toHaveText([/Billing/, /Staff/, /Wi-Fi/]);
  await label.answer('1\n');
  await label.renameCategory('Staff', 'Agents');
  await page.getByRole('radio', { name: 'Search' }).check();
  await page.getByLabel('Search for rows to label').fill('1199');
  await page.getByLabel('Label to give').selectOption('Speed');
  await page.getByLabel('Label to give, category 2').selectOption('Billing');
  await page.getByRole('button', { name: 'Label 1 row' }).click();

  await app.menu('data');
  await page.getByLabel('Search the sheet').fill('1199');
  await expect(page.getByRole('gridcell').last()).toHaveText('Billing; Speed');
  await page.getByLabel('Search the sheet').fill('1161');
  await expect(page.getByRole('gridcell').last()).toHaveText('Agents; Wi-Fi');
});

test('make one label column of yes/no columns, and switch it to one category and back', async ({ app }) => {
  const { page } = app;
  const names = ['Billing', 'Speed', 'Staff'];
  const rows = complaints.map(({ text, label }) => [
    `"${text}"`,
    ...names.map((name) => +label.includes(name)),
  ]);
  await app.openFile(app.write('coded.csv', [['text', ...names], ...rows].join('\n')));
  await page.getByRole('button', { name: 'Make one label column of them' }).click();
  await page.getByRole('button', { name: 'Make the column' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await app.menu('label');
  await page.getByRole('button', { name: 'Categories', exact: true }).click();
  const categories = page.getByRole('dialog').getByRole('listitem');
  await expect(categories).toHaveText([/Billing/, /Speed/, /Staff/, /None of these/]);
  await page.getByLabel('A row can have several categories').uncheck();
  await expect(categories).toHaveCount(8);
  await page.getByLabel('A row can have several categories').check();
  await expect(categories).toHaveCount(4);
});
