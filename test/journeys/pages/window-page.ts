import { expect } from '@playwright/test';
import type { App } from '../harness';

/** What every screen shares: the examples that lead to it, the steps, Help. */
export class WindowPage {
  constructor(private app: App) {}

  get help() {
    return this.app.page.getByRole('dialog', { name: 'Help' });
  }

  get guide() {
    return this.app.page.getByRole('region', { name: 'Guide to the example' });
  }

  async openExample(title: string) {
    await this.app.page.getByRole('button', { name: title }).click();
    await this.app.page.getByRole('gridcell').first().waitFor();
  }

  async go(step: string) {
    await this.app.page
      .getByRole('navigation', { name: 'Steps' })
      .getByRole('button', { name: step })
      .click();
    await this.settle();
  }

  /** Waits until no work shows and the page has stopped changing. */
  async settle() {
    const { page } = this.app;
    let before = '';
    const isStill = async () => {
      const now = await page.locator('body').innerHTML();
      const same = now === before;
      before = now;
      return same && !/role="progressbar"|aria-busy="true"|Measuring/.test(now);
    };
    await expect.poll(isStill, { intervals: [200], timeout: 90_000 }).toBe(true);
  }
}
