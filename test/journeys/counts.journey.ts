import { execFileSync } from 'node:child_process';
import { backlog } from '../fixtures/made-up-shifts';
import { expect, test } from './harness';
import { PredictPage } from './pages/predict-page';

test('break the totals down by month and by bands, and copy the table', async ({ app }) => {
  const shares = (month: number): [number, number] => (month === 3 ? [0.35, 0.2] : [0.08, 0.3]);
  const sheet = app.write(
    'tickets.csv',
    backlog({ rows: 2_000, labelled: 0.15, strength: 2.5, shares }, 1).sheet,
  );
  const project = app.path('tickets.pigeonhole');
  execFileSync(
    process.execPath,
    ['out/node/cli.js', 'fit', sheet, '--target', 'y', '--plain', '--save', project],
    { stdio: 'pipe' },
  );
  await app.openFile(project);
  await expect(app.page.getByRole('grid')).toBeVisible();
  const predict = new PredictPage(app);
  const { counts } = predict;
  await predict.open();

  await app.page.getByRole('button', { name: 'Break down by date' }).click();
  await expect(counts).toContainText(/“rare” rose from about \d+ in Mar 2024 to \d+ in Apr 2024/);
  await expect(counts.getByRole('row', { name: /^Apr 2024/ })).toContainText(/▲ \d+ \(\d+ to \d+\)/);
  await counts.getByLabel('Categories in the chart').selectOption('rare');
  await counts.getByLabel('Period').selectOption('quarter');
  await expect(counts.getByRole('rowheader')).toHaveText(['Q1 2024', 'Q2 2024', 'All']);
  await counts.getByRole('button', { name: /^Copy the table/ }).click();
  await expect(app.page.getByText('Paste it into Word or Excel')).toBeVisible();

  await counts.getByLabel('What to show').selectOption('Shares');
  await expect(counts.getByRole('row', { name: /^All/ })).toContainText('%');
  await counts.getByLabel('Column to count by').selectOption('amount');
  await counts.getByLabel('Cut point 1').fill('20');
  await app.page.keyboard.press('Enter');
  await expect(counts.getByRole('rowheader').first()).toHaveText('under 20');
  await counts.getByRole('button', { name: 'Close the breakdown' }).click();
  await expect(counts).toBeHidden();
});
