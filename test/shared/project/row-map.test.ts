import fc from 'fast-check';
import { expect, test } from 'vitest';
import { putEntries } from '@shared/project/change';
import { afterTransfer, RowMap } from '@shared/project/row-map';

test('it holds what a Map holds after the same edits, in the same order, on any thread', () => {
  const edit = fc.array(fc.tuple(fc.nat(12), fc.constantFrom('a', 'b', '', null)));
  fc.assert(
    fc.property(edit, fc.array(edit, { minLength: 1 }), (first, edits) => {
      const expected = putEntries(new Map(), first);
      let held: ReadonlyMap<number, unknown> = new Map(expected);
      for (const entries of edits) {
        const [before, listed] = [held, [...held]];
        held = afterTransfer(structuredClone(RowMap.changed(held, entries)));
        putEntries(expected, entries);
        expect([[...held], held.size, [...before]]).toEqual([[...expected], expected.size, listed]);
        for (let row = -1; row < 15; row++)
          expect([held.has(row), held.get(row)]).toEqual([expected.has(row), expected.get(row)]);
      }
    }),
    { seed: 1 },
  );
});
