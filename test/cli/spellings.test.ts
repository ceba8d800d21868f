import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pigeonholeJson, scratchFolder } from './run';

test('--date-order answers the question about day and month', async () => {
  const path = join(scratchFolder(), 'dates.csv');
  const rows = Array.from(
    { length: 12 },
    (_, at) => `${at + 1}/${2 + (at % 3)}/2025,${at % 2 ? 'yes' : 'no'}`,
  );
  writeFileSync(path, ['joined,stayed', ...rows].join('\n'));
  const asked = ({ notes }: any) => notes.filter(({ column }: any) => column === 'joined').length;

  const open = await pigeonholeJson('inspect', path);
  const answered = await pigeonholeJson('inspect', path, '--date-order', 'month-first');
  expect([open.columns[0].max, asked(open)]).toEqual(['2025-04-12', 1]);
  expect([answered.columns[0].max, asked(answered)]).toEqual(['2025-12-04', 0]);

  const fit = ['fit', path, '--target', 'stayed', '--folds', '0'];

  expect(asked(await pigeonholeJson(...fit, '--date-order', 'month-first'))).toBe(0);
});

test('columns can be named in another case, and an exact name comes first', async () => {
  const path = join(scratchFolder(), 'shouting.csv');
  const rows = Array.from(
    { length: 12 },
    (_, at) => `${at % 5},${at % 3},${at % 4},${at % 2 ? 'yes' : 'no'}`,
  );
  writeFileSync(path, ['FLIGHT HOURS,x,X,STAYED', ...rows].join('\n'));
  const features = ['--feature', 'flight_hours', '--feature', 'X'];
  const fitted = await pigeonholeJson('fit', path, '--target', 'stayed', ...features, '--folds', '0');
  expect([fitted.classes, fitted.features]).toEqual([
    ['no', 'yes'],
    ['FLIGHT HOURS', 'X'],
  ]);
});
