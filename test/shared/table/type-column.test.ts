import { describe, expect, it } from 'vitest';
import { pickRows, sheetSchema } from '@shared/table/sheet';
import { summarise, valueText } from '@shared/table/summary';
import { typeForScoring } from '@shared/table/type-column';
import { lines, read, rowsOf, sheetOf, times, typed, typedCells } from '../reading/read';

const repeated = (counts: Record<string, number>) =>
  Object.entries(counts).flatMap(([text, count]) => times(count, () => text));

describe('numbers and dates', () => {
  it('types a clean number column without a copy', async () => {
    const sheet = await sheetOf(['1.5', '', 'NA', '2']);
    expect(typed('x', [sheet]).column).toHaveProperty('values', sheet.columns[0].cells.numbers);
    expect(summarise(typed('x', [sheet]).column)).toMatchObject({ missing: 2, min: 1.5, max: 2, mean: 1.75 });
  });

  it('names a stray word by its row in the file, until it is corrected', async () => {
    const sheet = await read(lines('Title', '', 'x,y', '1,a', '2,a', 'about 3,a', '4,a'));
    expect(typed('x', [sheet]).notes).toMatchObject([
      { row: 2, message: expect.stringContaining('Row 6 of “x” says “about 3”') },
    ]);
    expect(
      typed(
        'x',
        [sheet],
        {},
        new Map([
          [2, '3,5'],
          [0, ''],
        ]),
      ),
    ).toMatchObject({ values: ['', '2', '3.5', '4'], notes: [] });
    expect(typed('x', [sheet]).values).toEqual(['1', '2', '', '4']);
  });

  it.each([[['500%', '7', '900%']], [['$5', '€7', '$9']]])('notes the mixed units of %j', async (cells) => {
    expect((await typedCells(cells)).notes).toMatchObject([{ code: 'mixed-units' }]);
  });

  it.each([
    ['7', '0.07'],
    ['0.07', '0.07'],
  ])('reads a bare %s among percents as %s', async (bare, value) => {
    expect((await typedCells(['5%', bare, '9%'])).values).toEqual(['0.05', value, '0.09']);
  });

  it('blanks declared codes however they are spelled', async () => {
    expect(
      (await typedCells(['1', '999', '999.0', '-9', '$999'], { blankCodes: ['999', '-9'] })).values,
    ).toEqual(['1', '', '', '', '']);
  });

  it('decides the mark from the whole column, then from its neighbours', async () => {
    expect((await typedCells(['1,234', '2,5'])).values).toEqual(['1.234', '2.5']);
    expect((await typedCells(['1,234', '2.5'])).values).toEqual(['1234', '2.5']);
    expect((await typedCells(['1.234', '1.234.567'])).values).toEqual(['1234', '1234567']);
    expect(typed('a', [await read('a;b\n1.234;2,5\n2.100;3,75\n')])).toMatchObject({
      values: ['1234', '2100'],
      notes: [],
    });
  });

  it('asks where nothing tells the mark or the order, and takes the answer', async () => {
    for (const [cells, answered] of [
      [
        ['1,234', '2,500'],
        ['1.234', '2.5'],
      ],
      [
        ['01/02/2025', '03/04/2025'],
        ['2025-01-02', '2025-03-04'],
      ],
    ]) {
      const { notes, values } = await typedCells(cells);
      expect(values).not.toEqual(answered);
      expect(await typedCells(cells, notes[0].fixes![1].rule)).toMatchObject({ values: answered, notes: [] });
    }
  });

  it('finds the one date in thousands that settles the order', async () => {
    const cells = times(3000, (at) => `${1 + (at % 12)}/${at === 1501 ? 13 : 1 + (at % 7)}/${1000 + at}`);
    const { values, notes } = await typedCells(cells);
    expect([values[7], notes]).toEqual(['1007-08-01', []]);
  });

  it('lets a later sheet keep its own conventions, and fall back on the first', async () => {
    const sheets = [
      await sheetOf(['1,5']),
      await sheetOf(['2.25']),
      await sheetOf(['1.234']),
      await sheetOf(['9'], 'y'),
    ];
    expect(typed('x', sheets).values).toEqual(['1.5', '2.25', '1234', '']);
    const dates = [await sheetOf(['1/31/2025']), await sheetOf(['2/3/2025']), await sheetOf(['13/3/2025'])];
    expect(typed('x', dates).values).toEqual(['2025-01-31', '2025-02-03', '2025-03-13']);
  });
});

