import { expect, test } from './harness';

const messages = (rows: number) =>
  [
    'message',
    ...Array.from({ length: rows }, (_, row) => `parcel ${row} has still not come to my door`),
  ].join('\n');

test('texts are read in the background, with time left and Cancel', async ({ app }) => {
  await app.openFile(app.write('messages.csv', messages(40_000)));
  const { page } = app;
  await expect(page.getByText(/(seconds|minutes?) left/)).toBeVisible({ timeout: 30_000 });
  await page.getByRole('button', { name: 'Stop: Reading the texts’ meaning' }).click();
  await expect(page.getByText('Reading the texts’ meaning')).toBeHidden();
});
