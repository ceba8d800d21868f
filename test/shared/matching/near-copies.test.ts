import { expect, test } from 'vitest';
import { nearCopies } from '@shared/matching/near-copies';
import { pick, seededRandom } from '@shared/random/random';
import { times } from '../../fixtures/lists';
import { coded } from '../evaluation/made-up';

const random = seededRandom(5);
const words = times(400, () =>
  times(3 + Math.floor(5 * random()), () => pick([...'abcdefghilmnoprstu'], random)).join(''),
);
const messages = times(120, () => times(8 + Math.floor(8 * random()), () => pick(words, random)).join(' '));
const keysOf = (texts: string[]) =>
  nearCopies({ columns: [coded('text', 'message', texts)], rows: Int32Array.from(texts.keys()) });

test.each<[string, (text: string, at: number) => string]>([
  ['a prefix', (text) => `Fwd: RE: ${text}`],
  [
    'a signature',
    (text) => `${text} -- Sent from my phone. This message is confidential, and meant for you alone.`,
  ],
  ['a reference', (text, at) => `[#${48_211 + 37 * at}] ${text}`],
  ['a typing error', (text) => `${text.slice(0, 20)}x${text.slice(21)}`],
  [
    'a word less',
    (text) =>
      text
        .split(' ')
        .filter((_, at) => at !== 4)
        .join(' '),
  ],
  ['its halves swapped', (text) => `${text.slice(30)} ${text.slice(0, 30)}`],
])('a message with %s is a copy of that message alone', (_, change) => {
  const keys = keysOf([...messages, ...messages.slice(0, 60).map(change)])!;
  const paired = times(60, (at) => keys[at] >= 0 && keys[at] === keys[120 + at]);
  expect(paired.filter(Boolean).length).toBeGreaterThanOrEqual(58);
  expect(new Set(keys.subarray(0, 60)).size).toBeGreaterThanOrEqual(59);
  expect([...keys.subarray(60, 120)]).toEqual(times(60, () => -1));
});

test('a signature under every message makes no copies', () => {
  const signed = messages.map(
    (text) => `${text} Kind regards, the customer service team of Example Stores Limited.`,
  );
  expect(keysOf(signed)).toBeNull();
});

test('texts that follow templates are no copies', () => {
  const shops = messages.slice(0, 12).map((text) => text.slice(0, 40));
  const payments = times(300, (at) => `${shops[Math.floor(12 * random() ** 2)]} ${1000 + 7 * at}`);
  expect(keysOf(payments)).toBeNull();
});

test('Chinese is compared by its characters', () => {
  const texts = times(50, () =>
    times(14, () => String.fromCharCode(0x4e00 + Math.floor(500 * random()))).join(''),
  );
  const keys = keysOf([...texts, `回复：${texts[7]}`])!;
  expect([...keys.keys()].filter((at) => keys[at] >= 0)).toEqual([7, 50]);
});
