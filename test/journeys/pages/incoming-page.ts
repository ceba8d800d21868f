import { type App, expect } from '../harness';

/** The question about a file that arrives on an open project, and the two dialogs that it leads to. */
export class IncomingPage {
  constructor(private app: App) {}

  get dialog() {
    return this.app.page.getByRole('dialog');
  }

  /** The titles of what is offered for the file. */
  get ways() {
    return this.dialog.getByRole('button').locator('strong');
  }

  /** Rows: to add, labelled, skipped, in all. Labels: new, agreeing, conflicting, any settled, unmatched. */
  async expectCounts(counts: number[]) {
    const tiles = this.dialog.getByRole('group', { name: /^(Rows|Labels)$/ });
    await expect(tiles.locator('.lead')).toHaveText(counts.map(String));
  }

  async drop(path: string, way: string) {
    await this.app.dropFile(path);
    await this.dialog.getByRole('button', { name: way }).click();
  }

  async map(label: string, category: string) {
    await this.dialog.getByLabel(`“${label}” becomes`).selectOption({ label: category });
  }

  async confirm(action: string) {
    await this.dialog.getByRole('button', { name: action, exact: true }).click();
    await expect(this.dialog).toBeHidden();
  }
}
