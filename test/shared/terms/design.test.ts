import { designMatrix } from '@shared/terms/matrix';
import { learnDesign } from '@shared/terms/design';
import { oddityChecks } from '@shared/terms/oddities';
import { expandRow } from '@shared/kernel/design-matrix';
import { createWorkspace } from '@shared/kernel/workspace';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { coded, numbers, upTo } from '../model/tables';

const workspace = createWorkspace();
const learn = (columns, rows: number) =>
  learnDesign({ workspace, columns, rows: upTo(rows), weights: new Float64Array(rows).fill(1) });
/** Without the intercept. */
const featuresOf = (design, columns, row: number) =>
  workspace.scoped(() =>
    [...expandRow(designMatrix(workspace, design, columns, Int32Array.of(row)), 0)].slice(1),
  );

test('a number is standardised by the training rows, and a blank takes the median and sets its own feature', () => {
  const columns = [numbers('x', [2, 4, 4, 4, 5, 5, 7, 9, NaN, 105])];
  const design = learn(columns, 9);
  expect(design.columns[0]).toMatchObject({ mean: 5, spread: 2, median: 4.5 });
  expect(featuresOf(design, columns, 9)).toEqual([[1, 50]]);
  expect(featuresOf(design, columns, 8)).toEqual([
    [1, -0.25],
    [2, 1],
  ]);
});

test('the median is that of the sorted values', () => {
  const value = fc.oneof(
    fc.integer({ min: -3, max: 3 }),
    fc.double({ min: -1e300, max: 1e300, noNaN: true }),
  );
  const holds = (values: number[]) => {
    const sorted = [...values].sort((a, b) => a - b);
    const middle = sorted[(values.length - 1) >> 1] / 2 + sorted[values.length >> 1] / 2;
    const { median, spread } = learn([numbers('x', values)], values.length).columns[0];
    return spread === 0 || median === middle;
  };
  fc.assert(fc.property(fc.array(value, { minLength: 1, maxLength: 60 }), holds), { seed: 1, numRuns: 1000 });
});

test.each([[[3, 3, 8]], [[0.1 + 0.2, 0.3, 8]], [[0, 0, 8]]])('a constant has no effect: %j', (values) => {
  const columns = [numbers('x', values)];
  expect(featuresOf(learn(columns, 2), columns, 2)).toEqual([]);
});

test('a category has a feature for each value seen and for blank, and an unseen value sets none', () => {
  const columns = [coded('x', ['__proto__', 'b', null, 'new'])];
  const design = learn(columns, 3);
  expect(design.terms[0].values).toEqual(['__proto__', 'b', null]);
  expect([0, 1, 2, 3].map((row) => featuresOf(design, columns, row))).toEqual([
    [[1, 1]],
    [[2, 1]],
    [[3, 1]],
    [],
  ]);
  expect(featuresOf(design, [coded('x', ['b'])], 0)).toEqual([[2, 1]]);
});

test('a date gives a trend, its month and its weekday', () => {
  const days = ['1969-12-31T23:59Z', '2024-02-29T00:00Z'].map((text) => Date.parse(text) / 86_400_000);
  const design = learn([numbers('when', days, 'date')], 2);
  expect(design.columns[0].mean).toBeCloseTo((days[0] + days[1]) / 2, 9);
  expect(design.terms.slice(1).map(({ values }) => values)).toEqual([
    ['February', 'December'],
    ['Wednesday', 'Thursday'],
  ]);
});

test('what is odd about a row is named', () => {
  const columns = [
    numbers('x', [0, 10, 14, 16, NaN]),
    coded('kind', ['a', 'b', 'a', 'c', null]),
    coded('text', ['lost card', 'new card', 'Card?', 'cards', null], 'text'),
  ];
  const checks = oddityChecks(workspace, learn(columns, 2), columns);
  expect([2, 3, 4].map((row) => checks.map((check) => check.at(row)))).toEqual([
    [null, null, null],
    ['far', 'unseen', 'no-known-word'],
    ['blank', 'blank', 'blank'],
  ]);
});
