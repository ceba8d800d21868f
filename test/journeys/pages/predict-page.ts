import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import Papa from 'papaparse';
import type { App } from '../harness';

export class PredictPage {
  constructor(private app: App) {}

  /** The sentence that leads the results. */
  get headline() {
    return this.app.page.getByRole('main').locator('h2[aria-live]');
  }

  get slider() {
    return this.app.page.getByRole('slider', { name: 'Accuracy to aim for' });
  }

  get fillIn() {
    return this.app.page.getByRole('region', { name: 'How much to fill in' });
  }

  get totals() {
    return this.app.page.getByRole('region', { name: 'Totals' });
  }

  get counts() {
    return this.app.page.getByRole('region', { name: 'Counts' });
  }

  get rows() {
    return this.app.page.getByRole('region', { name: 'Predicted rows' }).locator('tbody');
  }

  get questions() {
    return this.app.page.getByRole('heading', { name: 'Which columns are these?' });
  }

  /** Needs a model. */
  async open() {
    await this.app.menu('predict');
    await expect(this.headline).toBeVisible();
  }

  /** Returns once the file has been read. It may then have questions. */
  async score(path: string) {
    await this.app.openFile(path, () =>
      this.app.page.getByRole('button', { name: 'Score another file' }).click(),
    );
    const name = path.split(/[\\/]/).at(-1);
    await expect(this.app.page.getByRole('region', { name: 'The file' })).toContainText(`“${name}”`);
  }

  /** The file's name for each of the project's columns, or "not in this file". */
  async answer(columns: Record<string, string>) {
    for (const [column, label] of Object.entries(columns))
      await this.app.page.getByRole('combobox', { name: `“${column}” is` }).selectOption({ label });
    await this.app.page.getByRole('button', { name: 'Score the file' }).click();
    await expect(this.headline).toBeVisible();
  }

  async list(which: string) {
    await this.app.page
      .getByRole('radiogroup', { name: 'Rows to list' })
      .getByRole('radio', { name: which })
      .check();
  }

  /** Gives the name that was suggested. */
  async exportTo(path: string, { format = /^CSV Commas/, probabilities = true } = {}) {
    await this.app.menu('export');
    const dialog = this.app.page.getByRole('dialog', { name: 'Export predictions' });
    await dialog.getByRole('radio', { name: format }).check();
    await dialog.getByRole('checkbox', { name: 'Include each category’s' }).setChecked(probabilities);
    return this.app.saveTo(path, () => dialog.getByRole('button', { name: 'Export', exact: true }).click());
  }

  /** Exports a CSV, and gives its rows by column name. */
  async exported(name = 'predictions.csv') {
    await this.exportTo(this.app.path(name));
    const text = readFileSync(this.app.path(name), 'utf8');
    return Papa.parse<Record<string, string>>(text, { header: true, skipEmptyLines: true }).data;
  }
}
