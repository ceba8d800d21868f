import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createWorkspace } from '@shared/kernel/workspace';
import { normal, seededRandom } from '@shared/random/random';
import { checkNamed, headline } from '@shared/study/print/headline';
import { lineSentence, readableEffect } from '@shared/study/print/lines';
import { sectionsOf } from '@shared/study/print/sections';
import { alarmRates } from '../../../bench/study/alarms';
import { csvOf, largestGap, tableOf } from './studies';

const sheet = (name: string) => readFileSync(`test/fixtures/study/${name}.csv`, 'utf8');
const logistic = (random) => Math.log(1 / random() - 1);

/** So many rows, from a seeded function of two standard normal values and a logistic one. */
function madeUp(
  header: string,
  rows: number,
  cellsOf: (a: number, b: number, luck: number, at: number) => unknown[],
) {
  const random = seededRandom(4);
  return csvOf(
    header,
    Array.from({ length: rows }, (_, at) => cellsOf(normal(random), normal(random), logistic(random), at)),
  );
}

describe('a curved link', () => {
  test('is never called no link', async () => {
    const study = await tableOf(sheet('u-shape'), 'ill', { convention: 'last' });
    expect(study.tests[0].p).toBeCloseTo(1, 6);
    expect(headline(study).lead).toBe(
      '“dose” is clearly linked to “ill”. The link with “dose” is curved: the probability of “1” falls and then rises.',
    );
    expect(lineSentence(study, study.coefficients[1])).toContain('this straight line misleads');
    expect(checkNamed(study, 'straightness')?.mends).toEqual([{ action: 'add-curve', column: 'dose' }]);
  });

  test.each([
    ['two categories', {}, [0]],
    ['three categories', {}, [-1, 0.5]],
    ['an ordered outcome', { ordered: true }, [-1, 0.5]],
    ['survey weights', { weight: 'w', weighting: 'survey' }, [0]],
    ['groups', { group: 'g' }, [0]],
  ])('is found beside an idle column with %s, and its curve mends it', async (_, options, cuts) => {
    const csv = madeUp('pulse,idle,y,w,g', 500, (a, b, luck, at) => [
      ...[(70 + 10 * a).toFixed(1), b.toFixed(2)],
      cuts.filter((cut) => 1 - a * a + luck > cut).length,
      ...[1 + (at % 3) / 2, `g${at % 50}`],
    ]);
    const plan = { features: ['pulse', 'idle'], reference: '0', ...options };
    const study = await tableOf(csv, 'y', plan);
    expect(headline(study).lead).toMatch(
      /^“pulse” .*clearly linked.* is curved: the probability of “\d” \w+ and then/,
    );
    const curved = await tableOf(csv, 'y', { ...plan, curves: ['pulse'] });
    expect(curved.checks.filter(({ verdict }) => verdict === 'concern')).toEqual([]);
    expect(headline(curved).lead).toBe(headline(study).lead);
  });
});

describe('a slip of the keys', () => {
  const typo = sheet('one-typo');
  const linesOf = (study) => study.coefficients.filter(({ column }) => column === 'age');

  test('that agrees with the other rows is named, and sets no step', async () => {
    const study = await tableOf(typo, 'y');
    expect(checkNamed(study, 'influence')).toMatchObject({
      verdict: 'concern',
      found: [],
      strays: [{ column: 'age', rows: [{ row: 19, index: 17 }] }],
    });
    expect(readableEffect(study, linesOf(study)[0]).step).toBe(1);
  });

  test.each([
    ['one row', typo.replace('19850312.0,0.62,high', '19850312.0,0.62,low'), 'row 19'],
    ['two rows that hide each other', `${typo.trimEnd()}\n19790101,0.1,low\n`, 'rows 19 and 1002'],
    ['a missed decimal point', typo.replace('19850312.0,0.62,high', '540,0.62,low'), 'row 19'],
  ])('in %s carries the estimate, and the headline says so', async (_, csv, rows) => {
    const study = await tableOf(csv, 'y');
    expect(headline(study).lead).toMatch(
      new RegExp(`^The estimate for “age” rests on ${rows}, .* is clearly linked to “y”\\.$`),
    );
    expect(lineSentence(study, linesOf(study)[0])).toContain('not to be trusted');
    expect(checkNamed(study, 'straightness')?.verdict).toBe('fine');
  });

  test('is measured by the fit without it', async () => {
    const csv = typo.replace('19850312.0,0.62,high', '540,0.62,low');
    const [study, without] = [await tableOf(csv, 'y'), await tableOf(csv.replace('540,0.62,low\n', ''), 'y')];
    const [found] = checkNamed(study, 'influence')!.found;
    const shifts = linesOf(without).map(
      ({ estimate, standardError }, at) => Math.abs(estimate - linesOf(study)[at].estimate) / standardError,
    );
    expect(
      largestGap([found.shift, found.without.chiSquare], [Math.max(...shifts), without.tests[0].chiSquare]),
    ).toBeLessThan(1e-7);
  });
});

