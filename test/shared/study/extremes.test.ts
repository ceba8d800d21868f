import { expect, test } from 'vitest';
import { normal, seededRandom } from '@shared/random/random';
import { csvOf, tableOf } from './studies';

/** Few rows, strong effects, long tails and rare values. Every third table has counts of up to 10,000. */
function extremeTable(seed: number) {
  const random = seededRandom(seed);
  const [classes, size] = [2 + Math.floor(random() * 5), 15 + Math.floor(random() ** 2 * 400)];
  const [strength, levels] = [10 ** (random() * 1.5 - 0.5), 2 + Math.floor(random() * 8)];
  const truth = Array.from({ length: classes }, () =>
    Array.from({ length: 4 + levels }, () => strength * normal(random)),
  );
  const rows = Array.from({ length: size }, () => {
    const [a, b, c] = [
      normal(random),
      Math.exp(2 * normal(random)),
      random() < 0.1 ? Math.round(random() * 1e5) : 0,
    ];
    const level = Math.floor(random() ** 2 * levels);
    const scores = truth.map(
      (w) =>
        w[0] + w[1] * a + (w[2] * b) / 5 + (w[3] * c) / 5e4 + w[4 + level] - Math.log(-Math.log(random())),
    );
    const copies = Math.ceil(10 ** (random() * (seed % 3 === 0 ? 4 : 0)));
    return [
      ...[a, b, c].map((value) => value.toFixed(4)),
      `l${level}`,
      `k${scores.indexOf(Math.max(...scores))}`,
      copies,
    ];
  });
  return tableOf(csvOf('a,b,c,d,y,n', rows), 'y', {
    kinds: { a: 'number', b: 'number', c: 'number', d: 'category' },
    weight: 'n',
  });
}

test.each([1, 2, 3, 4, 5, 6, 36, 201])('extreme table %d has a figure in every place', async (seed) => {
  const { coefficients, tests, averageChanges } = await extremeTable(seed);
  expect([...coefficients, ...tests].filter(({ p }) => !(p >= 0 && p <= 1))).toEqual([]);
  for (const { changes } of averageChanges)
    expect(changes.reduce((sum, change) => sum + change)).toBeCloseTo(0, 8);
});

test.each([214, 275])(
  'where Firth’s objective has two peaks, table %d stands on the higher',
  async (seed) => {
    expect((await extremeTable(seed)).tests.filter(({ chiSquare }) => chiSquare === 0)).toEqual([]);
  },
);

test('a value whose rows are all but certain is named, and gets Firth’s fit', async () => {
  const { method, notes } = await extremeTable(61);
  expect([method, notes[1].column]).toEqual(['firth', 'd']);
  expect(notes[1].message).toContain('near certainty');
});
