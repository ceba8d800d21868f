import { hasEncoder } from '../encoder/has-encoder';
import { otherEncoder } from '../encoder/other-encoder';
import { ticketRows, ticketsCsv } from '../shared/meaning/tickets';
import { expect, test } from './harness';
import { ComparePage } from './pages/compare-page';

test.skip(!hasEncoder, 'This build has no encoder.');

const manyTickets = (times: number) =>
  ticketsCsv(
    Array.from({ length: times }, (_, time) =>
      ticketRows().map(([text, topic], row) => [`${text} since ticket ${24 * time + row}`, topic]),
    ).flat(),
  );

test('texts are read in the background, with time left and Cancel, and a fit does not wait', async ({
  app,
}) => {
  const [{ page }, compare] = [app, new ComparePage(app)];
  await app.openFile(app.write('tickets.csv', manyTickets(500)));
  await expect(page.getByText(/(seconds|minutes?) left/)).toBeVisible();
  await page.getByRole('button', { name: 'Stop: Reading meaning' }).click();
  await expect(page.getByText('Reading the texts’ meaning is paused.')).toBeVisible();

  await compare.open();
  await compare.chooseTarget('topic');
  await compare.fit();
  await expect(page.getByText(/this fit goes by their words alone/).first()).toBeVisible();
  await page.getByRole('button', { name: 'Go on' }).click();
  await page.getByRole('button', { name: 'Fit again with meaning' }).click({ timeout: 90_000 });
  await expect(page.getByText(/this fit goes by their words alone/)).toHaveCount(0);
});

test('the encoder runs in every form of the app @main', async ({ app }) => {
  const compare = new ComparePage(app);
  await app.openFile(app.write('tickets.csv', ticketsCsv()));
  await compare.open();
  await compare.chooseTarget('topic');
  await compare.fit();
  // By their words alone these tickets can only be guessed.
  await expect(compare.verdict).toContainText(/right on (8\d|9\d|100) of 100/);
});

test('another encoder is chosen by its folder, and is still there after a restart', async ({ app }) => {
  const sheet = app.write('tickets.csv', ticketsCsv());
  const compare = new ComparePage(app);
  const choice = () => app.page.getByLabel('Read meaning with');
  await app.openFile(sheet);
  await compare.open();
  await compare.chooseTarget('topic');
  await compare.options(async () => {
    const chooser = app.page.waitForEvent('filechooser');
    await app.page.getByRole('button', { name: 'Choose an encoder’s folder…' }).click();
    await (await chooser).setFiles(otherEncoder(app.path('')));
    await expect(choice().locator(':checked')).toHaveText('my-encoder');
  });
  await compare.fit();
  await app.saveTo(app.path('tickets.pigeonhole'));

  await app.relaunch(app.path('tickets.pigeonhole'));
  await compare.open();
  await compare.options(() => expect(choice().locator(':checked')).toHaveText('my-encoder'));
});
