import { expect, test } from './harness';
import { ComparePage } from './pages/compare-page';
import { ExplainPage } from './pages/explain-page';
import { WindowPage } from './pages/window-page';

// Austria's figures differ from Germany's, so the region counts as well as the language.
const locales = {
  de_DE: { rows: '1.980', logLoss: /0,\d{3}/, date: /\d\d\.\d\d\.\d{4}/ },
  de_AT: { rows: '1\u00a0980', logLoss: /0,\d{3}/, date: /\d\d\.\d\d\.\d{4}/ },
};

for (const [locale, { rows, logLoss, date }] of Object.entries(locales))
  test(`the page and the engine both write and read figures and dates as in ${locale}`, async ({ app }) => {
    test.skip(process.platform !== 'linux', 'Only Linux takes its locale from the environment.');
    app.locale = locale;
    await app.relaunch();
    const compare = new ComparePage(app);
    await new WindowPage(app).openExample('Three crew roles');
    await expect(app.page.getByRole('complementary', { name: 'Project' })).toContainText(`${rows} of`);
    await compare.open();
    // A browser's number fields follow the browser's own language.
    if (app.host === 'electron')
      await compare.options(async () => {
        await app.page.getByLabel('Penalty', { exact: true }).selectOption({ label: 'Fixed at' });
        await app.page.getByLabel('Size of the penalty').clear();
        await app.page.getByLabel('Size of the penalty').pressSequentially('0,25');
        await app.page.getByLabel('Size of the penalty').blur();
      });
    await compare.fit();
    await compare.verdict.getByRole('button', { name: 'More' }).click();
    await expect(compare.verdict).toContainText(logLoss);
    await expect(app.page.getByRole('main')).toContainText(`Tested on ${rows} rows`);
    await compare.showTab('About this fit');
    await expect(app.page.getByRole('tabpanel')).toContainText(date);
    if (app.host === 'electron')
      await expect(app.page.getByRole('tabpanel')).toContainText('Multinomial 0,25');

    const explain = new ExplainPage(app);
    await explain.open();
    await explain.show('What if');
    const slider = explain.panel.getByLabel('Slide flight hours');
    await explain.panel.getByLabel('flight hours', { exact: true }).fill('1.200,0');
    await expect(slider).toHaveValue('1200');
  });
