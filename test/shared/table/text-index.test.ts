import { expect, test } from 'vitest';
import { TextIndex } from '@shared/table/text-index';

test('finds added texts, also where an altered project repeats one', () => {
  const index = new TextIndex();
  for (const text of ['a', 'b', 'a', 'c']) index.add(text);
  expect(['c', 'a', 'b', 'd', 'd'].map((text) => index.codeOf(text))).toEqual([3, 0, 1, 4, 4]);
});
