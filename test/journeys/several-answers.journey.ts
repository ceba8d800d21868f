import { callsCsv, madeUpCalls } from '../fixtures/made-up-faults';
import { expect, test } from './harness';
import { ComparePage } from './pages/compare-page';
import { PredictPage } from './pages/predict-page';

test('rows with several categories are compared, explained and filled in', async ({ app }) => {
  const { page } = app;
  const compare = new ComparePage(app);
  const unlabelled = callsCsv(madeUpCalls(30, 2), false).split('\n').slice(1, -1);
  await app.openFile(app.write('calls.csv', callsCsv(madeUpCalls(600, 1)) + unlabelled.join(',\n')));
  await compare.open();
  await compare.chooseTarget('faults');
  await compare.fit();
  await expect(compare.verdict).toContainText(/wholly right on \d+ of 100/);
  await expect(compare.verdict).toContainText('one-vs-rest is the right method');

  const alarms = page.getByRole('button', { name: /^False alarms of Speed/ });
  await alarms.click();
  await expect(page.getByText('Rows that were given “Speed”, and do not have it.')).toBeVisible();
  await expect(compare.rows).toHaveCount(Math.min(10, Number(await alarms.innerText())));
  await expect(compare.rows.first().locator('td.label')).not.toContainText('Speed');

  await page.getByRole('button', { name: /Explain$/ }).click();
  await expect(page.getByText('“bill” matters most.')).toBeVisible();
  const predict = new PredictPage(app);
  await predict.open();
  await expect(predict.totals.getByRole('rowheader')).toHaveText([
    'Speed',
    'Billing',
    'Noise',
    'None of these',
    'All',
  ]);
});
