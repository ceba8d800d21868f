import { expect } from '@playwright/test';
import type { App } from '../harness';

export class DataPage {
  constructor(private app: App) {}

  get grid() {
    return this.app.page.getByRole('grid');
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

  async correct(number: number, place: number, text: string) {
    await this.cell(number, place).click();
    await this.app.page.keyboard.type(text);
    await this.app.page.keyboard.press('Enter');
    await expect(this.grid).toBeFocused();
  }
}
