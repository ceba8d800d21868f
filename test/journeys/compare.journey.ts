import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './harness';
import { ComparePage } from './pages/compare-page';

const sum = (matrix: number[][]) => matrix.flat().reduce((a, b) => a + b);

/** Made up: height decides the role, but three medics are labelled as pilots. */
const crew = [
  'height,shoe,role',
  ...Array.from({ length: 90 }, (_, at) => {
    const role = at % 30 === 1 ? 'pilot' : ['commander', 'medic', 'pilot'][at % 3];
    return `${150 + 20 * (at % 3) + (at % 4) / 10},${36 + (at % 7)},${role}`;
  }),
].join('\n');

test('compare, correct a label from a matrix, fit again and choose which fit to use', async ({ app }) => {
  const compare = new ComparePage(app);
  await app.openFile(app.write('crew.csv', crew));
  await compare.open();
  await compare.chooseTarget('role');
  await compare.fixPenalty(0.1);
  await compare.fit();

  await expect(compare.verdict).toContainText(/lways guessing “pilot” would get 37/);
  const matrix = await compare.matrix('Multinomial');
  expect(matrix).toEqual([
    [30, 0, 0],
    [0, 27, 0],
    [0, 3, 30],
  ]);
  expect(sum(await compare.matrix('One-vs-rest'))).toBe(90);

  await compare.clickMatrix('Multinomial', 0.4, 0.1);
  await expect(compare.rows).toHaveCount(10);
  await app.page.getByRole('button', { name: '3 “pilot” taken for “medic”' }).click();
  await expect(compare.rows).toHaveCount(3);
  await app.page.getByLabel('Label of row 33').selectOption('medic');
  await expect(app.page.getByText('Fit 1 is out of date. Labels have changed since.')).toBeVisible();

  await compare.tick('shoe', false);
  await compare.fit(2);
  await expect(app.page.getByText('Explain and Predict now use fit 2.')).toBeVisible();
  await app.page.getByRole('button', { name: 'Go back to fit 1' }).click();
  await expect(app.page.getByText('Explain and Predict still use fit 1.')).toBeVisible();
  await compare.useFit(2);
  await expect(compare.card('Multinomial')).toContainText('Fit 2 in use');
  await compare.card('One-vs-rest').getByRole('button', { name: 'Use this' }).click();
  await expect(compare.card('One-vs-rest')).toContainText('Fit 2 in use');

  await compare.showTab('All fits');
  await expect(app.page.getByRole('row', { name: /^Fit 2/ })).toContainText('without “shoe”');
  await app.page.getByRole('button', { name: 'Restore fit 1' }).click();
  await expect(compare.card('Multinomial')).toContainText('Fit 1 in use');
  await expect(app.page.getByRole('button', { name: '2 columns' })).toBeVisible();
  expect(await compare.matrix('Multinomial')).toEqual(matrix);
});

test('cut a number into two bands and move the threshold', async ({ app }) => {
  const compare = new ComparePage(app);
  const lines = Array.from({ length: 60 }, (_, at) => `${at + ((at * 13) % 29)},${at}.5`);
  await app.openFile(app.write('marks.csv', ['hours,mark', ...lines].join('\n')));
  await compare.open();
  await compare.chooseTarget('mark');
  await expect(compare.fitButton).toBeDisabled();
  await app.page.getByRole('button', { name: 'Cut into bands…' }).click();
  const dialog = app.page.getByRole('dialog');
  await expect(dialog.getByLabel('Cut point 2', { exact: true })).toBeVisible();
  while ((await dialog.getByRole('textbox').count()) > 1)
    await dialog.getByRole('button', { name: 'Remove cut point 1' }).click();
  await expect(dialog.getByText(/^\d+ rows$/)).toHaveCount(2);
  await dialog.getByRole('button', { name: 'Cut into bands' }).click();
  await compare.fit();

  await expect(compare.verdict).toContainText('the two methods are one model');
  const answeredHigh = async () =>
    (await compare.matrix('Logistic regression')).reduce((rows, line) => rows + line[1], 0);
  const before = await answeredHigh();
  await app.page.getByRole('slider', { name: 'Threshold' }).fill('5');
  await expect.poll(answeredHigh).toBeGreaterThan(before);
  await app.menu('undo');
  await expect(app.page.getByRole('slider', { name: 'Threshold' })).toHaveValue('50');
});

test('every panel of Compare is accessible', { tag: '@chromium' }, async ({ app }) => {
  const compare = new ComparePage(app);
  const expectAccessible = async () =>
    expect((await new AxeBuilder({ page: app.page }).analyze()).violations).toEqual([]);
  await app.openFile(app.write('crew.csv', crew));
  await compare.open();
  await compare.chooseTarget('role');
  await compare.options(expectAccessible);
  await compare.fit();
  for (const tab of await app.page.getByRole('tab').all()) {
    await tab.click();
    await expectAccessible();
  }
});
