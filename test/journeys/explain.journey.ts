import { bankCsv, bankRows } from '../fixtures/made-up-bank';
import { expect, test } from './harness';
import { ComparePage } from './pages/compare-page';
import { DataPage } from './pages/data-page';
import { ExplainPage } from './pages/explain-page';
import { IncomingPage } from './pages/incoming-page';
import { PredictPage } from './pages/predict-page';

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

test('an analyst sees a combination, ranks a new file, follows a row’s reasons, and refits with the outcomes', async ({
  app,
}) => {
  const [compare, explain, predict] = [new ComparePage(app), new ExplainPage(app), new PredictPage(app)];
  await app.openFile(app.write('bank.csv', bankCsv(bankRows(2500, 3))));
  await explain.open();
  await app.page.getByRole('button', { name: 'Go to Compare' }).click();
  await compare.chooseTarget('left');
  await compare.fit();
  await expect(app.page.getByRole('region', { name: 'Verdict' })).toContainText('“age” with “active”');

  await explain.open();
  await explain.show('Curves');
  await expect(explain.lead).toContainText('“yes” is likeliest where “age” is');
  await explain.show('Combinations');
  await expect(explain.lead).toContainText('and “active” is “no”');
  await explain.show('How it works');
  await expect(explain.panel).toContainText('It is not the model in use');

  await predict.open();
  const next = bankRows(3100, 3).slice(2500);
  await predict.score(app.write('next.csv', bankCsv(next, false)));
  await app.page.reload();
  await app.page.getByRole('button', { name: 'Likeliest “yes” first' }).click();
  await app.page.getByLabel('Rows from the top to count').fill('40');
  await expect(app.page.getByText(/likeliest, expect about 3\d to be “yes”/)).toBeVisible();
  const exported = await predict.exported();
  const chances = exported.map((row) => Number(row['probability: yes']));
  expect(chances).toEqual([...chances].sort((a, b) => b - a));
  expect(exported[0]).toHaveProperty('reason 1');
  const reasons = app.page.getByText(/Why “yes”: .*age 5\d, with active = no/).first();
  await reasons.locator('..').getByRole('button', { name: 'in What if' }).click();
  await expect(explain.lead).toContainText('The model says “yes”');
  await expect(explain.panel).toContainText('of “next.csv”');
  await expect(explain.panel.getByLabel('active', { exact: true })).toHaveValue('no');

  const incoming = new IncomingPage(app);
  const outcomes = ['customer,left', ...next.map(({ customer, left }) => `${customer},${left}`)];
  await incoming.drop(app.write('outcomes.csv', outcomes.join('\n')), 'Bring in its labels');
  await incoming.dialog.getByRole('button', { name: 'First add the rows of “next.csv”' }).click();
  await incoming.dialog.getByRole('button', { name: 'Add 600 rows' }).click();
  await incoming.confirm('Bring in 600 labels');
  await app.page.getByRole('button', { name: 'Fit again' }).click();
  await expect(app.page.getByText('Tested on 3,100 rows')).toBeVisible();
});