test('a variance inflation of 34 is said', async () => {
  const check = checkNamed(await tableOf(sheet('collinear'), 'y'), 'collinearity');
  expect(check).toMatchObject({ verdict: 'concern', message: expect.stringContaining('(VIF) of up to 34.') });
});

test.each(['none', 'counts'])(
  'odds that differ from step to step are found, with weights of %s',
  async (weighting) => {
    const csv = madeUp('a,b,y,w', 500, (a, b, luck, at) => {
      const grade = luck + b > 1 - 1.2 * Math.min(a, 1.5) ? 3 : luck + b > -1 ? 2 : 1;
      return [a.toFixed(2), b.toFixed(2), grade, 1 + (at % 2)];
    });
    const study = await tableOf(csv, 'y', {
      features: ['a', 'b'],
      ordered: true,
      weight: weighting === 'counts' ? 'w' : undefined,
    });
    expect(checkNamed(study, 'proportional-odds')).toMatchObject({
      message: expect.stringContaining('differ from step to step of the scale for “a”'),
      mends: [{ action: 'drop-order' }],
    });
  },
);

test('a missing interaction spoils the fit, and too many columns the rows per estimate', async () => {
  const csv = madeUp('a,b,y', 600, (a, b, luck) => [
    a.toFixed(2),
    b.toFixed(2),
    Number(a + b + 2 * a * b + luck > 0),
  ]);
  expect(checkNamed(await tableOf(csv, 'y'), 'goodness-of-fit')?.verdict).toBe('concern');
  expect(
    checkNamed(await tableOf(csv, 'y', { interactions: [['a', 'b']] }), 'goodness-of-fit')?.verdict,
  ).toBe('fine');
  const few = madeUp('a,b,y', 100, (a, b, _, at) => [a.toFixed(2), b.toFixed(2), at < 19 ? 'ill' : 'well']);
  expect(checkNamed(await tableOf(few, 'y'), 'rows-per-estimate')).toMatchObject({
    verdict: 'concern',
    message: expect.stringContaining('“ill”, has 19 rows: 9.5 for each of 2 estimates'),
  });
});

test('a study of awkward rows prints no hole', async () => {
  const csv = madeUp('a,rare,two,day,y,g', 60, (a, b, luck, at) => [
    ...[at % 7 ? 0 : a.toFixed(2), at < 2 ? 'seldom' : 'xy'[at % 2], at % 2],
    ...[`2020-0${1 + (at % 9)}-1${at % 7}`, b + luck > 0 ? 'yes' : 'no', `g${at % 6}`],
  ]);
  const interactions = [
    ['rare', 'day'],
    ['two', 'rare'],
    ['a', 'day'],
  ];
  for (const group of [undefined, 'g']) {
    const study = await tableOf(csv, 'y', {
      features: ['a', 'rare', 'two', 'day'],
      curves: ['a', 'two', 'day'],
      interactions,
      group,
      kinds: { a: 'number', two: 'number' },
    });
    expect(JSON.stringify([headline(study), sectionsOf(study)])).not.toMatch(/NaN|undefined|null|∞/);
  }
});

/** Other worlds than those of bench/study/alarms.ts. A true rate of 5% passes this bar 98 times in 100. */
test.each([
  { rows: 250, classes: 2, numbers: 4, strength: 0.6 },
  { rows: 300, classes: 4, numbers: 2, categories: [2] },
  { rows: 250, classes: 5, ordered: true, categories: [2, 3] },
  { rows: 300, classes: 3, ordered: true, numbers: 2, groups: 30 },
])('where the model is true, no check cries wolf much over one time in twenty: %j', (world) => {
  const rates = alarmRates(createWorkspace(), world, 200, 1);
  expect(rates.length).toBeGreaterThan(2);
  expect(rates.filter(({ rate }) => rate > 0.08)).toEqual([]);
});
