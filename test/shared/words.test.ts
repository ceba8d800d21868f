import { expect, onTestFinished, test } from 'vitest';
import { chance, fixed, listed, percent, quoted } from '@shared/words/format';
import { adoptLocale } from '@shared/words/locale';

test.each([
  [0, '0%'],
  [1, '100%'],
  [0.844, '84%'],
  [0.997, '99.7%'],
  [0.0002, '0.02%'],
  [1e-9, '<0.01%'],
  [1 - 1e-9, '>99.99%'],
])('a share of %d reads %s', (share, words) => {
  expect(percent(share).replace(',', '.').replace(/\s/, '')).toBe(words);
});

test('names are kept to one short line', () => {
  expect(listed(['a\nb', '😀'.repeat(70), 'c'].map(quoted), 2)).toBe(
    `“a b”, “${'😀'.repeat(57)}…” and 1 more`,
  );
});

test('a probability never reads as certain', () => {
  expect([0, 0.5, 1].map(chance)).toEqual(['<0.01%', '50%', '>99.99%']);
});

test('figures follow the adopted locale, and the default where its tag is none', () => {
  onTestFinished(() => adoptLocale('en-US'));
  adoptLocale(undefined);
  const usual = fixed(1234.5, 1);
  adoptLocale('de-DE');
  expect(fixed(1234.5, 1)).toBe('1.234,5');
  adoptLocale('no such locale');
  expect(fixed(1234.5, 1)).toBe(usual);
});

test.each([
  ['en-US@rg=dezzzz', '1.234,5'],
  ['en_US@calendar=gregorian;rg=brzzzz', '1.234,5'],
  ['en-US-u-rg-dezzzz', '1.234,5'],
  ['de-DE@rg=uszzzz', '1,234.5'],
  ['en-US@rg=egzzzz', '1,234.5'],
  ['de_DE@euro', '1.234,5'],
])('the system’s locale %s writes %s', (systemLocale, written) => {
  onTestFinished(() => adoptLocale('en-US'));
  adoptLocale(systemLocale);
  expect(fixed(1234.5, 1)).toBe(written);
});
