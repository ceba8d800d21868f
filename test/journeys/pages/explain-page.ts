import { type App } from '../harness';

export class ExplainPage {
  constructor(private app: App) {}

  get panel() {
    return this.app.page.getByRole('tabpanel');
  }

  /** The sentence that the open tab leads with. */
  get lead() {
    return this.panel.locator('.lead').first();
  }

  async open() {
    await this.app.page.getByRole('navigation').getByRole('button', { name: 'Explain' }).click();
  }

  async show(tab: string) {
    await this.app.page.getByRole('tab', { name: tab }).click();
  }

  /** Clicks one of a few choices that stand side by side. */
  async choose(label: string) {
    await this.panel.getByRole('radio', { name: label }).click();
  }
}
