import { expect, it } from 'vitest';
import { lines, namesOf, read, readFixture, rowsOf, times } from './read';

it('gives each question of the made-up survey one column, and can take that back', async () => {
  const sheet = await readFixture('answers-across-columns.csv');
  expect([namesOf(sheet), rowsOf(sheet)[1]]).toEqual([
    [
      'RespondentID',
      'How do you get to work?',
      'Which do you own? Select all that apply.',
      'What is your ZIP code?',
    ],
    ['4100200927', 'Walk', 'Bicycle; Car', '60601'],
  ]);
  const { fixes } = sheet.notes.find(({ code }) => code === 'answers-gathered')!;
  expect((await readFixture('answers-across-columns.csv', fixes![0].options)).columns).toHaveLength(8);
});

it.each([
  ['their own words', 'Red', 'Blue'],
  ['codes', '1', '2'],
  ['crosses', 'x', 'x'],
])('gathers answers ticked with %s, and leaves written ones apart', async (_, red, blue) => {
  const rows = times(
    12,
    (at) => `${100 + at},${at % 2 ? red : ''},${at % 3 ? blue : ''},${at % 5 ? '' : `tint ${at}`}`,
  );
  const sheet = await read(lines('id,Which colours?,,', ',Red,Blue,Other', rows));
  expect([namesOf(sheet), ...rowsOf(sheet).slice(0, 3)]).toEqual([
    ['id', 'Which colours?', 'Which colours? Other'],
    ['100', '', 'tint 0'],
    ['101', 'Red; Blue', ''],
    ['102', 'Blue', ''],
  ]);
});

it('names rated items after their question', async () => {
  const rows = times(
    12,
    (at) => `${100 + at},${1 + (at % 5)},${1 + (at % 4)},${1 + (at % 3)},${1 + (at % 2)}`,
  );
  const sheet = await read(lines('id,Rate the food,,Rate the room,', ',Price,Quality,Price,Quality', rows));
  expect([namesOf(sheet), rowsOf(sheet).map(String)]).toEqual([
    ['id', 'Rate the food Price', 'Rate the food Quality', 'Rate the room Price', 'Rate the room Quality'],
    rows,
  ]);
});
