import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeRecords, encodeRecord } from '@engine/files/record';
import { setCells } from '@shared/project/change';
import { pack, unpack } from '@shared/project/format/pack';
import { fuzzing } from '../../shared/reading/fuzzing';

const labels = fc.array(fc.string({ unit: 'binary' }), { minLength: 1, maxLength: 6 });

/** One record for each label, and where each ends. */
async function journalOf(texts: string[]) {
  const changes = texts.map((text, row) => setCells('corrections', 'role', [[row, text]]));
  const records = await Promise.all(
    changes.map(async (change) => Buffer.concat(await encodeRecord([change]))),
  );
  let end = 0;
  return {
    changes,
    bytes: new Uint8Array(Buffer.concat(records)),
    ends: records.map(({ length }) => (end += length)),
  };
}

test('a torn tail, cut or filled with anything, loses no record before it and is no damage', () =>
  fc.assert(
    fc.asyncProperty(labels, fc.nat(), fc.uint8Array(), async (texts, place, litter) => {
      const { changes, bytes, ends } = await journalOf(texts);
      const cut = place % (bytes.length + 1);
      const torn = new Uint8Array(Buffer.concat([bytes.subarray(0, cut), litter]));
      const whole = ends.filter((end) => Buffer.from(bytes.subarray(0, end)).equals(torn.subarray(0, end)));
      expect(decodeRecords(torn)).toEqual({ changes: changes.slice(0, whole.length), damaged: false });
    }),
    fuzzing(300),
  ));

test('a changed byte keeps the records before it, gives none after it, and counts as damage unless it is in the last', () =>
  fc.assert(
    fc.asyncProperty(labels, fc.nat(), fc.integer({ min: 1, max: 255 }), async (texts, place, flip) => {
      const { changes, bytes, ends } = await journalOf(texts);
      const at = place % bytes.length;
      bytes[at] ^= flip;
      const sound = ends.findIndex((end) => at < end);
      expect(decodeRecords(bytes)).toEqual({
        changes: changes.slice(0, sound),
        damaged: sound < ends.length - 1,
      });
    }),
    fuzzing(300),
  ));

test('no placeholder yields more than the bytes behind it', () => {
  const size = fc.oneof(fc.nat(40), fc.constantFrom(-8, 0.5, 2 ** 32, 2 ** 53 - 1));
  const placeholder = fc.record({
    $: fc.constantFrom('strings', 'number', 'Float64Array', 'Uint16Array', 'Uint8Array', 'constructor'),
    bytes: size,
    sections: size,
    value: fc.constantFrom('NaN', '1'),
  });
  fc.assert(
    fc.property(
      fc.array(placeholder, { maxLength: 3 }),
      fc.uint8Array({ maxLength: 64, size: 'max' }),
      (data, rest) => {
        const bytes = new Uint8Array(Buffer.concat([...pack(data), rest]));
        let values: any[] = [];
        try {
          values = unpack(bytes) as any[];
        } catch (error) {
          expect(error).toBeInstanceOf(Error);
        }
        const taken = values.reduce((sum, value) => sum + (value.byteLength ?? value.length ?? 0), 0);
        expect(taken).toBeLessThanOrEqual(rest.length);
      },
    ),
    fuzzing(500),
  );
});
