import { expect, test } from 'vitest';
import { TextIndex } from '@shared/table/text-index';

test('finds added texts, also where an altered project repeats one', () => {
  const index = new TextIndex();
  for (const text of ['a', 'b', 'a', 'c']) index.add(text);
  expect(['c', 'a', 'b', 'd', 'd'].map((text) => index.codeOf(text))).toEqual([3, 0, 1, 4, 4]);
});

test('many texts at once get the codes of their first places', () => {
  const texts = Array.from({ length: 3000 }, (_, at) => `t${(at * at) % 1201}`);
  const distinct = [...new Set(['first', ...texts])];
  const index = new TextIndex();
  index.add('first');
  expect([...index.codesOf(texts)]).toEqual(texts.map((text) => distinct.indexOf(text)));
  expect(distinct.map((text) => index.codeOf(text))).toEqual([...distinct.keys()]);
});