describe('categories', () => {
  it('merges spellings into the commonest, with an undo', async () => {
    const cells = ['Pilot ', 'pilot', 'pilot', 'café', 'cafe\u0301'];
    const merged = await typedCells(cells);
    expect(merged.values).toEqual(['pilot', 'pilot', 'pilot', 'café', 'café']);
    expect((await typedCells(cells, merged.notes[0].fixes![0].rule)).values).toEqual(cells);
  });

  it.each([
    [{ AA: 80, Aa: 18, aa: 2 }, 3],
    [{ A: 10, a: 10, B: 10, b: 10 }, 4],
    [{ M: 10, m: 10, F: 10, f: 10 }, 2],
    [{ Yes: 10, yes: 10, No: 10, NO: 10 }, 2],
    [{ A: 30, a: 1, B: 30 }, 2],
    [{ CA: 10, ca: 6, NY: 10, ny: 6 }, 2],
  ])('takes %j for %i categories', async (counts, levels) =>
    expect((await typedCells(repeated(counts))).levels).toHaveLength(levels),
  );

  it('offers to merge near spellings, and does not do it unasked', async () => {
    const cells = repeated({ commander: 9, comander: 1, 'level 1': 9, 'level 2': 1, male: 9, female: 1 });
    const { levels, notes } = await typedCells(cells);
    expect(levels).toContain('comander');
    expect(notes).toHaveLength(1);
    expect((await typedCells(cells, notes[0].fixes![0].rule)).values[9]).toBe('commander');
  });

  it('takes a marker for blank only if the numbers use that marker too', async () => {
    const sheet = await read(lines('n,c', '1,NA', '?,?', '2,None', '3,#REF!', '4,EU', '5,EU'));
    expect(typed('c', [sheet]).values).toEqual(['NA', '', 'None', '', 'EU', 'EU']);
    expect(typed('c', [sheet], { markersAreBlank: true }).levels).toEqual(['EU', 'None']);
    expect(typed('c', [sheet], { markersAreBlank: false }).levels).toEqual(['?', 'EU', 'NA', 'None']);
  });

  it('makes one category of 1 and 1.0, in the order of their values', async () => {
    expect((await typedCells(['10', '1', '1.0', '-2', 'NA', '2.5'], { kind: 'category' })).levels).toEqual([
      '-2',
      '1',
      '2.5',
      '10',
    ]);
  });

  it('makes one category of a code with and without the decimals that a program added', async () => {
    expect((await typedCells(['10001', '10001.0', '02134'], {}, 'zip')).levels).toEqual(['02134', '10001']);
  });

  it('puts the given order first and the rest in natural order', async () => {
    const { levels } = await typedCells(['item 10', 'Zoo', 'item 2', 'Éclair', '__proto__'], {
      order: ['Zoo', 'unused'],
    });
    expect(levels).toEqual(['Zoo', 'unused', '__proto__', 'Éclair', 'item 2', 'item 10']);
  });

  it('matches renames as spellings, and leaves corrections alone', async () => {
    const sheet = await sheetOf(['PILOT', 'cook', 'cook', 'gone', 'rare']);
    const rule = {
      renames: [
        ['pilot ', 'flyer'],
        ['gone', ''],
      ] as [string, string][],
    };
    expect(typed('x', [sheet], rule, new Map([[4, 'pilot']]))).toMatchObject({
      values: ['flyer', 'cook', 'cook', '', 'pilot'],
      levels: ['cook', 'flyer', 'pilot'],
    });
  });

  it('keeps the spelling that labels use when a later file prefers another', async () => {
    const sheets = [await sheetOf(['pilot', '']), await sheetOf(['Pilot', 'Pilot'])];
    expect(typed('x', sheets, {}, new Map([[1, 'pilot']])).levels).toEqual(['pilot']);
  });

  it('cuts numbers into bands, corrected ones too', async () => {
    const corrections = new Map([
      [0, '25'],
      [3, 'under 10'],
    ]);
    expect(
      typed('x', [await sheetOf(['1', '10', '', '30'])], { bands: [20, 10] }, corrections),
    ).toMatchObject({
      levels: ['under 10', '10 to under 20', '20 or more'],
      values: ['20 or more', '10 to under 20', '', 'under 10'],
    });
  });

  it('takes nothing from the file for a column that was added', async () => {
    expect(typed('x', [await sheetOf(['a', 'b'])], { added: true }, new Map([[1, 'c']])).values).toEqual([
      '',
      'c',
    ]);
  });
});

it('types another file like the project', async () => {
  const rule = { renames: [['chef', 'cook']] as [string, string][], blankCodes: ['unknown'] };
  const own = await sheetOf(['pilot', 'chef', 'NA']);
  const other = await read(lines('n,x', '1,Pilot ', 'NA,CHEF', '2,Unknown', '3,admiral', '4,NA'));
  const like = { column: typed('x', [own], rule).column, rule, guess: own.columns[0].guess };
  const { column } = typeForScoring('x', other, like);
  expect(column).toHaveProperty('levels', ['cook', 'NA', 'pilot', 'admiral']);
  expect(times(5, (row) => valueText(column, row))).toEqual(['pilot', 'cook', '', 'admiral', 'NA']);
});

it('keeps meant case apart in another file, whatever was renamed', async () => {
  const rule = {
    renames: [
      ['aa', 'recessive'],
      ['Aa', 'carrier'],
    ] as [string, string][],
  };
  const own = await sheetOf(['AA', 'Aa', 'aa']);
  const like = { column: typed('x', [own], rule).column, rule, guess: own.columns[0].guess };
  const { column } = typeForScoring('x', await sheetOf(['aa', 'aa', 'AA', 'Aa']), like);
  expect(times(4, (row) => valueText(column, row))).toEqual(['recessive', 'recessive', 'AA', 'carrier']);
});

describe('a sheet', () => {
  it('gives up some of its rows', async () => {
    const picked = pickRows(await read(lines('a,b', '1.50,x', 'NA,y', '3,z')), [2, 0]);
    expect([rowsOf(sheetSchema.parse(picked)), [...picked.rowNumbers]]).toEqual([
      [
        ['3', 'z'],
        ['1.50', 'x'],
      ],
      [4, 2],
    ]);
  });

  it.each<[string, (sheet: any) => unknown]>([
    ['a code past its texts', (sheet) => (sheet.columns[1].cells.codes[0] = 200)],
    ['a short column', (sheet) => (sheet.rowNumbers = new Int32Array(9))],
    ['false counts', (sheet) => sheet.columns[1].cells.textCounts.fill(0)],
    ['an infinite number', (sheet) => (sheet.columns[0].cells.numbers[0] = Infinity)],
    ['a repeated name', (sheet) => (sheet.columns[0].name = 'other')],
  ])('is refused with %s', async (_, spoil) => {
    const sheet = await sheetOf(['1', '2']);
    spoil(sheet);
    expect(sheetSchema.safeParse(sheet).success).toBe(false);
  });
});
