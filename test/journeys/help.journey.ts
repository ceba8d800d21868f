import { expect, test } from './harness';
import { WindowPage } from './pages/window-page';

test('Help opens from the menu and from its buttons, and gives the focus back', async ({ app }) => {
  const window = new WindowPage(app);
  const pages = { guide: 'Sort a backlog', shortcuts: 'Keyboard shortcuts', glossary: 'Glossary' } as const;
  for (const action of ['guide', 'shortcuts', 'glossary'] as const) {
    await app.menu(action);
    await expect(window.help.getByRole('heading', { level: 3 })).toHaveText(pages[action]);
    await app.page.keyboard.press('Escape');
    await expect(window.help).toBeHidden();
  }

  const button = app.page.getByRole('button', { name: 'Help', exact: true });
  await button.click();
  await expect(window.help).toContainText('Odds ratio');
  await app.page.keyboard.press('Escape');
  await window.openExample('Candy');
  await button.click();
  await window.help.getByRole('button', { name: 'Keyboard shortcuts' }).click();
  await expect(window.help.getByRole('row', { name: 'Save As' })).toContainText(/(Ctrl|⌘)\+Shift\+S/);
  await app.page.keyboard.press('Escape');
  await expect(button).toBeFocused();
});

test('every picture in the guides shows, and every link leads to another page', async ({ app }) => {
  const { help } = new WindowPage(app);
  const article = help.getByRole('article');
  await app.menu('guide');
  const names = await help.getByRole('navigation').getByRole('button').allInnerTexts();
  for (const [place, name] of names.entries()) {
    const open = () => help.getByRole('navigation').getByRole('button', { name }).click();
    await open();
    await expect(article.getByRole('heading', { level: 3 })).toHaveText(name);
    if (place < 3) await expect(article.getByRole('img').first()).toBeAttached();
    for (const picture of await article.getByRole('img').all())
      await expect(picture).toHaveJSProperty('naturalWidth', 1024);
    for (const link of await article.getByRole('button').all()) {
      await link.click();
      await expect(article).toBeFocused();
      await expect(article).not.toHaveAccessibleName(name);
      await open();
    }
  }
});
