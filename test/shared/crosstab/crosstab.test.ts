import { expect, test } from 'vitest';
import { crossTabulate } from '@shared/crosstab/crosstab';

const size = { levels: ['small', 'large'], codes: Int32Array.of(0, 1, 1, -1, 0, 1) };
const answer = { levels: ['no', 'yes'], codes: Int32Array.of(0, 1, 1, 0, -1, 0) };

test('the chosen rows are counted, with blanks last', () => {
  expect(crossTabulate(size, answer, Int32Array.of(0, 1, 2, 3, 4))).toEqual({
    counts: [
      [1, 0, 1],
      [0, 2, 0],
      [1, 0, 0],
    ],
    lineTotals: [2, 2, 1],
    columnTotals: [2, 2, 1],
  });
});

test('a weight of 2 is a repeated row', () => {
  expect(crossTabulate(size, answer, Int32Array.of(5, 1), [2, 1])).toEqual(
    crossTabulate(size, answer, Int32Array.of(5, 5, 1)),
  );
});
