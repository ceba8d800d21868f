import type { App } from '../harness';

/** Offers of left work, the question about unsaved work, and whether the project is saved. */
export class RecoveryPage {
  constructor(private app: App) {}

  get offers() {
    return this.app.page.getByRole('group', { name: /^Unsaved work on/ });
  }

  get saved() {
    return this.app.page.getByRole('status').filter({ hasText: /^\s*Saved$/ });
  }

  get unsaved() {
    return this.app.page.getByRole('button', { name: 'Save changes' });
  }

  async recover() {
    await this.offers.getByRole('button', { name: 'Recover' }).click();
    await this.app.page.getByText('Your work is back. Save it').waitFor();
  }

  answer(label: string) {
    return this.app.page.getByRole('dialog').getByRole('button', { name: label, exact: true }).click();
  }
}
