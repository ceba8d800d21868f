import { readFileSync } from 'node:fs';
import { readChapter } from '../engine/read-chapter';
import { expect, test } from './harness';
import { StudyPage } from './pages/study-page';

/** R's figures for the made-up survey. */
const inR = JSON.parse(readFileSync('test/fixtures/study/survey.json', 'utf8'));

async function studyOf(app, file: string, outcome: string) {
  const study = new StudyPage(app);
  await app.openFile(`test/fixtures/study/${file}.csv`);
  await study.open();
  await study.chooseOutcome(outcome);
  return study;
}

async function chooseColumns(study: StudyPage) {
  await study.within(/\d columns/, async (popover) => {
    await popover.getByRole('button', { name: 'None' }).click();
    for (const name of ['age', 'debt', 'sex', 'region']) {
      await expect(popover.getByLabel(name, { exact: true })).not.toBeChecked();
      await popover.getByLabel(name, { exact: true }).click();
    }
    await popover.getByLabel('Enter the columns in blocks').check();
    for (const name of ['debt', 'region'])
      await popover.getByLabel(`Block of ${name}`).selectOption('Block 2');
  });
  await study.addInteraction('age', 'sex');
  await study.addInteraction('sex', 'region');
  await study.within('Options', (popover) => popover.getByRole('radio', { name: 'As R' }).click());
}

test('write up a study with no fit: Table 1, blocks, interactions, and tables to paste', async ({ app }) => {
  const { description, blocks, crude, comparisons, predictions } = inR['ill plain'].wanted;
  const study = await studyOf(app, 'survey', 'ill');
  await chooseColumns(study);

  await expect(study.line('Blocks', '2: adds debt and region').first()).toHaveText(
    blocks[1].chiSquare.toFixed(3),
  );
  await expect(study.line('Odds ratios', 'debt').first()).toHaveText(
    Math.exp(crude['yes debt'].estimate).toFixed(2),
  );
  await expect(study.line('Odds ratios across the interaction', 'age, where sex is male').first()).toHaveText(
    Math.exp(comparisons[0].estimate).toFixed(3),
  );
  await study.choose('Sentences');
  await expect(study.section('Odds ratios')).toContainText(
    'Each extra unit of “age”, where sex is male, multiplies the odds of “yes” rather than “no”',
  );

  await study.show('Describe');
  await expect(study.panel).toContainText('The model uses 375 of the sheet’s 400 rows.');
  const [{ mean, sd }] = description[0].figures;
  await expect(study.line('The sample, by ill', 'Mean (SD)').first()).toHaveText(
    `${mean.toFixed(1)} (${sd.toFixed(1)})`,
  );

  await study.show('Show');
  await expect(study.lead).toContainText(/^As “age” goes from \d+ to \d+, the probability of “yes” rises/);
  await study.panel.getByLabel('Column to show').selectOption('region');
  await expect(study.line('Predicted probabilities', 'north')).toContainText([
    `${(100 * predictions[0].means[1]).toFixed(1)}%`,
  ]);

  const { tables, text } = await study.copyAndPaste();
  const pasted = tables.find(([headings]) => headings[1] === 'Change in chi-square')!;
  expect(pasted.slice(1).map((cells) => cells[1])).toEqual(
    blocks.map(({ chiSquare }) => chiSquare.toFixed(3)),
  );
  expect(text).toContain(pasted[2].join('\t'));

  await app.saveTo(app.path('study.pigeonhole'));
  await app.relaunch(app.path('study.pigeonhole'));
  await study.open();
  await expect(study.line('Blocks', '2: adds debt and region').first()).toHaveText(
    blocks[1].chiSquare.toFixed(3),
  );
});

