import { expect, test } from 'vitest';
import { listed, percent, quoted } from '@shared/words/format';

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
