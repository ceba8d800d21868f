import { expect, test } from './harness';
import { DataPage } from './pages/data-page';

const SHEET = 'name,size\nann,1\nbob,2\ncy,77\n';

test('Save, by its keys or from the menu, takes in what is still being typed', async ({ app }) => {
  const data = new DataPage(app);
  const { keyboard } = app.page;
  const [first, second] = [app.path('first.pigeonhole'), app.path('second.pigeonhole')];
  await app.openFile(app.write('sheet.csv', SHEET));
  await data.cell(2, 1).click();
  await keyboard.type('5');
  await app.saveTo(first, () => keyboard.press('ControlOrMeta+s'));
  await (await data.openPanel('size')).getByLabel('Also blank').pressSequentially('77');
  await app.saveTo(second);

  await app.relaunch(first);
  await expect(data.cellsOf(1)).toHaveText(['5', '2', '77']);
  await app.relaunch(second);
  await expect((await data.openPanel('size')).getByLabel('Also blank')).toHaveValue('77');
});

test(
  'the menu, which a Mac’s keys reach, does nothing behind a file dialog',
  { tag: '@electron' },
  async ({ app }) => {
    const data = new DataPage(app);
    await app.openFile(app.write('sheet.csv', SHEET));
    await data.correct(2, 1, '5');
    await app.electron.evaluate(({ dialog }) => {
      dialog.showSaveDialog = () =>
        new Promise((resolve) => (globalThis.cancel = () => resolve({ canceled: true, filePath: '' })));
    });
    await app.menu('save');
    await expect.poll(() => app.electron.evaluate(() => 'cancel' in globalThis)).toBe(true);
    await app.menu('undo');
    await app.electron.evaluate(() => globalThis.cancel());

    await app.menu('find');
    await expect(data.search).toBeFocused();
    await data.correct(3, 1, '6');
    await expect(data.cellsOf(1)).toHaveText(['5', '6', '77']);
  },
);
