import { expect, type Locator } from '@playwright/test';
import type { App } from '../harness';
import { WindowPage } from './window-page';

/** Called at each stop, with the page at rest. */
type Look = (place: string) => Promise<void>;

/** Opens whatever the screens offer, without knowing them by name, so that a new tab or panel joins by itself. */
export class Tour {
  private readonly window: WindowPage;

  constructor(
    private app: App,
    private look: Look,
  ) {
    this.window = new WindowPage(app);
  }

  private get main() {
    return this.app.page.getByRole('main');
  }

  async stop(place: string) {
    await this.window.settle();
    await this.look(place);
  }

  /** Opens a dialog or a popover from the keyboard, and closes it again. */
  async open(button: Locator, place: string) {
    const dialog = this.app.page.getByRole('dialog');
    await button.press('Enter');
    await dialog.waitFor();
    await this.stop(place);
    // A tooltip takes the first Escape.
    while (await dialog.isVisible()) await this.app.page.keyboard.press('Escape');
  }

  dialog(name: string | RegExp) {
    return this.open(this.app.page.getByRole('button', { name }).first(), `${name}`);
  }

  async popovers(place: string) {
    for (const [at, button] of (await this.main.locator('[aria-haspopup=dialog]:enabled').all()).entries())
      if (at < 6) await this.open(button, `${place}, popover ${at + 1}`);
  }

  /** Each choice of a group but the first, which the screen starts with. */
  async choices(group: string) {
    const radios = await this.main.getByRole('radiogroup', { name: group }).getByRole('radio').all();
    expect(radios.length, `choices under ${group}`).toBeGreaterThan(1);
    for (const [at, radio] of radios.slice(1).entries()) {
      await radio.check();
      await this.stop(`${group} ${at + 2}`);
    }
  }

  async step(name: string, { popovers = true } = {}) {
    await this.window.go(name);
    await this.look(name);
    if (popovers) await this.popovers(name);
    for (const tab of (await this.main.getByRole('tab').all()).slice(1)) {
      await tab.click();
      const place = `${name}, ${await tab.innerText()}`;
      await this.stop(place);
      if (popovers && name === 'Explain') await this.popovers(place);
    }
  }

  async steps(options?: { popovers: boolean }) {
    for (const name of ['Data', 'Label', 'Compare', 'Explain', 'Predict']) await this.step(name, options);
  }
}
