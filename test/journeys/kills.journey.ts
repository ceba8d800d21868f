/** Kills the app at random moments while it labels and saves. KILLS=200 is the full trial; SEED picks other moments. */
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { decodeProject } from '@engine/files/project-file';
import { unwrap } from '@shared/problem';
import { pick, seededRandom } from '@shared/random/random';
import { type App, expect, test } from './harness';
import { LabelPage } from './pages/label-page';
import { RecoveryPage } from './pages/recovery-page';

const KILLS = Number(process.env.KILLS ?? 4);
const KEYS_AHEAD = 2;
const categories = ['a', 'b', 'c'];

/** Made-up. Its first rows have labels. The second is large enough for its journal to keep a snapshot ready. */
const sheets = { small: 5000, large: 60_000 };
function sheetOf(rows: number) {
  const lines = Array.from(
    { length: rows },
    (_, row) => `${categories[row] ?? ''},${`note ${row}`.padEnd(150, ' x')}`,
  );
  return ['topic,note', ...lines].join('\n');
}

async function ask(app: App, name: string, input = {}) {
  const call = { method: 'ask', name, input };
  return unwrap<any>(await app.page.evaluate((call) => (window as any).pigeonhole.call(call), call));
}

async function labelsOf(app: App) {
  const { target } = await ask(app, 'project.current');
  const labels: string[] = [];
  while (labels.length < target.labelled) {
    const count = Math.min(500, target.labelled - labels.length);
    const { rows } = await ask(app, 'data.page', {
      view: {},
      start: labels.length,
      count,
      columns: ['topic'],
    });
    labels.push(...rows.map(({ cells }) => cells[0]));
  }
  return labels;
}

/** Hears how many rows have labels, by the side bar's count and by the receipt for the last answer. */
async function watchConfirmations(app: App, hear: (labelled: number) => void) {
  await app.page.exposeFunction('hearConfirmed', hear);
  await app.page.evaluate(() => {
    const figure = (pattern: RegExp) =>
      Number(pattern.exec(document.body.textContent)?.[1].replaceAll(',', '') ?? 0);
    const tell = () =>
      (window as any).hearConfirmed(
        Math.max(figure(/ ([\d,]+) of [\d,]+ labelled/), figure(/Recorded:\s*Row ([\d,]+)/) - 1),
      );
    new MutationObserver(tell).observe(document.body, {
      subtree: true,
      characterData: true,
      childList: true,
    });
  });
}

async function startLabelling(app: App, row: number) {
  const labels = new LabelPage(app);
  await app.menu('label');
  await labels.chooseQueue('Sheet order');
  await expect.poll(() => labels.rowNumber()).toBe(row + 2);
}

for (const [size, rows] of Object.entries(sheets))
  test(`kills lose no confirmed label of a ${size} project`, { tag: '@electron' }, async ({ app }) => {
    const kills = Math.ceil(KILLS / 2);
    test.setTimeout(kills * 90_000);
    const [moments, random] = [seededRandom(Number(process.env.SEED ?? 1) + rows), seededRandom(1)];
    const recovery = new RecoveryPage(app);
    const path = app.path('labels.pigeonhole');
    await app.openFile(app.write('labels.csv', sheetOf(rows)));
    await expect(app.page.getByRole('grid')).toBeVisible();
    await ask(app, 'project.setTarget', { column: 'topic' });
    await app.saveTo(path);
    await expect(recovery.saved).toBeVisible();

    let given = [...categories];
    const tally = { kills, labels: 0, recoveries: 0, duringSaves: 0 };
    for (let kill = 0; kill < kills; kill++) {
      let confirmed = given.length;
      let running = true;
      await startLabelling(app, given.length);
      await watchConfirmations(app, (labelled) => (confirmed = Math.max(confirmed, labelled)));
      const labelNext = async () => {
        if (given.length > confirmed + KEYS_AHEAD) return delay(1);
        const category = pick(categories, random);
        given.push(category);
        await app.page.keyboard.press(String(categories.indexOf(category) + 1));
      };
      const repeat = async (step: () => Promise<unknown>) => {
        while (running)
          await step().catch((error) => {
            if (running) throw error;
          });
      };
      // Counted in labels first, so that a slow machine gets as far as a quick one.
      const [enough, longer] = [given.length + Math.floor(moments() * 8), moments() * 300];
      const pause = 10 + moments() ** 2 * 1500;
      const killSoon = async () => {
        while (running && confirmed < enough) await delay(1);
        await delay(longer);
        running = false;
        await app.kill();
      };
      await Promise.all([
        repeat(labelNext),
        repeat(() => delay(pause).then(() => running && app.menu('save'))),
        killSoon(),
      ]);

      decodeProject({ name: 'labels.pigeonhole', bytes: new Uint8Array(readFileSync(path)) });
      if (readdirSync(app.path('')).some((name) => name.endsWith('.tmp'))) tally.duringSaves++;
      await app.launch(path);
      await expect(recovery.saved).toBeVisible();
      if ((await ask(app, 'recovery.list')).length > 0) {
        await recovery.recover();
        tally.recoveries++;
      }
      const kept = await labelsOf(app);
      expect(kept.length, `labels after kill ${kill + 1}`).toBeGreaterThanOrEqual(confirmed);
      expect(kept).toEqual(given.slice(0, kept.length));
      given = kept;
      // A refused save would leave all later kills with no save to land in.
      if (kill % 5 === 4) await ask(app, 'project.save');
      if (kill % 5 === 4) console.log(`${size}: ${kill + 1} kills so far`);
    }

    await app.menu('save');
    await expect(recovery.saved).toBeVisible();
    await expect.poll(() => readdirSync(app.path('')).filter((name) => name.endsWith('.tmp'))).toEqual([]);
    console.log({ ...tally, labels: given.length - categories.length });
  });
