import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fuzzing } from './fuzzing';
import { lines, read, readFixture, rowsOf, times } from './read';

const kinds = ['rent', 'power', 'office'];
const amounts = times(30, (at) => 100 + ((at * 7919) % 500));
const sumOf = (values: number[]) => values.reduce((a, b) => a + b);
const total = sumOf(amounts);
const costs = amounts.map((amount, at) => `2025-03-${10 + (at % 19)},${kinds[at % 3]},${amount},${at % 7}.5`);
const hours = sumOf(times(30, (at) => (at % 7) + 0.5));
const header = 'day,kind,amount,hours';
const named = amounts.map((amount, at) => `Firm ${at},${amount}`);
const subtotal = (from: number, to: number) => `Stand,,${sumOf(amounts.slice(from, to))},`;

it.each([
  ['total-unlisted-word.csv', 120],
  ['lines-under-total.csv', 40],
])('the made-up %s has %i rows', async (name, rows) => {
  expect((await readFixture(name)).rowNumbers).toHaveLength(rows);
});

it.each<[string, string, string[], string[]]>([
  ['under any word', header, costs, [...costs, `Yhteensä,,${total},${hours}`]],
  ['named among the categories', header, costs, [...costs, `,Everything,${total},${hours}`]],
  ['with a mean beside it', header, costs, [...costs, `Celkem,,${total},3.3`]],
  ['that fills every column', 'firm,amount', named, [...named, `Összesen,${total}`]],
  [
    'with lines under it',
    'firm,amount',
    named,
    [...named, `Net,${total}`, 'VAT,20', '', 'Due,99', 'Thank you'],
  ],
  [
    'of each of two short groups',
    'firm,amount',
    named.slice(0, 12),
    [
      ...named.slice(0, 9),
      `A total,${sumOf(amounts.slice(0, 9))}`,
      ...named.slice(9, 12),
      `B total,${sumOf(amounts.slice(9, 12))}`,
    ],
  ],
  ['above the rows', header, costs, [`All,,${total},${hours}`, ...costs]],
  [
    'of each group, and of all',
    header,
    costs,
    [...costs.slice(0, 9), subtotal(0, 9), ...costs.slice(9), subtotal(9, 30), subtotal(0, 30), 'Tax,,7,'],
  ],
])('sets aside a total %s', async (_, names, rows, file) => {
  expect(rowsOf(await read(lines(names, file))).map(String)).toEqual(rows);
});

it('keeps rows that were typed under a total', async () => {
  const sheet = await read(lines(header, costs, `Total,,${total},${hours}`, costs.slice(0, 2)));
  expect(rowsOf(sheet).map(String)).toEqual([...costs, ...costs.slice(0, 2)]);
});

it('takes no small number that happens to be the sum of the others for a total', async () => {
  const changes = [2, 3, -1, 2, -3, -2, 1, 2, -1, -1, 2];
  const sheet = await read(
    lines(
      'name,change',
      changes.map((change, at) => `N${at},${change}`),
    ),
  );
  expect(sheet.reading.setAside).toEqual([]);
});

it('takes no row of an ordinary sheet for a total', () => {
  const row = fc.tuple(fc.integer({ min: -3, max: 9 }), fc.nat(4), fc.constantFrom('a', 'b', 'a', 'b', ''));
  return fc.assert(
    fc.asyncProperty(fc.array(row, { minLength: 15, maxLength: 40 }), async (rows) => {
      const sheet = await read(
        lines(
          'name,x,y,label',
          rows.map((cells, at) => `N${at},${cells}`),
        ),
      );
      expect(sheet.reading.setAside).toEqual([]);
    }),
    fuzzing(300),
  );
});
