import { expect, test, type App } from './harness';
import { ComparePage } from './pages/compare-page';
import { DataPage } from './pages/data-page';

/** Drawn as markup, this would leave an element that the page never uses. It holds no "/", for a file name's sake. */
const marked = (text: string) => `<samp>${text}&lt;`;

const categories = ['red', 'green', 'blue'].map(marked);
const header = ['size', 'shape', 'colour'].map(marked);
const rows = Array.from({ length: 66 }, (_, row) => [
  (row % 3) * 2 + ((row * 7) % 5),
  marked(row % 4 ? 'round' : 'square'),
  row < 60 ? categories[row % 3] : '',
]);

// Windows allows no angle brackets in a file's name.
const fileName = `${process.platform === 'win32' ? 'sheet&lt;' : marked('sheet')}.csv`;

async function expectOnlyText(app: App) {
  await expect(app.page.getByRole('progressbar')).toHaveCount(0);
  await expect(app.page.getByRole('main')).toContainText(/<samp>\w+&lt;/);
  expect(await app.page.locator('samp').count()).toBe(0);
}

test('markup in cells, headers and file names shows as text on every screen', async ({ app }) => {
  test.slow();
  const [data, compare] = [new DataPage(app), new ComparePage(app)];
  await app.dropFile(app.write(fileName, [header, ...rows].join('\n')));
  await expect(app.page.getByRole('complementary', { name: 'Project' })).toContainText(fileName);
  await expect(data.header(header[1])).toContainText(header[1]);
  await expect(data.cell(2, 2)).toHaveText(categories[0]);
  await expect(await data.openPanel(header[2])).toContainText(categories[1]);
  await expectOnlyText(app);
  await app.page.keyboard.press('Escape');

  await compare.open();
  await compare.chooseTarget(header[2]);
  await compare.fit();

  for (const step of await app.page.getByRole('navigation', { name: 'Steps' }).getByRole('button').all()) {
    await step.click();
    await expectOnlyText(app);
    for (const tab of await app.page.getByRole('tab').all()) {
      await tab.click();
      await expectOnlyText(app);
    }
  }

  for (const [way, title] of [
    ['Add its rows', /^Add/],
    ['Bring in its labels', /^Bring in/],
    ['Start a new project', /^Save your work/],
  ] as const) {
    await app.dropFile(app.path(fileName));
    await app.page.getByRole('button', { name: way }).click();
    await expect(app.page.getByRole('dialog', { name: title })).toBeVisible();
    await expectOnlyText(app);
    await app.page.keyboard.press('Escape');
    await expect(app.page.getByRole('dialog')).toHaveCount(0);
  }

  await app.dropFile(app.write(fileName, ''));
  await expect(app.page.getByRole('alert')).toContainText(fileName);
  await expectOnlyText(app);
});
