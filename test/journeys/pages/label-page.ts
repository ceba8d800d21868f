import { expect } from '@playwright/test';
import type { App } from '../harness';

export class LabelPage {
  constructor(private app: App) {}

  get card() {
    return this.app.page.getByRole('article', { name: 'Card' });
  }

  get suggestions() {
    return this.app.page.getByRole('group', { name: 'Suggestions' }).getByRole('button');
  }

  get receipt() {
    return this.app.page.getByRole('status', { name: 'Last answer' });
  }

  /** How many rows are left, and how many labels the suggestions were learned from. */
  get standing() {
    return this.app.page.getByRole('note', { name: 'Queue' });
  }

  get accuracy() {
    return this.app.page.getByRole('region', { name: 'Accuracy', exact: true });
  }

  get options() {
    return this.app.page.getByRole('listbox', { name: 'Categories' }).getByRole('option');
  }

  get labelled() {
    return this.app.page
      .getByRole('complementary', { name: 'Progress' })
      .getByRole('heading', { name: /^Labels/ });
  }

  /** The sheet's own number of the row on the card. */
  async rowNumber() {
    return Number((await this.card.getByRole('button').first().innerText()).replace(/\D/g, ''));
  }

  async tabTo(name: string | RegExp) {
    const { page } = this.app;
    const button = page.getByRole('button', { name });
    await button.waitFor();
    for (let tabs = 0; tabs < 60; tabs++) {
      if (await button.evaluate((element) => element === document.activeElement)) return;
      await page.keyboard.press('Shift+Tab');
    }
    throw new Error(`The Tab key does not reach ${name}.`);
  }

  async startColumn(name: string, categories: string[]) {
    const { page } = this.app;
    await expect(page.getByLabel('Name of the new column')).toBeFocused();
    await page.keyboard.type(name);
    await page.keyboard.press('Tab');
    await page.keyboard.press('ControlOrMeta+A');
    await page.keyboard.insertText(categories.join('\n'));
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await this.card.waitFor();
  }

  async continueColumn(name: string) {
    await this.app.page.getByLabel('Column to continue').selectOption(name);
    await this.app.page.getByRole('button', { name: 'Continue' }).click();
  }

  get field() {
    return this.app.page.getByRole('combobox', { name: 'Category', exact: true });
  }

  /** Opens the Categories dialog on one category. */
  async openCategory(name: string) {
    await this.app.page.getByRole('button', { name: 'Categories', exact: true }).click();
    const dialog = this.app.page.getByRole('dialog');
    await dialog.getByRole('button', { name }).click();
    return dialog;
  }

  async renameCategory(name: string, to: string) {
    const dialog = await this.openCategory(name);
    await dialog.getByLabel('Name', { exact: true }).fill(to);
    await this.app.page.keyboard.press('Enter');
    await dialog.getByRole('button', { name: to }).waitFor();
    await dialog.getByRole('button', { name: 'Done' }).click();
  }

  async chooseQueue(title: string) {
    await this.standing.locator('..').getByRole('button').first().click();
    await this.app.page.getByRole('dialog').getByRole('button', { name: title }).click();
  }

  /** Types `keys` and waits for the engine's word. Gives the row that was answered. */
  async answer(keys: string) {
    const number = await this.rowNumber();
    await this.app.page.keyboard.type(keys);
    await expect(this.receipt).toContainText(new RegExp(`Recorded:\\s*Row ${number}(?!\\d)`));
    return number;
  }
}
