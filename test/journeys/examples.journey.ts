import { expect, test } from './harness';
import { ComparePage } from './pages/compare-page';
import { LabelPage } from './pages/label-page';
import { WindowPage } from './pages/window-page';

test('an example’s guide leads to its end, and fits for whoever skips Fit', async ({ app }) => {
  const { page } = app;
  const window = new WindowPage(app);
  const next = window.guide.getByRole('button', { name: 'Go on' });
  await window.openExample('Three crew roles');
  await next.click();
  await expect(window.guide).toContainText('2 of 4');
  await page.reload();
  await expect(window.guide).toContainText('2 of 4');
  await next.click();
  await expect(new ComparePage(app).verdict).toContainText('Multinomial is right more often');
  await window.settle();
  await next.click();
  await expect(page.getByText('One-vs-rest asks one yes/no question')).toBeVisible();

  await window.go('Label');
  await window.guide.getByRole('button', { name: 'Back to the guide' }).click();
  await next.click();
  await expect(page.getByText('Fill in all 20 unlabelled rows')).toBeVisible();
  await window.guide.getByRole('button', { name: 'Other examples' }).click();
  await page.getByRole('button', { name: 'Don’t save' }).click();
  await app.openFile(app.write('own.csv', 'a,b\n1,x\n2,y\n'));
  await expect(page.getByRole('grid')).toBeVisible();
  await expect(window.guide).toBeHidden();
});

test('every step leads an unlabelled sheet to Label, where the example’s categories wait', async ({
  app,
}) => {
  const window = new WindowPage(app);
  await window.openExample('Messages to a shop');
  await expect(app.page.locator('.toolbar .primary')).toHaveText('Label rows');
  for (const step of ['Explain', 'Predict']) {
    await window.go(step);
    await app.page.getByRole('button', { name: 'Label rows' }).click();
  }
  await app.page.getByRole('button', { name: 'Start labelling' }).click();
  await expect(new LabelPage(app).options).toContainText(['delivery', 'refund', 'faulty', 'account']);
});
