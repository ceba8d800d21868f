import { expect, it } from 'vitest';
import { sheetOf, times, typed, typedCells } from './read';

const weights = times(30, (at) => 50 + 1.5 * at);
const inKilos = weights.map((weight) => `${weight} kg`);

it.each<[string, (weight: number, at: number) => string]>([
  ['with a space', (weight) => `${weight} kg`],
  ['in any spelling', (weight, at) => weight + ['kg', ' KG', ' kilos', ' Kg. '][at % 4]],
  ['with decimal commas', (weight) => `${String(weight).replace('.', ',')} kg`],
])('reads a unit %s as the bare numbers', async (_, write) => {
  const column = await typedCells(weights.map(write));
  expect([column.kind, column.values, column.notes]).toEqual(['number', weights.map(String), []]);
});

it('converts cells in another unit of the same kind, and says so', async () => {
  const { values, notes } = await typedCells([...inKilos, '900 g']);
  expect(values.at(-1)).toBe('0.9');
  expect(notes.map(({ code }) => code)).toEqual(['units-converted']);
});

it('takes a cell in a unit that does not convert for blank, and names it', async () => {
  const { values, notes } = await typedCells([...inKilos, '900 ml', 'NA']);
  expect(values.slice(-2)).toEqual(['', '']);
  expect(notes.map(({ message }) => message)).toEqual([
    'Row 32 of “x” says “900 ml”, which is not a number in kg. It counts as blank.',
  ]);
});

it.each([
  ['units of two kinds', times(30, (at) => `${at + 1} ${at % 2 ? 'kg' : 'cm'}`)],
  ['a unit beside bare numbers', times(30, (at) => (at % 2 ? `1.${at + 50} m` : `${150 + at}`))],
  ['a short scale', times(30, (at) => ['1 year', '2 years', '5 years'][at % 3])],
  ['seats', times(30, (at) => `${at + 1}A`)],
])('does not take %s for numbers', async (_, cells) => {
  expect((await typedCells(cells)).kind).not.toBe('number');
});

it("reads a later file in the first one's unit only", async () => {
  const sheets = await Promise.all([inKilos, ['70,5 kg'], ['150 lb'], ['71']].map((cells) => sheetOf(cells)));
  expect(typed('x', sheets).values.slice(30)).toEqual(['70.5', '', '71']);
});

it('takes a correction with or without the unit', async () => {
  const corrections = new Map(['12 kg', '13', '14 lb'].entries());
  expect(typed('x', [await sheetOf(inKilos)], {}, corrections).values.slice(0, 3)).toEqual(['12', '13', '']);
});
