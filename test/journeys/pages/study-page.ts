import type { Locator } from '@playwright/test';
import { type App, expect } from '../harness';

export class StudyPage {
  constructor(private app: App) {}

  get panel() {
    return this.app.page.getByRole('main');
  }

  /** The sentence that the open tab leads with. */
  get lead() {
    return this.panel.locator('.lead').first();
  }

  get popover() {
    return this.app.page.getByRole('dialog');
  }

  async chooseOutcome(column: string) {
    await this.panel.getByLabel('Outcome', { exact: true }).selectOption(column);
  }

  /** Opens one of the toolbar's panels for some work, and closes it again. */
  async within(button: string | RegExp, work: (popover: Locator) => Promise<unknown>) {
    await this.panel.locator('.toolbar').getByRole('button', { name: button }).click();
    await work(this.popover);
    await this.app.page.keyboard.press('Escape');
    await expect(this.popover).toBeHidden();
  }

  async addInteraction(first: string, second: string) {
    await this.within(/interaction|curve/i, async (popover) => {
      await popover.getByLabel('First column').selectOption(first);
      await popover.getByLabel('Second column').selectOption(second);
      await expect(popover).toContainText(`${first} × ${second}`);
    });
  }

  async handIn(way: string) {
    await this.panel.getByRole('button', { name: 'Hand in' }).click();
    await this.popover.getByRole('button', { name: way }).click();
  }

  check(name: string) {
    return this.panel.getByRole('listitem', { name });
  }

  async open() {
    await this.app.page.getByRole('navigation').getByRole('button', { name: 'Study' }).click();
  }

  async show(tab: string) {
    await this.app.page.getByRole('tab', { name: tab }).click();
  }

  /** One of the study’s tables. */
  section(title: string) {
    return this.panel.getByRole('region', { name: title, exact: true });
  }

  /** The figures of a section's first line of that name. */
  line(title: string, name: string) {
    const header = this.app.page.getByRole('rowheader', { name, exact: true });
    return this.section(title).getByRole('row').filter({ has: header }).first().getByRole('cell');
  }

  /** Clicks one of a few choices that stand side by side. */
  async choose(label: string) {
    await this.panel.getByRole('radio', { name: label }).click();
  }

  /** Copies the tables and pastes them, as another program would get them: HTML tables as cells, and plain text. */
  async copyAndPaste(): Promise<{ tables: string[][][]; text: string }> {
    const { page } = this.app;
    await this.handIn('Copy all tables');
    await expect(page.getByText('Paste it into Word or Excel')).toBeVisible();
    const catcher = await page.evaluateHandle(() => ({
      pasted: new Promise((resolve) => {
        const read = (event) => {
          event.stopImmediatePropagation();
          const html = new DOMParser().parseFromString(event.clipboardData.getData('text/html'), 'text/html');
          const cellsOf = (table) =>
            [...table.rows].map((row) => [...row.cells].map((cell) => cell.textContent));
          resolve({
            tables: [...html.querySelectorAll('table')].map(cellsOf),
            text: event.clipboardData.getData('text/plain'),
          });
        };
        window.addEventListener('paste', read, { capture: true, once: true });
      }),
    }));
    await page.keyboard.press('ControlOrMeta+V');
    return catcher.evaluate(({ pasted }) => pasted as any);
  }
}
