import { expect, test } from './harness';
import { DataPage } from './pages/data-page';
import { RecoveryPage } from './pages/recovery-page';

const rows = Array.from(
  { length: 20 },
  (_, at) => `${1 + (at % 11)}/${2 + (at % 7)}/2025;${at % 6};${'ab'[at % 2]}`,
);

test('work that is recovered after a kill is read another way, and back', async ({ app }) => {
  const data = new DataPage(app);
  await app.openFile(app.write('sizes.csv', 'name;size\nAda;5\nBo;6\nCy;7\n'));
  await data.correct(3, 1, '77');
  await expect(app.page.locator('html')).toHaveAttribute('data-unsaved', 'true');
  await app.kill();
  await app.launch();
  await new RecoveryPage(app).recover();
  await app.page.getByLabel('Separator').selectOption('none');
  await app.page.getByRole('button', { name: 'Go back' }).click();
  await expect(data.cell(3, 1)).toHaveText('77');
});

test('asks what the file leaves open, and keeps work through another reading', async ({ app }) => {
  const data = new DataPage(app);
  const question = app.page.getByRole('dialog', { name: 'This file can be read in more than one way' });
  await app.openFile(app.write('visits.csv', ['day;size;kind', ...rows].join('\n')));

  await test.step('no step but Data works without the answer', async () => {
    await expect(question).toContainText('“1/2/2025” could be 2025-02-01 or 2025-01-02');
    await question.getByRole('button', { name: 'Look at the sheet first' }).click();
    await data.correct(3, 1, '77');
    await app.menu('compare');
    await question.getByRole('button', { name: 'Month first' }).click();
    await expect(question).toBeHidden();
    await app.menu('data');
  });

  await test.step('a reopened project is read another way, and back', async () => {
    const project = app.path('visits.pigeonhole');
    await app.saveTo(project);
    await expect(app.page.locator('html')).toHaveAttribute('data-unsaved', 'false');
    await app.relaunch(project);
    await app.page.getByLabel('Separator').selectOption('none');
    await expect(app.page.getByText('Your work on 1 row is kept')).toBeVisible();
    await app.page.getByRole('button', { name: 'Go back' }).click();
    await expect(data.cell(3, 1)).toHaveText('77');
    await expect(app.page.getByRole('dialog')).toBeHidden();
  });
});
