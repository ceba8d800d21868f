import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { readXlsx } from 'hucre/xlsx';
import { type App, expect, test } from './harness';
import { PredictPage } from './pages/predict-page';

const POST = 'test/fixtures/made-up-post.csv';

async function fitted(app: App) {
  const project = app.path('post.pigeonhole');
  execFileSync(
    process.execPath,
    [
      'out/node/cli.js',
      'fit',
      POST,
      '--target',
      'service',
      '--plain',
      '--penalty',
      '1',
      '--method',
      'multinomial',
      '--save',
      project,
    ],
    { stdio: 'pipe' },
  );
  await app.openFile(project);
  await expect(app.page.getByRole('grid')).toBeVisible();
  const predict = new PredictPage(app);
  await predict.open();
  return predict;
}

test('says what it needs before the first fit', async ({ app }) => {
  await app.openFile(POST);
  await expect(app.page.getByRole('grid')).toBeVisible();
  await app.menu('export');
  await app.page.getByRole('button', { name: 'Go to Compare' }).click();
  await expect(app.page.getByRole('heading', { name: 'Compare', level: 1 })).toBeAttached();
});

test('fills in the blank rows as far as the slider allows, and exports them', async ({ app }) => {
  const { classes, multinomial } = JSON.parse(readFileSync('test/fixtures/made-up-post.json', 'utf8'));
  const predict = await fitted(app);
  await expect(predict.headline).toHaveText('Fill in all 5 unlabelled rows.');
  await expect(predict.rows).toHaveCount(5);
  await expect(predict.totals.getByRole('row', { name: /^All/ })).toHaveText(/83\s*78\s*5/);

  const rows = await predict.exported();
  expect(rows).toHaveLength(83);
  rows.forEach((row, at) => {
    classes.forEach((name, place) =>
      expect(Number(row[`probability: ${name}`])).toBeCloseTo(multinomial[at][place], 5),
    );
    expect([row['final category'], row['decided by']]).toEqual(
      row.service ? [row.service, 'person'] : [row.predicted, 'model'],
    );
  });

  await predict.slider.press('End');
  await expect(predict.fillIn).toContainText('99.9% right is out of reach');
  await expect(predict.headline).toHaveText('Nothing is filled in, which leaves 5 unlabelled rows to check.');
  const unsure = (await predict.exported('unsure.csv')).filter((row) => !row.service);
  expect(unsure.map((row) => row['final category'] + row['decided by'])).toEqual(
    Array(5).fill('needs checking'),
  );

  await predict.fillIn.getByRole('button', { name: 'Check 5 rows in Label' }).click();
  await expect(app.page.getByRole('heading', { name: 'Label', level: 1 })).toBeAttached();
});

test('scores next month’s file, asking about a renamed column only once', async ({ app }) => {
  const { multinomial } = JSON.parse(readFileSync('test/fixtures/made-up-post.json', 'utf8'));
  const predict = await fitted(app);
  await predict.score(
    app.write('june.csv', 'ref;Wrapping;cm;weight\n=A1;Card ;60,0;3,76\nb;straw;38,0;900,5\n'),
  );
  await expect(predict.questions).toBeVisible();
  await expect(app.page.getByRole('button', { name: 'Export…' })).toBeDisabled();
  await predict.answer({ length: 'cm' });
  await predict.list('With notes');
  await expect(predict.rows).toHaveText([/“weight” is far outside.*never seen in training: “straw”/]);

  const path = app.path('june.xlsx');
  expect(await predict.exportTo(path, { format: /^Excel/, probabilities: false })).toBe(
    'june predictions.xlsx',
  );
  const [header, first] = (await readXlsx(readFileSync(path))).sheets[0].rows;
  expect(header.join()).toBe('ref,Wrapping,cm,weight,final category,decided by,predicted,confidence,notes');
  expect(first.slice(0, 8)).toEqual([
    '=A1',
    'Card ',
    60,
    3.76,
    'parcel',
    'model',
    'parcel',
    expect.closeTo(multinomial[0][2], 5),
  ]);

  await predict.score(
    app.write('july.csv', 'cm,weight,wrapping,service\n61,3.7,card,parcel\n62,3.5,card,letter\n'),
  );
  await expect(app.page.getByText('The model is right on 1 of this file’s 2 labelled rows')).toBeVisible();
  await expect(predict.questions).toBeHidden();
});
