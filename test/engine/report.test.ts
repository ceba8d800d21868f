import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { skipWithoutEncoder } from '../encoder/skip';
import { openCsv, startEngine } from './engine-under-test';

const wordsOf = (html: string) =>
  html
    .replace(/<style>[^]*<\/style>/, '')
    .replace(/<[^>]+>/g, ' ')
    .replace(/\s+/g, ' ');

async function fitted(csv: string, target: string, name?: string) {
  const app = await openCsv(csv, name);
  await app.ask('project.setTarget', { column: target });
  await app.ask('compare.fit');
  return app;
}

test('the report has the verdict, the totals, statsmodels’ estimates and the methods', async () => {
  const app = startEngine();
  await app.ask('project.openExample', { name: 'astronauts.csv' });
  await app.ask('compare.fit');
  await app.ask('report.save', { of: 'sheet', withRows: false, file: app.fileAt('report.html') });
  const words = wordsOf(readFileSync(join(app.folder, 'report.html'), 'utf8'));
  expect(words).toContain('With two categories the two methods are one model');
  expect(words).toContain('All 20 20 0 0');
  expect(words).toMatch(/test_score † [-−]?2\.098\d* 0\.91/);
  expect(words).toMatch(
    /Methods .* by logistic regression with an L2 penalty .* 20 rows .* 5-fold cross-validation/,
  );
});

const markup = '<img src=x onerror=alert(1)>';
const messages = [
  `note ${markup},kind ${markup}`,
  ...Array.from(
    { length: 60 },
    (_, at) =>
      `private remark number ${at} about the ${at % 2 ? 'bill' : 'parcel'} ${markup},${at % 2 ? markup : 'post'}`,
  ),
].join('\n');

test('rows are there only when asked for, and all that the sheet says stays text', async () => {
  const app = await fitted(messages, `kind ${markup}`, `${markup}.csv`);
  const [without, withRows] = [
    await app.ask('report.html', { of: 'sheet', withRows: false }),
    await app.ask('report.html', { of: 'sheet', withRows: true }),
  ];
  expect(without).not.toContain('private');
  expect(withRows).toContain('private remark number 59');
  expect(withRows).not.toContain('<img');
  expect(wordsOf(without)).toMatch(/The study .*text/i);
});

test('a report on a model whose labels have since changed says so', async () => {
  skipWithoutEncoder();
  const app = await fitted(messages, `kind ${markup}`);
  const warnings = async () =>
    (await app.ask('report.html', { of: 'sheet', withRows: false })).split('<p class="warning">').length - 1;
  expect(await warnings()).toBe(0);
  await app.ask('data.correct', { column: `kind ${markup}`, row: 1, text: 'post' });
  expect(await warnings()).toBe(1);
});
