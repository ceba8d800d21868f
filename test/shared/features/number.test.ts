import fc from 'fast-check';
import { expect, test } from 'vitest';
import { learnNumber } from '@shared/features/number';

test('the median under counts is that of the rows written out', () => {
  const cell = fc.tuple(fc.integer({ min: -50, max: 50 }), fc.integer({ min: 1, max: 20 }));
  fc.assert(
    fc.property(fc.array(cell, { minLength: 1, maxLength: 40 }), (cells) => {
      const { median } = learnNumber(
        { kind: 'number', name: 'x', values: Float64Array.from(cells, ([value]) => value) },
        Int32Array.from(cells.keys()),
        Float64Array.from(cells, ([, count]) => count),
        new Float64Array(2 * cells.length),
      );
      const all = cells.flatMap(([value, count]) => Array(count).fill(value)).sort((a, b) => a - b);
      expect(median).toBe((all[(all.length - 1) >> 1] + all[all.length >> 1]) / 2);
    }),
    { seed: 1 },
  );
});
