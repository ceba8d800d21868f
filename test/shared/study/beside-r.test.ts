/** test/fixtures/study/make.R makes the survey and R's figures for it. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { countsTest } from '@shared/study/describe/tests';
import { fisherExact, fisherSimulated } from '@shared/study/describe/fisher';
import { partsUnlikeR } from './beside-r';
import { csvOf, largestGap, tableOf } from './studies';

const figuresIn = (name: string) => JSON.parse(readFileSync(`test/fixtures/study/${name}.json`, 'utf8'));
const { firth, sparse, fisher } = figuresIn('small-samples');

test.each(Object.entries<any>(figuresIn('survey')))('%s: every figure is R’s', async (_, figures) => {
  expect(await partsUnlikeR(figures)).toEqual([]);
});

const trial = ({ rows }, options = {}) =>
  tableOf(
    csvOf(
      'dose,arm,ill',
      rows.map(({ dose, arm, ill }) => [dose, arm, ill]),
    ),
    'ill',
    { reference: '0', ...options },
  );

test('Firth’s fit has likelihood intervals', async () => {
  const { method, coefficients, crude } = await trial(firth);
  const [, dose, arm] = coefficients;
  expect(method).toBe('firth');
  expect(largestGap([dose.interval, arm.interval], firth.intervals)).toBeLessThan(1e-5);
  expect([arm.low, arm.high]).toEqual([arm.interval.low, arm.interval.high].map(Math.exp));
  expect(crude.map((line) => line.method)).toEqual(['maximum-likelihood', 'firth']);
});

test('a line that rests on one case gets a likelihood interval, but not as SPSS', async () => {
  const [, dose, arm] = (await trial(sparse)).coefficients;
  expect([dose.interval.kind, arm.interval.kind]).toEqual(['wald', 'likelihood']);
  expect(largestGap(arm.interval, sparse.intervals[1])).toBeLessThan(1e-5);
  const asSpss = await trial(sparse, { convention: 'last' });
  expect(asSpss.coefficients[2].interval.kind).toBe('wald');
});

test.each<any>(fisher)('Fisher’s test of $counts is R’s', ({ counts, p }) => {
  if (counts.length === 2) expect(fisherExact(counts) / p).toBeCloseTo(1, 9);
  // Within three standard errors of 10,000 simulated tables.
  else expect(Math.abs(fisherSimulated(counts)! - p)).toBeLessThan(3 * Math.sqrt((p * (1 - p)) / 10_000));
  expect(countsTest(counts)?.kind).toBe(counts.length === 2 ? 'fisher' : 'fisher-simulated');
});
