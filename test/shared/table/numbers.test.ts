import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { numberUnder, parseNumber } from '@shared/table/numbers';
import { decimalText, formOf, forms } from '@shared/table/plain-decimal';
import { NOT_PLAIN, scanDecimal } from '@shared/table/scan-decimal';
import { fuzzing } from '../reading/fuzzing';

describe('parseNumber', () => {
  it.each([
    ['1,234.5', '.', 1234.5],
    ['1.234,5', ',', 1234.5],
    ['1\u202f234\u202f567,5', ',', 1234567.5],
    ['1’234.50', '.', 1234.5],
    ['12,34,567', '.', 1234567],
    ['($1,200.50)', '.', -1200.5],
    ['$ (12)', '.', -12],
    ['-$5', '.', -5],
    ['$-5', '.', -5],
    ['R$ 1.200,00', ',', 1200],
    ['12,50 €', ',', 12.5],
    ['12,- €', ',', 12],
    ['CHF 12.50', '.', 12.5],
    ['−3.5', '.', -3.5],
    ['1.234,50-', ',', -1234.5],
    ['53.8%', '.', 0.538],
    ['(2,5 %)', ',', -0.025],
    ['1.5E-3', '.', 0.0015],
    ['+.5', '.', 0.5],
    ['１２．５', '.', 12.5],
    ["'-5", '.', -5],
  ] as const)('reads %s', (text, mark, value) => expect(parseNumber(text, mark)).toBe(value));

  it.each([
    '',
    '.',
    '-',
    '1,23',
    '1,2345',
    '0,123',
    '1.2.3',
    '1 2',
    '10²',
    '0x10',
    '1e999',
    'Infinity',
    '--5',
    '3-4',
    '12 kg',
    'e5',
    '(-5)',
    '1,234 567',
  ])('refuses %j', (text) => expect(parseNumber(text, '.')).toBeNaN());

  it.each([
    ['en-US', '.'],
    ['en-IN', '.'],
    ['de-CH', '.'],
    ['de-DE', ','],
    ['fr-FR', ','],
    ['sv-SE', ','],
    ['pt-BR', ','],
    ['nl-NL', ','],
  ] as const)('reads back what Intl writes in %s', (locale, mark) => {
    const styles = [
      {},
      { style: 'currency', currency: 'EUR' },
      { style: 'currency', currency: 'USD', currencySign: 'accounting' },
    ] as const;
    const formats = styles.map((style) => new Intl.NumberFormat(locale, style));
    fc.assert(
      fc.property(fc.integer(), fc.constantFrom(...formats), (cents, format) => {
        expect(parseNumber(format.format(cents / 100), mark)).toBe(cents / 100);
      }),
      fuzzing(200),
    );
  });

  it('gives a finite number or NaN for any text', () => {
    const text = fc.string({ unit: fc.constantFrom(..."0123456789.,-+()%$€ 'eE−\u00a0x"), maxLength: 14 });
    fc.assert(
      fc.property(
        text,
        (cell) =>
          Math.abs(parseNumber(cell, '.')) !== Infinity && Math.abs(parseNumber(cell, ',')) !== Infinity,
      ),
      fuzzing(5000),
    );
  });
});

describe('plain decimals', () => {
  const digits = (maxLength: number) =>
    fc.string({ unit: fc.constantFrom(...'0123456789'), maxLength, size: 'max' });
  const decimals = fc.oneof(
    fc
      .tuple(fc.constantFrom('', '-', ' ', ' -'), digits(17), fc.constantFrom('', '.', ','), digits(20))
      .map((parts) => parts.join('')),
    fc.double({ min: -1e6, max: 1e6, noNaN: true }).map((value) => value.toPrecision(17)),
    fc.tuple(fc.integer(), fc.integer({ min: 1 })).map(([a, b]) => String(a / b)),
  );

  it('give back their exact text, and the value that parseNumber gives', () => {
    const value = new Float64Array(1);
    fc.assert(
      fc.property(decimals, (text) => {
        const spelling = scanDecimal(text, value, 0);
        if (spelling === NOT_PLAIN) return;
        expect(decimalText(value[0], spelling)).toBe(text);
        for (const mark of ['.', ','] as const)
          expect(numberUnder(mark, value[0], formOf(spelling))).toBe(parseNumber(text, mark));
      }),
      fuzzing(10_000),
    );
  });

  it.each(['0', '-0.0', '12.50', '0,3', '610.2909999999998', '0.0069786592769418825'])('include %s', (text) =>
    expect(scanDecimal(text, new Float64Array(1), 0)).not.toBe(NOT_PLAIN),
  );
});

it('reads 1.001 as a whole number where the point groups thousands', () => {
  expect(numberUnder(',', 1.001, forms.unclearPoint)).toBe(1001);
});
