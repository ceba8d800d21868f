import { expect, test } from 'vitest';
import { seededRandom } from '@shared/random/random';
import { times } from '../fixtures/lists';
import { openCsv } from './engine-under-test';

/** Made-up customers whose leaving is pure chance, with a row for each month. */
async function monthsOf(header: string, months: number) {
  const random = seededRandom(months);
  const lines = times(300, (person) => {
    const fixed = [`C${1000 + person}`, Math.round(2e4 + 4e4 * random()), Math.round(3000 * random())];
    const left = random() < 0.5 ? 'yes' : 'no';
    return times(months, () => [...fixed, Math.round(900 * random()), left]);
  });
  const app = await openCsv([[header, 'income', 'balance', 'spent', 'left'], ...lines.flat()].join('\n'));
  await app.ask('project.setTarget', { column: 'left' });
  return app;
}

async function fit(app: Awaited<ReturnType<typeof monthsOf>>) {
  await app.ask('compare.fit');
  const [line] = await app.ask('compare.fits');
  return { ...line, accuracy: line.scores[0].accuracy };
}

test.each([
  ['customer_id', 8],
  ['Patient', 3],
])('rows that share a “%s” and its label are held out together, %i of them', async (header, months) => {
  const app = await monthsOf(header, months);
  const { accuracy, features, otherSettings, outOfDate } = await fit(app);
  expect(Math.abs(accuracy - 0.5)).toBeLessThan(0.08);
  expect(features).not.toContain(header);
  expect({ otherSettings, outOfDate }).toEqual({ otherSettings: null, outOfDate: null });
  expect((await app.ask('study.setup')).plan.group).toBe(header);
});

test('a merchant is learned from, and so is a customer who is ticked', async () => {
  expect((await fit(await monthsOf('merchant_id', 8))).accuracy).toBeGreaterThan(0.95);
  const app = await monthsOf('customer_id', 8);
  await app.ask('compare.tick', { columns: ['customer_id'], ticked: true });
  expect((await fit(app)).accuracy).toBeGreaterThan(0.95);
});
