import fc from 'fast-check';
import { expect, test } from 'vitest';
import { summariseNumber } from '@shared/terms/summary';

test.each([
  { minLength: 1, maxLength: 40, range: 50 },
  { minLength: 400, maxLength: 500, range: 3 },
  { minLength: 400, maxLength: 500, range: 5000 },
])(
  'the median of $minLength or more cells within ±$range, under counts, is that of the rows written out',
  ({ range, ...lengths }) => {
    const cell = fc.tuple(fc.integer({ min: -range, max: range }), fc.integer({ min: 1, max: 20 }));
    fc.assert(
      fc.property(fc.array(cell, lengths), (cells) => {
        const { median } = summariseNumber(
          { kind: 'number', name: 'x', values: Float64Array.from(cells, ([value]) => value) },
          Int32Array.from(cells.keys()),
          Float64Array.from(cells, ([, count]) => count),
          { values: new Float64Array(cells.length), weights: new Float64Array(cells.length) },
        );
        const all = cells.flatMap(([value, count]) => Array(count).fill(value)).sort((a, b) => a - b);
        expect(median).toBe((all[(all.length - 1) >> 1] + all[all.length >> 1]) / 2);
      }),
      { seed: 1 },
    );
  },
);
