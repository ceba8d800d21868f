import { readFileSync } from 'node:fs';
import { expect, test } from './harness';
import { StudyPage } from './pages/study-page';

/** statsmodels' figures for the made-up students. */
const { plain } = JSON.parse(readFileSync('test/fixtures/inference/students.json', 'utf8'));
const writing = plain.coefficients.find((line) => line.class === 'general' && line.column === 'writing');

test('write up a study: odds ratios, intervals and tests, pasted as a table', async ({ app }) => {
  const study = new StudyPage(app);
  await app.openFile('test/fixtures/inference/students.csv');
  await study.open();
  await study.panel.getByLabel('Outcome').selectOption('programme');
  await expect(study.panel).toContainText('uses the 197 rows with a value in every column');
  const { estimate, standardError, oddsRatio, low, high } = writing;
  const printed = [estimate, standardError, oddsRatio, low, high].map((value) => value.toFixed(3));
  await expect(study.line('Estimates', 'writing')).toContainText(printed);
  await expect(study.line('Fit', 'Nagelkerke R²')).toHaveText([plain.fit.nagelkerke.toFixed(3)]);

  const { tables, text } = await study.copyAndPaste();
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

  await study.choose('Sentences');
  await expect(study.section('Estimates')).toContainText(
    `Each extra unit of “writing” multiplies the odds of “general” rather than “academic” by ${oddsRatio.toFixed(2)}`,
  );
  await study.choose('Figures');

  await study.choose('Last (SPSS)');
  await study.setBaseline('income', 'low');
  await expect(study.section('Estimates')).toContainText('academic vs vocational');
  await expect(study.line('Estimates', 'income: middle vs low')).toHaveCount(8);
  await expect(study.line('Tests', 'income').first()).toHaveText(plain.tests[0].chiSquare.toFixed(3));

  await app.saveTo(app.path('study.pigeonhole'));
  await app.relaunch(app.path('study.pigeonhole'));
  await study.open();
  await expect(study.reference).toHaveValue('vocational');
  await expect(study.section('Estimates')).toContainText('income: high vs low');
});
