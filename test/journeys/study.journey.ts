import { readFileSync } from 'node:fs';
import { expect, test } from './harness';
import { ComparePage } from './pages/compare-page';
import { DataPage } from './pages/data-page';
import { ExplainPage } from './pages/explain-page';

/** statsmodels' figures for the made-up students. */
const { plain } = JSON.parse(readFileSync('test/fixtures/inference/students.json', 'utf8'));
const writing = plain.coefficients.find((line) => line.class === 'general' && line.column === 'writing');

test('write up a study: odds ratios, intervals and tests, pasted as a table', async ({ app }) => {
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

  await explain.show('Statistical table');
  await expect(explain.panel).toContainText('uses the 197 rows with a value in every column');
  const { estimate, standardError, oddsRatio, low, high } = writing;
  const printed = [estimate, standardError, oddsRatio, low, high].map((value) => value.toFixed(3));
  await expect(explain.line('Estimates', 'writing')).toContainText(printed);
  await expect(explain.line('Fit', 'Nagelkerke R²')).toHaveText([plain.fit.nagelkerke.toFixed(3)]);

  const { tables, text } = await explain.copyAndPaste();
  const [estimates, tests] = tables;
  expect(tables).toHaveLength(4);
  expect(estimates).toHaveLength(11);
  expect([...estimates[4].slice(0, 4), ...estimates[4].slice(7)]).toEqual([
    'general vs academic',
    'writing',
    ...printed,
  ]);
  expect(tests[2].slice(0, 3)).toEqual(['income', plain.tests[0].chiSquare.toFixed(3), '4']);
  expect(text).toContain(estimates[4].join('\t'));

  await explain.choose('Sentences');
  await expect(explain.section('Estimates')).toContainText(
    `Each extra unit of “writing” multiplies the odds of “general” rather than “academic” by ${oddsRatio.toFixed(2)}`,
  );
  await explain.choose('Figures');

  await explain.choose('Last (SPSS)');
  await explain.setBaseline('income', 'low');
  await expect(explain.section('Estimates')).toContainText('academic vs vocational');
  await expect(explain.line('Estimates', 'income: middle vs low')).toHaveCount(8);
  await expect(explain.line('Tests', 'income').first()).toHaveText(plain.tests[0].chiSquare.toFixed(3));

  await app.saveTo(app.path('study.pigeonhole'));
  await app.relaunch(app.path('study.pigeonhole'));
  await explain.open();
  await explain.show('Statistical table');
  await expect(explain.reference).toHaveValue('vocational');
  await expect(explain.section('Estimates')).toContainText('income: high vs low');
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
