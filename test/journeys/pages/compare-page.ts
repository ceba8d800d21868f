import { type App, expect } from '../harness';

type Method = 'Multinomial' | 'One-vs-rest' | 'Logistic regression';

export class ComparePage {
  constructor(private app: App) {}

  private get page() {
    return this.app.page;
  }

  get verdict() {
    return this.page.getByRole('region', { name: 'Verdict' });
  }

  get rows() {
    return this.page.getByRole('region', { name: 'Held-out rows' }).locator('tbody tr');
  }

  get fitButton() {
    return this.page.getByRole('button', { name: 'Fit', exact: true });
  }

  /** With two categories there is one card, "Logistic regression". */
  card(method: Method) {
    return this.page.getByRole('figure', { name: `${method} confusion matrix` });
  }

  async open() {
    await this.page.getByRole('navigation').getByRole('button', { name: 'Compare' }).click();
    await expect(this.fitButton).toBeVisible();
  }

  async chooseTarget(column: string) {
    await this.page.getByLabel('Column to predict').selectOption(column);
  }

  async tick(column: string, ticked: boolean) {
    await this.page.getByRole('button', { name: /^\d+ columns?$/ }).click();
    await this.page
      .getByRole('dialog')
      .getByRole('checkbox', { name: column, exact: true })
      .setChecked(ticked);
    await this.page.keyboard.press('Escape');
  }

  /** Opens Options for `change`, and closes it again. */
  async options(change: () => Promise<unknown>) {
    await this.page.getByRole('button', { name: 'Options' }).click();
    await change();
    await this.page.keyboard.press('Escape');
  }

  async choosePlainModel() {
    await this.options(async () => {
      await this.page.getByLabel('Model', { exact: true }).selectOption({ label: 'Plain' });
    });
  }

  async fixPenalty(penalty: number) {
    await this.options(async () => {
      await this.page.getByLabel('Penalty', { exact: true }).selectOption({ label: 'Fixed at' });
      await this.page.getByLabel('Size of the penalty').fill(String(penalty));
      await this.page.getByLabel('Size of the penalty').blur();
    });
  }

  /** Presses Fit, and waits until the project's fit with this number is on screen. */
  async fit(number = 1) {
    await this.fitButton.click();
    const matrices = this.page.getByRole('region', { name: /^(Confusion matrices|By category)$/ });
    const shown = matrices
      .getByText(`Fit ${number} in use`)
      .or(this.page.getByRole('button', { name: `Use fit ${number}` }));
    await expect(shown).toBeVisible();
  }

  async useFit(number: number) {
    await this.page.getByRole('button', { name: `Use fit ${number}` }).click();
  }

  async showTab(title: string) {
    await this.page.getByRole('tab', { name: title }).click();
  }

  /** The matrix as [labelled][predicted], read from its table of figures. */
  async matrix(method: Method): Promise<number[][]> {
    const card = this.card(method);
    const asTable = card.getByRole('button', { name: 'Show the figures as a table' });
    await asTable.click();
    const lines = card.locator('tbody tr');
    await expect(lines.first()).toBeVisible();
    const cells = await Promise.all((await lines.all()).map((line) => line.locator('td').allTextContents()));
    await asTable.click();
    return cells.map((line) => line.map((text) => Number(text.replace(/\D/g, ''))));
  }

  /** Clicks the drawn matrix at shares of its width and height. */
  async clickMatrix(method: Method, across: number, down: number) {
    const canvas = this.card(method).locator('canvas');
    const { width, height } = (await canvas.boundingBox())!;
    await canvas.click({ position: { x: across * width, y: down * height } });
  }
}
