import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pack, unpack } from '@shared/project/format/pack';

const joined = (pieces: Iterable<Uint8Array>) => new Uint8Array(Buffer.concat([...pieces]));

test('plain data with typed arrays comes back the same', () => {
  const text = fc.string({ unit: 'binary' });
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { depthSize: 'small' },
      text,
      fc.double().map((number) => number + 0),
      fc.constantFrom(null, true, NaN, Infinity, -Infinity),
      fc.float64Array(),
      fc.uint8Array().map((bytes) => bytes.subarray(1)),
      fc.int32Array(),
      fc.array(text, { minLength: 300, maxLength: 310 }),
      fc.array(tie('value'), { maxLength: 4 }),
      fc.record({ b: tie('value'), a: tie('value') }),
    ),
  }));
  fc.assert(
    fc.property(value, (data) => {
      expect(unpack(joined(pack(data)))).toEqual(data);
    }),
    { seed: 3 },
  );
});

test('a list of texts longer than one section keeps its order', () => {
  const texts = Array.from({ length: 300 }, (_, at) => String(at).padEnd(40_000, 'x'));
  expect(unpack(joined(pack(texts)))).toEqual(texts);
});

test('a placeholder cannot reach past the end', () => {
  expect(() => unpack(joined(pack({ $: 'Float64Array', bytes: 8 })))).toThrow(RangeError);
});
