import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dateOrders, dateReader, parseDate } from '@shared/table/dates';
import { decimalMarks, parseNumber } from '@shared/table/numbers';

test('an amount reads as it does after a space, which the short cut leaves to the patterns', () => {
  const amount = fc.stringMatching(/^-?[$€]?\d{0,4}([.,]\d{2,3}){0,4}([.,]\d{0,6})?$/);
  fc.assert(
    fc.property(amount, fc.constantFrom(...decimalMarks), (text, mark) => {
      expect(parseNumber(text, mark)).toBe(parseNumber(` ${text}`, mark));
    }),
    { seed: 1, numRuns: 5000 },
  );
});

test('a column of times reads as each does alone', () => {
  const days = [
    '2025-03-04',
    '2025-02-30',
    '03/04/25',
    '13.4.2025,',
    '3 March 2025 at',
    '3 AUGUS',
    'x',
    '',
    '9:30',
  ];
  const cell = fc
    .tuple(
      fc.constantFrom(...days),
      fc.stringMatching(/^[ T][0-2]?\d:[0-6]\d(:[0-6]\d)?(Z| pm|\+01:00|\.5)?$/),
    )
    .map((parts) => parts.join(''));
  for (const order of dateOrders) {
    const read = dateReader(order, 2010);
    fc.assert(
      fc.property(cell, (text) => void expect(read(text)).toBe(parseDate(text, order, 2010))),
      { seed: 1, numRuns: 5000 },
    );
  }
});
