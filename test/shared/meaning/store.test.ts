import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isRead, keyOf, Unread, vectorsOf } from '@shared/meaning/meanings';
import { MeaningStore } from '@shared/meaning/store';

const encoder = { id: 'made-up', name: 'made-up' };
const vectorFor = (at: number) => [1 + (at % 100), Math.floor(at / 100), 0, 1];

test('every text finds its own vector, as the store grows and after a save', () => {
  fc.assert(
    fc.property(fc.uniqueArray(fc.string({ unit: 'binary', minLength: 1 }), { maxLength: 30 }), (odd) => {
      const texts = [...new Set([...odd, ...Array.from({ length: 1500 }, (_, at) => `text ${at}`)])];
      const store = new MeaningStore(encoder);
      texts.forEach((text, at) =>
        store.add([text, texts[0]], Int8Array.from([...vectorFor(at), 9, 9, 9, 9])),
      );
      const { values } = vectorsOf(new MeaningStore(encoder, store.stored([texts])).meanings, texts);
      const whole = texts.map((_, at) =>
        [0, 1, 2, 3].map((part) => Math.round(values[4 * at + part] / values[4 * at + 3])),
      );
      expect(whole).toEqual(texts.map((_, at) => vectorFor(at)));
    }),
    { seed: 1, numRuns: 5 },
  );
});

test('a job’s view does not change while more is read', () => {
  const store = new MeaningStore(encoder);
  store.add(['first'], Int8Array.of(1, 2, 3, 4));
  const view = structuredClone(store.meanings);
  store.add(['second'], Int8Array.of(4, 3, 2, 1));
  expect([isRead(view, 'first'), isRead(view, 'second')]).toEqual([true, false]);
  expect(() => vectorsOf(view, ['first', '', 'second'])).toThrow(new Unread(encoder, ['second']));
});

test('texts that differ little have different keys', () => {
  const keys = Array.from({ length: 200_000 }, (_, at) => keyOf(`order ${at}`).join());
  expect(new Set(keys).size).toBe(keys.length);
});
