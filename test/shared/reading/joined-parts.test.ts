import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fuzzing } from './fuzzing';
import { lines, namesOf, read, readFixture, rowsOf, times } from './read';

const names = ['name', 'age', 'score', 'role'];
const crew = times(40, (at) => [`P${at}`, `${20 + at}`, `${at * 37}.5`, ['pilot', 'cook', 'medic'][at % 3]]);

it('reads each part of the made-up joined file by its own header', async () => {
  const rows = rowsOf(await readFixture('joined-reordered.csv'));
  expect(rows).toHaveLength(100);
  expect(rows.at(-1)).toEqual(['34', '459', 'a']);
});

it('reads parts in any order of columns, with or without a blank row', () => {
  const order = fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 });
  const cut = fc.integer({ min: 9, max: 28 });
  return fc.assert(
    fc.asyncProperty(order, order, cut, fc.boolean(), async (second, third, at, hasGap) => {
      const part = (rows: string[][], columns: number[]) => [
        ...(hasGap ? [''] : []),
        ...[names, ...rows].map((row) => columns.map((column) => row[column]).join()),
      ];
      const first = part(crew.slice(0, at), [0, 1, 2, 3]);
      const sheet = await read(lines(first, part(crew.slice(at, 34), second), part(crew.slice(34), third)));
      expect([namesOf(sheet), ...rowsOf(sheet)]).toEqual([names, ...crew]);
    }),
    fuzzing(60),
  );
});

it('gives a later part its own new column, and blanks for one that it lacks', async () => {
  const sheet = await read(lines(names.join(), crew.map(String), 'Role,ship,Name,Age', 'cook,Ark,Q1,50'));
  expect([namesOf(sheet), rowsOf(sheet)[0], rowsOf(sheet)[40]]).toEqual([
    [...names, 'ship'],
    [...crew[0], ''],
    ['Q1', '50', '', 'cook', 'Ark'],
  ]);
});

it('sets aside all rows of a repeated header', async () => {
  const head = [names.join(), 'Name,Age,What did you score?,Role'];
  const sheet = await read(lines(head, crew.slice(0, 20).map(String), head, crew.slice(20).map(String)));
  expect([namesOf(sheet), ...rowsOf(sheet)]).toEqual([names, ...crew]);
});

it('keeps rows whose ticks spell the header', async () => {
  const rows = times(
    30,
    (at) => `${at},${at % 5 ? '' : 'Tea'},${at % 4 ? '' : 'Milk'},${at % 2 ? '' : 'Ice'}`,
  );
  expect(rowsOf(await read(lines('id,Tea,Milk,Ice', rows))).map(String)).toEqual(rows);
});
