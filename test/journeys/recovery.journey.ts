import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type App, expect, test } from './harness';
import { DataPage } from './pages/data-page';
import { RecoveryPage } from './pages/recovery-page';

const onlyElectron = { tag: '@electron' };
const crew = 'role,hours\npilot,1\ncommander,2\npilot,3\n';

async function editCrew(app: App) {
  const [data, recovery] = [new DataPage(app), new RecoveryPage(app)];
  await app.openFile(app.write('crew.csv', crew));
  await data.correct(3, 0, 'cook');
  await expect(recovery.unsaved).toBeVisible();
  return { data, recovery };
}

/** The engine's thread is the only one that the main process posts to. */
async function endEngine(app: App) {
  await app.electron.evaluate(() => {
    const { prototype } = process.mainModule!.require('node:worker_threads').Worker;
    const { postMessage } = prototype;
    prototype.postMessage = function () {
      prototype.postMessage = postMessage;
      void this.terminate();
    };
  });
  await app.page.evaluate(() => reportError(new Error('This is sent to the engine')));
  await expect.poll(() => app.complaints).toHaveLength(1);
  app.complaints.pop();
}

test('work that was never saved is offered after a kill, until it is saved', async ({ app }) => {
  const { data, recovery } = await editCrew(app);
  await app.kill();
  await app.launch();
  await expect(recovery.offers).toContainText('crew.csv');
  await recovery.recover();
  await expect(data.cell(3, 0)).toHaveText('cook');
  await app.saveTo(app.path('crew.pigeonhole'));
  await expect(recovery.saved).toBeVisible();
  await app.relaunch();
  await expect(app.page.getByRole('heading', { name: 'Try an example' })).toBeVisible();
  await expect.poll(() => readdirSync(join(app.dataFolder, 'recovery'))).toEqual([]);
  await expect(recovery.offers).toBeHidden();
});

test('a start on a file offers the work too, and discarding it asks first', async ({ app }) => {
  const { data, recovery } = await editCrew(app);
  await app.kill();
  await app.launch(app.write('other.csv', crew));
  await expect(data.cell(3, 0)).toHaveText('commander');
  await recovery.offers.getByRole('button', { name: 'Discard…' }).click();
  await recovery.answer('Keep it');
  await recovery.offers.getByRole('button', { name: 'Discard…' }).click();
  await recovery.answer('Discard');
  await expect(recovery.offers).toBeHidden();
});

test('opening and closing with unsaved work ask', async ({ app }) => {
  const { data, recovery } = await editCrew(app);
  await app.openFile(app.write('other.csv', crew));
  await app.page.getByRole('button', { name: 'Start a new project' }).click();
  await recovery.answer('Cancel');
  await expect(data.cell(3, 0)).toHaveText('cook');
  await app.page.getByRole('button', { name: 'Close this project' }).click();
  await recovery.answer('Don’t save');
  await expect(app.page.getByRole('heading', { name: 'Try an example' })).toBeVisible();
  expect(readdirSync(join(app.dataFolder, 'recovery'))).toEqual([]);
});

test('a journal that cannot be written is shown until it can be', async ({ app }) => {
  const obstacle = join(app.dataFolder, 'recovery');
  writeFileSync(obstacle, '');
  await editCrew(app);
  const warning = app.page.getByRole('alert').filter({ hasText: 'would not survive a crash' });
  await expect(warning).toBeVisible();
  rmSync(obstacle);
  await expect(warning).toBeHidden();
});

test(
  'an engine that dies comes back with the project, unless it keeps dying',
  onlyElectron,
  async ({ app }) => {
    const { data, recovery } = await editCrew(app);
    const notice = app.page.getByRole('alert').filter({ hasText: 'had to restart' });
    for (const [row, text] of [
      [2, 'doctor'],
      [4, 'nurse'],
    ] as const) {
      await endEngine(app);
      await expect(notice).toContainText('brought your project back');
      await app.page.getByRole('button', { name: 'Dismiss' }).click();
      await expect(data.cell(3, 0)).toHaveText('cook');
      await data.correct(row, 0, text);
      await expect(data.cell(row, 0)).toContainClass('corrected');
    }
    await endEngine(app);
    await expect(notice).toContainText('closed the project');
    await recovery.recover();
    await expect(data.cellsOf(0)).toHaveText(['doctor', 'cook', 'nurse']);
  },
);

test('an error in the page reaches the log without what it quotes', async ({ app }) => {
  await app.page.evaluate(() => void setTimeout(() => void Promise.reject(new RangeError('secret'))));
  const log = join(app.dataFolder, 'pigeonhole.log');
  await expect
    .poll(() => existsSync(log) && readFileSync(log, 'utf8'))
    .toMatch(/The page failed: RangeError/);
  expect(readFileSync(log, 'utf8')).not.toContain('secret');
  await expect.poll(() => app.complaints).toHaveLength(1);
  expect(app.complaints.pop()).toContain('secret');
});
