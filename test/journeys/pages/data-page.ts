import { expect } from '@playwright/test';
import type { App } from '../harness';

export class DataPage {
  constructor(private app: App) {}

  get grid() {
    return this.app.page.getByRole('grid');
  }

  get editor() {
    return this.app.page.getByRole('textbox', { name: /^New value for/ });
  }

  get search() {
    return this.app.page.getByRole('searchbox', { name: 'Search the sheet' });
  }

  get noticed() {
    return this.app.page.getByRole('list', { name: 'What was noticed' });
  }

  header(column: string) {
    return this.grid
      .getByRole('columnheader')
      .filter({ has: this.app.page.getByTitle(column, { exact: true }) });
  }

  /** By the sheet's own row number. */
  row(number: number) {
    const header = this.app.page.getByRole('rowheader', { name: new RegExp(`^${number}\\b`) });
    return this.grid.getByRole('row').filter({ has: header });
  }

  /** The place of the first column is 0. */
  cell(number: number, place: number) {
    return this.row(number).locator(`[aria-colindex="${place + 2}"]`);
  }

  cellsOf(place: number) {
    return this.grid.locator(`[role=gridcell][aria-colindex="${place + 2}"]`);
  }

  async openPanel(column: string) {
    await this.header(column).getByRole('button').click();
    return this.app.page.getByRole('dialog');
  }

  /** What the person would find on pasting elsewhere. */
  async clipboard() {
    const { page } = this.app;
    const field = await page.evaluateHandle(() =>
      document.body.appendChild(document.createElement('textarea')),
    );
    const before = await page.evaluateHandle(() => document.activeElement as HTMLElement);
    await field.focus();
    await page.keyboard.press('ControlOrMeta+V');
    const text = await field.inputValue();
    await field.evaluate((field) => field.remove());
    await before.focus();
    return text;
  }

  /** As cells copied from another program arrive. */
  paste(text: string) {
    return this.app.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      document.activeElement!.dispatchEvent(
        new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
      );
    }, text);
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.app.page.keyboard.press(key);
  }

  async correct(number: number, place: number, text: string) {
    await this.cell(number, place).click();
    await this.app.page.keyboard.type(text);
    await this.app.page.keyboard.press('Enter');
    await expect(this.editor).toHaveValue('');
  }
}
