import { crewRows } from '@engine/examples/crew';
import { type App, expect, test } from './harness';
import { axeViolations, mayMove, outOfReach, unseenFocus } from './pages/access-checks';
import { ComparePage } from './pages/compare-page';
import { DataPage } from './pages/data-page';
import { IncomingPage } from './pages/incoming-page';
import { LabelPage } from './pages/label-page';
import { PredictPage } from './pages/predict-page';
import { RecoveryPage } from './pages/recovery-page';
import { Tour } from './pages/tour';
import { WindowPage } from './pages/window-page';

const walks: Record<string, (app: App, tour: Tour) => Promise<void>> = {
  async 'Welcome, Help and a sheet without labels'(app, tour) {
    const window = new WindowPage(app);
    await app.dropFile(app.write('empty.csv', ''));
    await app.page.getByRole('alert').waitFor();
    await tour.stop('Welcome, with a problem');
    await app.menu('guide');
    for (const name of ['Score next month’s file', 'Keyboard shortcuts', 'Glossary']) {
      await window.help.getByRole('navigation').getByRole('button', { name }).press('Enter');
      await tour.stop(name);
    }
    await app.page.keyboard.press('Escape');
    await window.openExample('Messages to a shop');
    await tour.steps();
    await window.go('Label');
    await app.page.getByRole('region', { name: 'Themes' }).waitFor();
    await tour.stop('Label, the themes');
    await app.page.getByLabel('Name of the new column').selectText();
    await new LabelPage(app).startColumn('topic', ['delivery', 'refund']);
    await tour.stop('Label, the first card');
    await tour.dialog('Close this project');
    await app.page.getByRole('radio', { name: 'Search' }).check();
    await app.page.getByRole('searchbox').fill('parcel');
    await app.page.getByRole('region', { name: 'Matches' }).waitFor();
    await tour.stop('Label, a search');
    await app.kill();
    await app.launch();
    await new RecoveryPage(app).offers.waitFor();
    await tour.stop('Welcome, with work to recover');
  },

  async 'a fit of three categories'(app, tour) {
    const compare = new ComparePage(app);
    await new WindowPage(app).openExample('Three crew roles');
    await tour.step('Data');
    const data = new DataPage(app);
    for (const [column, name] of [
      ['base', 'Rename, merge, order…'],
      ['flight hours', 'Cut into bands…'],
    ]) {
      const panel = await data.openPanel(column);
      await tour.open(panel.getByRole('button', { name }), name);
    }
    await tour.step('Compare', { popovers: false });
    await compare.fit();
    await tour.step('Compare');
    await tour.step('Explain');
    await tour.choices('Part of the walk');
    await tour.step('Study');
    await tour.step('Predict');
    for (const name of ['Export…', 'Report…']) await tour.dialog(name);
    await new PredictPage(app).score(
      app.write('June.csv', 'hours,simulator score,base\n900,70,Moon\n3000,60,North'),
    );
    await tour.stop('Predict, matching columns');
    await tour.step('Label');
    for (const name of ['Categories', 'Export labels', 'New label column']) await tour.dialog(name);
    await tour.choices('How to label');
  },

  async 'a file that arrives on a project'(app, tour) {
    const incoming = new IncomingPage(app);
    await new WindowPage(app).openExample('Three crew roles');
    await new DataPage(app).correct(2, 1, '1400');
    const [header, first, second] = crewRows();
    const rows = [header, first.with(4, 'cook'), second, ['C-9', 900, 70, 'North', 'pilot']];
    const file = app.write('June.csv', rows.join('\n'));
    await app.dropFile(file);
    await incoming.dialog.waitFor();
    await tour.stop('The question');
    for (const way of ['Add its rows', 'Bring in its labels']) {
      await incoming.dialog.getByRole('button', { name: 'Cancel' }).click();
      await incoming.drop(file, way);
      await incoming.dialog.getByRole('group').first().waitFor();
      await tour.stop(way);
    }
  },

  async 'a fit of two categories'(app, tour) {
    const compare = new ComparePage(app);
    await new WindowPage(app).openExample('Fit or unfit astronauts');
    await compare.open();
    await compare.fit();
    await tour.stop('Compare');
    await app.page.getByRole('button', { name: 'Show the figures as a table' }).first().press('Enter');
    await app.page
      .getByRole('button', { name: /^About/ })
      .first()
      .focus();
    await tour.stop('Compare, with a table and a hint');
    await tour.step('Explain', { popovers: false });
    await tour.step('Predict');
  },
};

const usual = { width: 1024, height: 680 };
/** The smallest window at 200% zoom. */
const zoomed = { width: 512, height: 340 };

for (const [name, walk] of Object.entries(walks))
  test(`axe, focus and zoom: ${name}`, { tag: '@chromium' }, async ({ app }) => {
    test.setTimeout(600_000);
    const faults: string[] = [];
    const tour = new Tour(app, async (place) => {
      const { page } = app;
      const found = [...(await axeViolations(page)), ...(await unseenFocus(page))];
      await page.setViewportSize(zoomed);
      await new WindowPage(app).settle();
      found.push(...(await outOfReach(page)));
      await page.setViewportSize(usual);
      faults.push(...found.map((fault) => `${place}: ${fault}`));
    });
    await walk(app, tour);
    expect(faults).toEqual([]);
  });

test('nothing is animated for someone who asks for reduced motion', async ({ app }) => {
  await app.page.emulateMedia({ reducedMotion: 'no-preference' });
  expect(await mayMove(app.page)).toBe(true);
  await app.page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await mayMove(app.page)).toBe(false);
});

test('from Welcome to a verdict, an explanation and an export by keyboard alone', async ({ app }) => {
  const { page } = app;
  async function press(role: 'button' | 'tab', name: string | RegExp, key = 'Enter') {
    const control = page.getByRole(role, { name });
    await control.waitFor();
    for (let tabs = 0; !(await control.evaluate((element) => element === document.activeElement)); tabs++) {
      expect(tabs, `Tab reaches ${name}`).toBeLessThan(60);
      await page.keyboard.press('Tab');
    }
    await page.keyboard.press(key);
  }

  await press('button', 'Penguins');
  await press('button', 'Fit a model');
  await press('button', /^Options$/);
  await page.getByRole('dialog').waitFor();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: /^Options$/ })).toBeFocused();
  await press('button', /^Fit$/);
  await expect(new ComparePage(app).verdict).toBeVisible();
  await press('button', /^Explain$/);
  await press('tab', 'What matters', 'ArrowRight');
  await expect(page.getByRole('tab', { name: 'Curves', selected: true })).toBeFocused();
  await press('button', /^Predict$/);
  await press('button', 'Export…');
  await page.getByRole('dialog').waitFor();
  await app.saveTo(app.path('penguins.csv'), () => page.keyboard.press('Enter'));
});
