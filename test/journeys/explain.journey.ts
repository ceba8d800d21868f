import { expect, test } from './harness';
import { ComparePage } from './pages/compare-page';
import { DataPage } from './pages/data-page';
import { ExplainPage } from './pages/explain-page';

test('what matters, curves and What if speak of the fitted model', async ({ app }) => {
  const [compare, explain] = [new ComparePage(app), new ExplainPage(app)];
  await app.openFile('test/fixtures/inference/students.csv');
  await explain.open();
  await app.page.getByRole('button', { name: 'Go to Compare' }).click();
  await compare.chooseTarget('programme');
  await compare.fit();

  await explain.open();
  await expect(explain.lead).toHaveText('“writing” matters most.');
  await explain.show('Curves');
  await expect(explain.lead).toContainText(
    /As “writing” goes from \d+ to \d+, the probability of “academic” rises/,
  );
  await explain.show('What if');
  await explain.panel.getByLabel('writing', { exact: true }).fill('70');
  await expect(explain.lead).toContainText('Multinomial says “academic”');
  await explain.panel.getByLabel('writing', { exact: true }).fill('25');
  await expect(explain.lead).toContainText('Multinomial says “vocational”');
});

test('What if follows a correction to its row, and keeps what was typed there', async ({ app }) => {
  const [compare, explain] = [new ComparePage(app), new ExplainPage(app)];
  const field = (name: string) => explain.panel.getByLabel(name, { exact: true });
  await app.openFile('test/fixtures/inference/students.csv');
  await explain.open();
  await app.page.getByRole('button', { name: 'Go to Compare' }).click();
  await compare.chooseTarget('programme');
  await compare.fit();
  await explain.open();
  await explain.show('What if');
  await field('Start from row').fill('2');
  await field('Start from row').blur();
  await expect(explain.panel).toContainText('Row 2 is labelled');
  await field('commute').fill('99');

  await app.page.getByRole('navigation').getByRole('button', { name: 'Data' }).click();
  await new DataPage(app).correct(2, 1, '12');
  await explain.open();
  await expect(field('writing')).toHaveValue('12');
  await expect(field('commute')).toHaveValue('99');
  await expect(app.page.getByRole('region', { name: 'Model in use' })).toContainText('Fit 1 is out of date');
});
