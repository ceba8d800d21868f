/** 100,000 messages in 77 categories, 500 of them labelled: BANKING77 ten times over, each copy with its own reference. */
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { expect, test } from '../../test/journeys/harness';
import { LabelPage } from '../../test/journeys/pages/label-page';
import { printTable } from '../frame/report';

const [ROWS, LABELS, QUICK_KEYS, SLOW_KEYS] = [100_000, 500, 200, 10];

function messagesCsv(): string {
  const source = readFileSync(process.env.BENCH_MESSAGES ?? '', 'utf8');
  const { data } = Papa.parse<Record<string, string>>(source, { header: true, skipEmptyLines: true });
  const rows = Array.from({ length: ROWS }, (_, row) => {
    const { text, category } = data[Math.floor((row * data.length) / ROWS)];
    return [`${text} Reference ${row}.`, row % (ROWS / LABELS) === 0 ? category : ''];
  });
  return Papa.unparse([['message', 'topic'], ...rows]);
}

/** In the page: the milliseconds from the next key to the frame after the one in which `selector`'s text matches. */
function timeUntil([selector, wanted]: [string, string | null]) {
  const read = () => document.querySelector(selector)?.textContent;
  const before = read();
  const timing = new Promise<number>((resolve) => {
    let pressed = 0;
    addEventListener('keydown', (event) => (pressed = event.timeStamp), { once: true, capture: true });
    const observer = new MutationObserver(() => {
      if (wanted === null ? !read() || read() === before : !read()?.includes(wanted)) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - pressed)));
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  return { timing };
}

function summary(what: string, times: number[], target: number) {
  const at = (share: number) => times.sort((a, b) => a - b)[Math.ceil(share * times.length) - 1].toFixed(0);
  return {
    From: what,
    Keys: times.length,
    'Median, ms': at(0.5),
    '95th percentile, ms': at(0.95),
    'Target, ms': target,
  };
}

test('keys on 100,000 messages', async ({ app }) => {
  const { page } = app;
  const label = new LabelPage(app);
  page.setDefaultTimeout(120_000);
  await app.openFile(app.write('messages.csv', messagesCsv()));
  await page.getByRole('grid').waitFor();
  await app.menu('label');
  await page.getByLabel('Column to continue').selectOption('topic');
  await page.getByRole('button', { name: 'Continue' }).click();
  await expect(label.standing).toContainText(`learned from ${LABELS} labels`);

  async function press(key: number, selector: string, wanted: string | null): Promise<number> {
    const watch = await page.evaluateHandle(timeUntil, [selector, wanted] as [string, string | null]);
    await page.keyboard.press(String(key % 10));
    return watch.evaluate(({ timing }) => timing);
  }
  const [fresh, next] = [[], []] as number[][];
  for (let key = 1; key <= SLOW_KEYS; key++)
    fresh.push(await press(key, '[aria-label=Queue]', `from ${LABELS + key} labels`));
  // Each key starts a refit, so at ten keys a second one is always under way.
  for (let key = 0; key < QUICK_KEYS; key++) {
    next.push(await press(key, '[aria-label=Card] button', null));
    await page.waitForTimeout(100);
  }
  await expect(label.labelled).toHaveText(`Labels ${LABELS + SLOW_KEYS + QUICK_KEYS}`);
  printTable([
    summary('key to next card, during refits', next, 50),
    summary('key to fresh suggestions', fresh, 1000),
  ]);
});
