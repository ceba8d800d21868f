import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, type App } from './harness';
import { DataPage } from './pages/data-page';

const candy = 'electron/engine/examples/candy.csv';
const onlyElectron = { tag: '@electron' };

const sideBar = (app: App) => app.page.getByRole('complementary', { name: 'Project' });

const inWindow = (app: App, method: string, ...values) =>
  app.electron.evaluate(
    ({ BrowserWindow }, [method, values]) => BrowserWindow.getAllWindows()[0][method](...values),
    [method, values],
  );

test('a file named on the command line opens straight on Data', async ({ app }) => {
  await app.relaunch(candy);
  await expect(sideBar(app)).toContainText('candy.csv');
  await expect(sideBar(app).locator('[aria-current]')).toContainText('Data');
});

test('a second launch hands its file to the first and ends', onlyElectron, async ({ app }) => {
  const second = spawn(process.execPath, ['../../../out/node/cli.js', 'candy.csv'], {
    cwd: 'electron/engine/examples',
    env: app.env,
  });
  expect(await once(second, 'exit')).toEqual([0, null]);
  await expect(sideBar(app)).toContainText('candy.csv');
  await expect.poll(() => inWindow(app, 'getTitle')).toBe('candy.csv – Pigeonhole');
});

test('the next launch has the same size, zoom and recent files', onlyElectron, async ({ app }) => {
  await app.openFile(candy);
  await expect(sideBar(app)).toBeVisible();
  const pixelRatio = await app.page.evaluate(() => devicePixelRatio);
  // Clear of a menu bar and a dock, on a screen of 1024 × 768.
  const bounds = { x: 30, y: 50, width: 950, height: 610 };
  await inWindow(app, 'setBounds', bounds);
  await app.electron.evaluate(({ webContents }) => webContents.getAllWebContents()[0].setZoomLevel(1));
  await app.relaunch();

  expect(await inWindow(app, 'getBounds')).toEqual(bounds);
  expect(await app.page.evaluate(() => devicePixelRatio)).toBeCloseTo(1.2 * pixelRatio);
  await app.electron.evaluate(({ Menu }) =>
    Menu.getApplicationMenu()!.getMenuItemById('recent')!.submenu!.items[0].click(),
  );
  await expect(sideBar(app)).toContainText('candy.csv');
});

test(
  'work that is saved on quitting gets its extension, and is first under Recent',
  onlyElectron,
  async ({ app }) => {
    await makeUnsavedWork(app);
    await app.electron.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath });
    }, app.path('sweets'));
    await app.quit(() =>
      app.page.getByRole('dialog').getByRole('button', { name: 'Save', exact: true }).click(),
    );
    await app.launch();
    const recent = app.page.getByRole('region', { name: 'Recent' }).getByRole('button');
    await expect(recent).toContainText(['sweets.pigeonhole', 'candy.csv']);
    await recent.first().click();
    await expect(new DataPage(app).cell(2, 0)).toHaveText('oval');
  },
);

test('a page that dies comes back with the project', onlyElectron, async ({ app }) => {
  await app.openFile(candy);
  await expect(sideBar(app)).toBeVisible();
  // Playwright gives up on a page that has crashed, so the main process reads the new one.
  await app.electron.evaluate(async ({ webContents }) => {
    const [contents] = webContents.getAllWebContents();
    process.kill(contents.getOSProcessId(), 'SIGKILL');
    await new Promise((resolve) => contents.once('did-finish-load', resolve));
  });
  const shown = () =>
    app.electron.evaluate(({ webContents }) =>
      webContents.getAllWebContents()[0].executeJavaScript('document.body.innerText'),
    );
  await expect.poll(shown).toContain('candy.csv');
  expect(readFileSync(join(app.dataFolder, 'pigeonhole.log'), 'utf8')).toContain('The page stopped');
});

async function makeUnsavedWork(app: App) {
  await app.openFile(candy);
  await new DataPage(app).correct(2, 0, 'oval');
  await expect(app.page.locator('html')).toHaveAttribute('data-unsaved', 'true');
}

test('quitting with unsaved work asks, and waits for the answer', onlyElectron, async ({ app }) => {
  await makeUnsavedWork(app);
  if (process.platform !== 'darwin') expect(await inWindow(app, 'getTitle')).toBe('• candy.csv – Pigeonhole');
  await app.askToQuit();
  await expect(app.page.getByRole('button', { name: 'Don’t save' })).toBeVisible();
  // Longer than a hung page is given.
  await app.page.waitForTimeout(6000);
  await app.page.keyboard.press('Escape');
  await expect(sideBar(app)).toContainText('candy.csv');
  await app.quit(() => app.page.getByRole('button', { name: 'Don’t save' }).click());
});

test('a hung page does not keep the app from quitting', onlyElectron, async ({ app }) => {
  await makeUnsavedWork(app);
  const child = app.electron.process();
  const hung = app.page.waitForEvent('console');
  await app.page.evaluate('void setTimeout(() => { console.log("hung"); for (;;); })');
  await hung;
  await app.quit();
  expect(child.exitCode).toBe(0);
});

test('leaving the browser tab with unsaved work asks', { tag: '@chromium' }, async ({ app }) => {
  await makeUnsavedWork(app);
  const [question] = await Promise.all([
    app.page.waitForEvent('dialog'),
    app.page.close({ runBeforeUnload: true }),
  ]);
  expect(question.type()).toBe('beforeunload');
  await question.dismiss();
  await expect(sideBar(app)).toContainText('candy.csv');
});
