import { readFileSync, rmSync } from 'node:fs';
import { sum } from '@shared/sum';
import { expect, test } from './harness';
import { ComparePage } from './pages/compare-page';
import { DataPage } from './pages/data-page';
import { PredictPage } from './pages/predict-page';

const sheet = readFileSync('test/fixtures/made-up-post.csv', 'utf8');
const typed = sheet
  .trim()
  .split('\n')
  .slice(1)
  .map((line) => line.split(','));
const { classes, multinomial } = JSON.parse(readFileSync('test/fixtures/made-up-post.json', 'utf8'));

test('from a sheet to exported predictions, across a relaunch', { tag: '@main' }, async ({ app }) => {
  test.slow();
  const [data, compare, predict] = [new DataPage(app), new ComparePage(app), new PredictPage(app)];
  const project = app.path('post.pigeonhole');
  const readMatrices = async () => [await compare.matrix('Multinomial'), await compare.matrix('One-vs-rest')];

  await test.step('open and fit', async () => {
    await app.openFile(app.write('post.csv', sheet));
    await expect(data.cell(2, 2)).toHaveText(typed[0][2]);
    await compare.open();
    await compare.chooseTarget('service');
    await compare.choosePlainModel();
    await compare.fixPenalty(1);
    await compare.fit();
  });

  const matrices = await test.step('read both matrices', async () => {
    const [first, second] = await readMatrices();
    for (const [method, matrix] of [
      ['Multinomial', first],
      ['One-vs-rest', second],
    ] as const) {
      expect(matrix.map(sum), 'labelled letters, pallets and parcels').toEqual([33, 20, 25]);
      const right = sum(matrix.map((row, at) => row[at]));
      expect(right).toBeGreaterThan(60);
      await expect(compare.card(method)).toContainText(`${Math.round((100 * right) / 78)}%`);
    }
    await expect(compare.verdict).toContainText('always guessing “letter” would get 42');
    return [first, second];
  });

  await test.step('save, quit, and reopen without the sheet', async () => {
    await app.saveTo(project);
    await expect(app.page.locator('html')).toHaveAttribute('data-unsaved', 'false');
    rmSync(app.path('post.csv'));
    await app.relaunch();
    await app.openFile(project);
    await expect(app.page.locator('[aria-current=step]')).not.toContainText('Data');
    await compare.open();
    expect(await readMatrices()).toEqual(matrices);
  });

  await test.step("export, and get scikit-learn's figures", async () => {
    await predict.open();
    const rows = await predict.exported();
    expect(rows.map((row) => [row.weight, row.length, row.wrapping, row.service])).toEqual(typed);
    rows.forEach((row, at) => {
      const expected = multinomial[at];
      classes.forEach((name, k) =>
        expect(Math.abs(+row[`probability: ${name}`] - expected[k])).toBeLessThan(1e-5),
      );
      const predicted = classes[expected.indexOf(Math.max(...expected))];
      expect(row).toMatchObject({
        predicted,
        'final category': row.service || predicted,
        'decided by': row.service ? 'person' : 'model',
      });
    });
  });
});
