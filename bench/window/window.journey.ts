/** Each step of a large sheet's way through the window: how long it takes, and the page's longest task meanwhile. */
import { expect, test } from '../../test/journeys/harness';
import { ComparePage } from '../../test/journeys/pages/compare-page';
import { DataPage } from '../../test/journeys/pages/data-page';
import { duration, printTable } from '../frame/report';

test('a large sheet in the window', async ({ app }) => {
  const { page } = app;
  const [data, compare] = [new DataPage(app), new ComparePage(app)];
  page.setDefaultTimeout(300_000);
  await page.getByText('Try an example').waitFor();
  const startUp = await app.electron.evaluate(() => process.uptime());
  const longTasks = await page.evaluateHandle(() => {
    const durations: number[] = [];
    new PerformanceObserver((list) =>
      durations.push(...list.getEntries().map((task) => task.duration)),
    ).observe({ type: 'longtask' });
    return durations;
  });

  const results: Record<string, string>[] = [];
  /** Playwright's own waiting backs off to half a second, so the page is watched frame by frame. */
  const until = (selector: string, text = '', present = true) =>
    page.waitForFunction(
      ([selector, text, present]) =>
        [...document.querySelectorAll(selector as string)].some((element) =>
          new RegExp(text as string).test(element.textContent!),
        ) === present,
      [selector, text, present],
    );
  /** Finding a button by its role runs on the page's thread, and would count as a long task. */
  const press = (selector: string, text = '') =>
    page.evaluate(
      ([selector, text]) =>
        [...document.querySelectorAll<HTMLElement>(selector)]
          .find((element) => element.textContent!.includes(text))!
          .click(),
      [selector, text],
    );
  async function time(step: string, work: () => Promise<unknown>, began = performance.now()) {
    await work();
    const seconds = (performance.now() - began) / 1000;
    const longest = Math.max(0, ...(await longTasks.evaluate((durations) => durations.splice(0))));
    const megabytes = await app.electron.evaluate(() => process.resourceUsage().maxRSS / 1000);
    results.push({
      Step: step,
      Time: duration(seconds),
      'Longest task on the page': longest ? `${longest.toFixed(0)} ms` : 'under 50 ms',
      'Peak memory so far': `${megabytes.toFixed(0)} MB`,
    });
  }
  const FIRST_CELL = '[aria-rowindex="2"] [role=gridcell]';
  const FIRST_NUMBER = '[aria-rowindex="2"] [role=rowheader]';

  const opened = performance.now();
  await app.openFile(process.env.BENCH_SHEET!);
  await time('Open: first rows', () => until(`td, ${FIRST_CELL}`, '\\d'), opened);
  await time('Open: whole sheet', () => until(FIRST_CELL, '\\d'), opened);
  await data.cell(2, 0).hover();
  await time('Scroll, 100 notches', async () => {
    for (let notch = 0; notch < 100; notch++) await page.mouse.wheel(0, 300);
  });

  await time("Open a column's panel", async () => {
    await press('[role=columnheader] button');
    await until('button', 'Sort falling');
  });
  await time('Sort by a number', async () => {
    await press('button', 'Sort falling');
    await until(FIRST_NUMBER, '\\d{3}');
  });
  await time('Search', async () => {
    await data.search.fill('12.3');
    await until('[role=status]', '^(?!(\\S+) of \\1 )\\S+ of ');
  });
  await data.search.fill('');
  await press('button', 'Sorted by');
  await data.cell(2, 0).click();
  await page.keyboard.type('4321');
  await time('Correct a cell', async () => {
    await page.keyboard.press('Enter');
    await until(`${FIRST_CELL}.corrected`);
  });
  await time('Undo', async () => {
    await page.keyboard.press('Control+Z');
    await until(`${FIRST_CELL}.corrected`, '', false);
  });

  await compare.open();
  await time('Choose the target', async () => {
    await compare.chooseTarget(process.env.BENCH_TARGET!);
    await until('button', '^\\s*\\d+ columns');
  });
  await compare.fitButton.click();
  await until('button', 'Cancel');
  await page.waitForTimeout(500);
  await time('Cancel a fit', async () => {
    await press('button', 'Cancel');
    await until('[role=progressbar]', '', false);
  });
  const pressed = performance.now();
  await compare.fitButton.click();
  await time('Default Compare: first matrix', () => until('canvas'), pressed);
  await time('Default Compare: all', () => until('.badge', 'Fit 1 in use'), pressed);
  await time('Predict', async () => {
    await app.menu('predict');
    await until('.lead', 'label');
  });

  // A project opens on the step at which it was saved.
  await app.menu('data');
  const project = app.path('large.pigeonhole');
  await time('Save', async () => {
    await app.saveTo(project);
    await until('[role=status]', 'Saved');
  });
  await app.menu('close');
  await until('h2', 'Try an example');
  await time('Reopen', async () => {
    await app.openFile(project);
    await until(FIRST_CELL, '\\d');
  });
  await app.menu('close');
  await until('h2', 'Try an example');
  await time('Drop the sheet: first rows', async () => {
    await app.dropFile(process.env.BENCH_SHEET!);
    await until(`td, ${FIRST_CELL}`, '\\d');
  });
  await expect(data.grid).toBeVisible({ timeout: 300_000 });
  printTable(results);
  console.log(`The Welcome screen was ready within ${duration(startUp)} of starting.`);
});
