import { readFileSync } from 'node:fs';
import { expect, test, type App } from './harness';

async function askForReport(app: App) {
  await app.page.getByRole('button', { name: /^Penguins/ }).click();
  await app.page.getByRole('button', { name: /^Fit a model/ }).click();
  await app.page.getByRole('button', { name: 'Fit', exact: true }).click();
  await expect(app.page.getByText('Fit 1 in use')).toBeVisible();
  await app.menu('predict');
  await app.page.getByRole('button', { name: 'Report…' }).click();
}

test('the report is saved as a web page', async ({ app }) => {
  await askForReport(app);
  await app.page.getByLabel('Include Study’s odds ratios').check();
  const path = app.path('report.html');
  const name = await app.saveTo(path, () =>
    app.page.getByRole('button', { name: 'Save as a web page' }).click(),
  );
  expect(name).toBe('penguins report.html');
  const report = readFileSync(path, 'utf8');
  expect(report).toContain('Multinomial logistic regression by Firth’s penalised likelihood');
  expect(report).toContain('That fit is used because of separation');
  expect(report).toContain('(separation), the usual estimates are infinite');
});

test('the report is saved as a PDF', { tag: '@electron' }, async ({ app }) => {
  await askForReport(app);
  const path = app.path('report.pdf');
  await app.saveTo(path, () => app.page.getByRole('button', { name: 'Save as PDF' }).click());
  const pdf = readFileSync(path, 'latin1');
  expect(pdf).toMatch(/^%PDF-/);
  expect(pdf.match(/\/Type \/Page\b/g)!.length).toBeGreaterThan(1);
});
