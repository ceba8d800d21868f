import { expect, test } from 'vitest';
import { openCsv } from './engine-under-test';

test('an outcome is offered from either end of a wide sheet, also as 0 and 1', async () => {
  const between = Array.from({ length: 20 }, (_, at) => `q${at}`);
  const lines = Array.from({ length: 60 }, (_, row) =>
    [
      row % 2 ? 'yes' : 'no',
      ...between.map((_, at) => ['red', 'green', 'blue'][(row + at) % 3]),
      20 + (row % 37),
      row % 2,
    ].join(),
  );
  const app = await openCsv([['churn', ...between, 'age', 'exited'].join(), ...lines].join('\n'));
  expect(await app.ask('compare.likelyTargets')).toEqual([
    'churn',
    ...between.slice(0, 3),
    ...between.slice(-7),
    'exited',
  ]);
});
