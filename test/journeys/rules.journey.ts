import { execFileSync } from 'node:child_process';
import { madeUpMessages, messagesCsv } from '../fixtures/made-up-messages';
import { expect, test } from './harness';
import { PredictPage } from './pages/predict-page';

test('save a search as a rule, and have it decide rows before the model', async ({ app }) => {
  test.slow();
  const { page } = app;
  const button = (name: string) => page.getByRole('button', { name });
  const messages = madeUpMessages(240);
  const project = app.path('desk.pigeonhole');
  const fit = ['fit', app.write('desk.csv', messagesCsv(messages, 160)), '--target', 'topic', '--plain'];
  execFileSync(process.execPath, ['out/node/cli.js', ...fit, '--save', project], { stdio: 'pipe' });
  await app.openFile(project);
  await expect(page.getByRole('grid')).toBeVisible();
  await app.menu('label');
  await page.getByRole('radio', { name: 'Search' }).check();

  await button('Filter').click();
  await page.getByLabel('Any of these words').fill('parcel, tracking');
  await page.getByLabel('None of these words').fill('rain');
  await page.keyboard.press('Escape');
  const matches = messages.map(({ text }) => /parcel|tracking/.test(text) && !text.includes('rain'));
  const [labelled, open] = [matches.slice(0, 160), matches.slice(160)].map(
    (some) => some.filter(Boolean).length,
  );
  await expect(page.getByText(`${open} matches`)).toBeVisible();
  await button('Save as a rule').click();
  await page.getByLabel('The rule’s category').selectOption('Delivery');
  await expect(page.getByRole('dialog')).toContainText(
    `It matches ${labelled + open} rows, and would decide ${open}`,
  );
  await expect(page.getByRole('dialog')).toContainText(
    `It agrees with ${labelled} of the ${labelled} labels`,
  );
  await button('Save the rule').click();
  const rules = page.getByRole('region', { name: 'Rules' }).getByRole('rowheader');
  await expect(rules).toHaveCount(1);

  await page.getByLabel('Search for rows to label').fill('invoice');
  await button('Save as a rule').click();
  await page.getByLabel('The rule’s category').selectOption('Billing');
  await button('Save the rule').click();
  await button('Move rule 2 up').click();
  await expect(rules).toHaveText([/1\.\s*Billing/, /2\.\s*Delivery.*“parcel” or “tracking”, but not “rain”/]);
  await button('Remove rule 1').click();
  await expect(rules).toHaveCount(1);

  await app.menu('compare');
  await expect(page.getByRole('region', { name: 'Verdict' })).toContainText(
    'The rule and the model together',
  );
  await app.menu('predict');
  await page.getByRole('radio', { name: `By rule · ${open}` }).check();
  const exported = await new PredictPage(app).exported('desk predictions.csv');
  expect(exported.map((row) => row['decided by'])).toEqual(
    matches.map((isMatch, row) => (row < 160 ? 'person' : isMatch ? 'rule' : 'model')),
  );
});