test('an ordered model is offered for a scale, and only for one', async ({ app }) => {
  const { thresholds, checks } = inR['health groups'].wanted;
  const study = await studyOf(app, 'survey', 'travel');
  const offer = study.panel.getByLabel('Ordered', { exact: true });
  await expect(study.panel.getByRole('button', { name: /\d columns/ })).toBeVisible();
  await expect(offer).toBeHidden();

  await study.chooseOutcome('health');
  await offer.click();
  await chooseColumns(study);
  await study.within('Options', (popover) => popover.getByLabel('In groups by').selectOption('clinic'));
  await expect(study.line('Estimates', 'poor | fair').nth(1)).toHaveText(
    thresholds[0].standardError.toFixed(3),
  );
  await study.show('Check');
  await expect(study.check('Proportional odds')).toContainText(`p = ${checks.brant.p.toFixed(3)}`);
});

test('a curved link is found unasked, and one click fits it', async ({ app }) => {
  const study = await studyOf(app, 'u-shape', 'ill');
  await study.within('Options', (popover) => popover.getByRole('radio', { name: 'As SPSS' }).click());
  await expect(study.lead).toHaveText(
    '“dose” is clearly linked to “ill”. The link with “dose” is curved: the probability of “1” falls and then rises.',
  );
  await study.panel.getByRole('button', { name: 'Let “dose” curve' }).click();
  await expect(study.line('Tests', 'dose').last()).toHaveText('< 0.001');
  await expect(study.line('Odds ratios', 'dose: 5 vs 3').last()).toHaveText('< 0.001');
  await expect(study.lead).toContainText('falls and then rises');
});

test('a slip of the keys is named, shown on Data, and left out by a click', async ({ app }) => {
  const study = await studyOf(app, 'one-typo', 'y');
  await study.show('Check');
  await expect(study.check('Influential rows')).toContainText('In “age”, row 19 says “19,850,312”');
  await study.panel.getByRole('button', { name: /^Go to row/ }).click();
  await expect(app.page.getByRole('gridcell', { name: /19,?850,?312/ })).toBeInViewport();
  await study.open();
  await study.panel.getByRole('button', { name: 'Leave out the row' }).click();
  await expect(study.check('Influential rows')).toContainText('No estimate rests on a single row.');
});

test('from an SPSS file with reversed items to a Word chapter, without a formula', async ({ app }) => {
  const [study, dialog] = [new StudyPage(app), app.page.getByRole('dialog')];
  await app.openFile('test/fixtures/surveys/staff.sav');
  await app.page.getByRole('button', { name: 'New column…' }).click();
  await dialog.getByRole('radio', { name: 'Scale', exact: true }).check();
  await dialog.getByRole('checkbox', { name: 'q1', exact: true }).check();
  await dialog.getByRole('checkbox', { name: 'q5', exact: true }).click({ modifiers: ['Shift'] });
  await dialog.getByRole('button', { name: 'Reverse them' }).click();
  await expect(dialog).toContainText('Cronbach’s alpha is 0.84');
  await dialog.getByLabel('Name').fill('mood');
  await dialog.getByRole('button', { name: 'Add the column' }).click();

  await study.open();
  await study.chooseOutcome('left');
  await study.within(/\d columns/, async (popover) => {
    await popover.getByRole('button', { name: 'None' }).click();
    for (const name of ['age', 'sex', 'mood']) {
      await expect(popover.getByLabel(name, { exact: true })).not.toBeChecked();
      await popover.getByLabel(name, { exact: true }).click();
    }
    await popover.getByLabel('Enter the columns in blocks').check();
    await popover.getByLabel('Block of mood').selectOption('Block 2');
  });
  await study.addInteraction('mood', 'sex');
  await expect(study.section('Odds ratios across the interaction')).toBeVisible();
  await app.saveTo(app.path('chapter.docx'), () => study.handIn('Word chapter…'));
  await expect(app.page.getByText('Saved “')).toBeVisible();

  const { text, charts } = readChapter(app.path('chapter.docx'));
  for (const words of [
    '“left” stands for “Left within a year”.',
    '“mood” was the mean of “q1”, “q2”, “q3”, “q4” and “q5”',
    'Cronbach’s α was .84',
    'survey weights in “w”',
    'Table 1\nThe sample, by left',
    'Block 2 (“mood”) improved significantly',
    'The interaction of “mood” and “sex” was',
    'Collinearity was low',
  ])
    expect(text).toContain(words);
  expect(charts).toHaveLength(2);
});
