/** What a person types for a column: numbers, codes for blank, cut points and new names. */
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { valueText } from '@shared/table/summary';
import { readTypedNumber, writeNumber } from '@shared/table/typed-numbers';
import { projectOf } from './incoming/project-under-test';

async function columnOf(cells: unknown[], separator = ';') {
  const rows = cells.map((cell, at) => `"${cell}"${separator}${'ab'[at % 2]}`);
  const app = await projectOf([`x${separator}y`, ...rows].join('\n'));
  const values = () => cells.map((_, row) => valueText(app.session.table.column('x'), row));
  return { ...app, values, levels: () => app.session.table.categories('x').levels };
}

describe('a typed number', () => {
  const german = ['10.000', '2.500,50', '950', '12'];
  const percents = ['14,4%', '9,1%', '50%', '3%'];

  test.each([
    [german, '10.000', 10_000],
    [german, '2500,50', 2500.5],
    [german, '2.5', 2.5],
    [['1,200.50', '3.25', '7', '8'], '10,000', 10_000],
    [['1,200.50', '3.25', '7', '8'], '2500,50', 2500.5],
    [percents, '12', 0.12],
    [percents, '0,5', 0.005],
    [percents, '12,5 %', 0.125],
    [['84', '60', '71', '8'], '85%', 85],
    [['0.84', '0.6', '0.71', '0.08'], '85%', 0.85],
    [['0:34:26', '0:01:05', '0:15:17', '1:02:50'], '0:10:30', 10.5],
  ])('among %j, %s is %d in a field and in a cell', async (cells, text, value) => {
    const app = await columnOf(cells);
    const [{ style }] = await app.ask('data.profiles', { columns: ['x'] });
    expect(readTypedNumber(text, style)).toBe(value);
    await app.ask('data.correct', { column: 'x', row: 1, text });
    expect(app.values()[1]).toBe(String(value));
  });

  test('is read back as it is written', () => {
    const styles = fc.record({ decimalMark: fc.constantFrom('.', ','), bareIsPercent: fc.boolean() });
    const numbers = fc
      .tuple(fc.integer(), fc.nat(8))
      .map(([digits, places]) => Number(`${digits}e-${places}`));
    fc.assert(
      fc.property(
        numbers,
        styles,
        (value, style: any) => readTypedNumber(writeNumber(value, style), style) === value,
      ),
      { seed: 1 },
    );
  });
});

test.each([
  [['999', '998', '997', '1000'], '999,998', ['', '', '997', '1000'], []],
  [['999', '998', '997', '1000'], '999 998; 5', ['', '', '997', '1000'], ['5']],
  [['-99,9', '9', '1,5', '-99'], '-99,9', ['', '9', '1.5', '-99'], []],
  [['999%', '9%', '15%', '20%'], '999', ['', '0.09', '0.15', '0.2'], []],
  [['No, never', 'No', 'never', 'unknown'], 'No, never', ['', 'No', 'never', 'unknown'], []],
  [['refused', 'No', 'never', 'unknown'], 'refused,unknown', ['', 'No', 'never', ''], []],
])('among %j, Also blank takes %s', async (cells, typed, values, unused) => {
  const app = await columnOf(cells);
  expect(await app.ask('data.setBlankCodes', { column: 'x', typed })).toEqual(unused);
  expect(app.values()).toEqual(values);
});

describe('bands', () => {
  async function named() {
    const app = await columnOf([5, 15, 25, 35, 45]);
    await app.ask('data.cutIntoBands', { column: 'x', cuts: [10, 20, 30] });
    await app.ask('data.renameCategories', { column: 'x', from: ['under 10'], to: 'low' });
    await app.ask('data.renameCategories', { column: 'x', from: ['30 or more'], to: 'high' });
    return app;
  }

  test('keep their names, order and corrected cells when a cut point moves', async () => {
    const app = await named();
    await app.ask('data.moveCategory', { column: 'x', name: 'high', by: -3 });
    await app.ask('data.correct', { column: 'x', row: 0, text: '20 to under 30' });
    await app.ask('data.cutIntoBands', { column: 'x', cuts: [10, 20, 40] });
    expect(app.levels()).toEqual(['high', 'low', '10 to under 20', '20 to under 40']);
    expect(app.values()).toEqual([
      '20 to under 40',
      '10 to under 20',
      '20 to under 40',
      '20 to under 40',
      'high',
    ]);
  });

  test('keep the names of those that a new cut point leaves whole', async () => {
    const app = await named();
    await app.ask('data.cutIntoBands', { column: 'x', cuts: [10, 20, 30, 40] });
    expect(app.levels()).toEqual(['low', '10 to under 20', '20 to under 30', '30 to under 40', '40 or more']);
  });

  test('of percents are named in percents', async () => {
    const app = await columnOf(['5%', '15%', '25%']);
    await app.ask('data.cutIntoBands', { column: 'x', cuts: [0.12] });
    await app.ask('data.cutIntoBands', { column: 'x', cuts: [0.2] });
    expect(app.values()).toEqual(['under 20%', 'under 20%', '20% or more']);
  });
});

test('words that were renamed to numbers are those numbers, in later files too', async () => {
  const app = await projectOf(readFileSync('test/fixtures/cells/likert-words.csv', 'utf8'));
  await app.ask('data.renameCategories', { column: 'q1', from: ['Strongly agree'], to: '5' });
  await app.ask('data.renameCategories', { column: 'q1', from: ['Strongly disagree'], to: '1' });
  await app.ask('data.renameCategories', { column: 'q1', from: ['3'], to: '' });
  await app.ask('data.changeRule', { column: 'q1', rule: { kind: 'number' } });
  await app.add('q1,ill\nstrongly agree,1\n2,0\n', { present: 'add' });
  const { values } = app.session.table.column('q1') as any;
  const rowsOf = (value: number) => values.filter((held) => Object.is(held, value)).length;
  expect([1, 2, 4, 5, NaN].map(rowsOf)).toEqual([30, 51, 50, 31, 50]);
  expect(app.session.table.notes('q1')).toEqual([]);
});
