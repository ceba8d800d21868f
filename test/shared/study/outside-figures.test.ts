import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { csvOf, inOneOrder, largestGap, students, tableOf } from './studies';

const wanted = JSON.parse(readFileSync('test/fixtures/inference/students.json', 'utf8'));
const header = 'income,writing,commute,programme';
/** As statsmodels lists them. */
const orders = { income: ['high', 'low', 'middle'] };

test('estimates, tests, R² and average changes are statsmodels’', async () => {
  const table = await tableOf(csvOf(header, students), 'programme', { orders });
  expect(table).toMatchObject({
    method: 'maximum-likelihood',
    reference: 'academic',
    observations: 197,
    incompleteRows: 3,
  });
  expect(largestGap(inOneOrder(table), inOneOrder(wanted.plain))).toBeLessThan(1e-7);
});

test.each([1, 0.37, 1500])(
  'survey weights times %d give statsmodels’ robust errors and Wald tests',
  async (scale) => {
    const rows = students.map((row, at) => [...row, scale * (1 + (at % 5))]);
    const options = {
      orders,
      weight: 'w',
      weighting: 'survey',
      reference: 'academic',
      baselines: [['income', 'middle']],
    };
    const table = await tableOf(csvOf(`${header},w`, rows), 'programme', options);
    expect(table).toMatchObject({ fit: null, observations: 197 });
    expect(largestGap(inOneOrder(table), inOneOrder(wanted.survey))).toBeLessThan(1e-7);
  },
);

test('Firth’s fit and its tests are what a general optimiser finds', async () => {
  const rows = students.filter(([income, , , programme]) => income !== 'high' || programme !== 'vocational');
  const table = await tableOf(csvOf(header, rows), 'programme', { orders });
  expect(table.method).toBe('firth');
  expect(largestGap(inOneOrder(table), inOneOrder(wanted.firth))).toBeLessThan(1e-5);
});

test('separation by a combination is found exactly where a linear programme finds it', async () => {
  for (const line of readFileSync('test/fixtures/inference/separation.txt', 'utf8').trim().split('\n')) {
    const [verdict, ...rows] = line.split(' ');
    const names = [...'abcd'].slice(0, rows[0].length - 1);
    const kinds = Object.fromEntries(names.map((name) => [name, 'number']));
    const table = await tableOf(
      csvOf(
        `${names},y`,
        rows.map((row) => [...row]),
      ),
      'y',
      { kinds },
    );
    expect(table.method, line).toBe(verdict === 'separated' ? 'firth' : 'maximum-likelihood');
    if (verdict === 'separated') expect(table.notes[1].message, line).toMatch(/^Together, “/);
    expect(
      table.tests.map(({ kind }) => kind),
      line,
    ).not.toContain('wald');
  }
});
