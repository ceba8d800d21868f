import { expect, test } from './harness';
import { ComparePage } from './pages/compare-page';
import { WindowPage } from './pages/window-page';

// Austria's figures differ from Germany's, so the region counts as well as the language.
const locales = {
  de_DE: { rows: '1.980', logLoss: /0,\d{3}/, date: /\d\d\.\d\d\.\d{4}/ },
  de_AT: { rows: '1\u00a0980', logLoss: /0,\d{3}/, date: /\d\d\.\d\d\.\d{4}/ },
};

for (const [locale, { rows, logLoss, date }] of Object.entries(locales))
  test(`the page and the engine both write figures and dates as in ${locale}`, async ({ app }) => {
    test.skip(process.platform !== 'linux', 'Only Linux takes its locale from the environment.');
    app.locale = locale;
    await app.relaunch();
    const compare = new ComparePage(app);
    await new WindowPage(app).openExample('Three crew roles');
    await expect(app.page.getByRole('complementary', { name: 'Project' })).toContainText(`${rows} of`);
    await compare.open();
    await compare.fit();
    await expect(compare.verdict).toContainText(logLoss);
    await expect(app.page.getByRole('main')).toContainText(`Tested on ${rows} rows`);
    await compare.showTab('About this fit');
    await expect(app.page.getByRole('tabpanel')).toContainText(date);
  });
