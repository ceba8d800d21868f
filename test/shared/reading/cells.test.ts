/** Cells that do not mean what they seem to: each kind with its relatives, and with ordinary columns that look like it. */
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { lines, read, sheetOf, times, typed, typedCells } from './read';

/** The files are made up. */
const fixture = async (file: string, column: string) =>
  typed(column, [await read(readFileSync(`test/fixtures/cells/${file}.csv`))]);
const cycle = (...cells: unknown[]) => times(120, (at) => String(cells[at % cells.length]));
const between = (low: number, high: number, rows = 120) =>
  times(rows, (at) => low + ((at * 7919 + (at >> 2)) % (high - low + 1)));
const rowsOf = (values: string[], value: string) => values.filter((held) => held === value).length;

/** The values of `cells`, when they stand after `others`. */
async function among(others: unknown[], cells: string[], header = 'x') {
  const { kind, values } = await typedCells([...others.map(String), ...cells], {}, header);
  return [kind, ...values.slice(others.length)];
}

describe('codes that look like numbers', () => {
  it('keeps 1.10 apart from 1.1', async () => {
    expect((await fixture('codes-1.10', 'code')).levels).toEqual(['1.1', '1.10', '1.2', '2.1', '2.10']);
  });

  it.each([
    ['versions', 'x', cycle('3.9', '3.10', '3.11', '3.0')],
    ['sections of three levels', 'x', cycle('1.1', '1.2', '1.2.1', '2.1', '2.1.3', '2.2', '3.1', '3.2')],
    ['diagnoses under a header that says so', 'ICD code', cycle('250.0', '250.00', '401.9')],
    ['versions that would collapse', 'Release', cycle('2.1', '2.10', '2.2', '2.20', '3.0')],
    ['long codes that would collapse', 'Ledger', cycle('4000.1', '4000.10', '401.9', '401.90')],
    ['round codes under a header that says so', 'Cost centre', cycle(1010, 1020, 2010, 3050)],
    ['a question about a ZIP code', 'What is your ZIP code?', cycle(10027, 60601, 94110)],
    ['reasons', 'reason_code', cycle(1, 2, 15, 30)],
    ['branches', 'Branch', cycle(5411, 5311, 6513, 5541, 5732, 7011, 4900)],
  ])('takes %s for categories, as typed', async (_, header, cells) => {
    const { kind, values } = await typedCells(cells, {}, header);
    expect([kind, values]).toEqual(['category', cells]);
  });

  it.each([
    ['picks', cycle('1', '2', '3', '1,2', '1,3', '2,3'), ['1', '2', '3', '1, 2', '1, 3', '2, 3']],
    ['picks of three', [...cycle('1', '2', '4,5'), '1,2,3', '2,4,5'], ['1', '2', '4,5', '1,2,3', '2,4,5']],
    ['picks with semicolons', [...cycle('1', '2', '3'), '1;2', '2;3'], ['1', '2', '3', '1; 2', '2; 3']],
  ])('takes %s for categories', async (_, cells, different) => {
    const { kind, values } = await typedCells(cells, {}, 'x');
    expect([kind, [...new Set(values)]]).toEqual(['category', different]);
  });

  it.each([
    ['prices typed two ways', 'x', cycle('1.5', '1.50', '2.1', '2.10', '3')],
    ['a few prices typed two ways', 'Lunch', cycle('3.2', '3.20', '4.75', '2.9')],
    ['counts under a code’s header', 'Item', cycle(1, 2, 3, 120)],
    ['two decimals throughout', 'x', cycle('1.10', '1.11', '1.12', '2.10')],
    ['one stray zero', 'x', [...cycle('1.1', '2.3', '2.1'), '2.10']],
    ['half steps with commas', 'x', cycle('1', '1,5', '2', '2,5', '3,5', '4,5', '5')],
    ['German marks', 'x', cycle('1', '1,3', '1,7', '2', '2,3', '2,7', '3')],
    ['one decimal with commas', 'x', between(10, 69).map((tenths) => String(tenths / 10).replace('.', ','))],
    ['thousands', 'x', cycle('1,234', '2,345', '12', '1,234,567')],
    ['lines of code', 'lines of code', between(10, 900).map(String)],
    ['income by ZIP code', 'income by zip code', between(30_000, 90_000).map(String)],
    ['list prices', 'x', cycle(1299, 1499, 1999, 2450, 3200, 4999, 5500)],
    ['years', 'x', cycle(1801, 1847, 1893, 1926, 1961, 2003, 2024)],
    ['air pressure', 'x', between(1001, 1030, 400).map(String)],
    ['each year once', 'x', times(100, (at) => String(1920 + at))],
    ['each day once', 'day', times(100, (at) => String(1 + at))],
    ['a yes or no under "Member"', 'Member', cycle(0, 1)],
  ])('still takes %s for numbers', async (_, header, cells) => {
    expect((await typedCells(cells, {}, header)).kind).toBe('number');
  });

  it.each([
    ['select-all', 'Q5', 'category'],
    ['merchant-codes', 'Merchant category code', 'category'],
    ['merchant-references', 'Description', 'text'],
    ['running-number', 'Participant', 'id'],
  ])('takes the column of %s for what it is', async (file, column, kind) => {
    expect((await fixture(file, column)).kind).toBe(kind);
  });

  it.each([
    ['a running number in any language', 'Teilnehmer', times(40, (at) => String(101 + at))],
    ['one with deleted rows', 'Proband', times(60, (at) => String(1 + at + (at >> 2)))],
    ['one that was sorted by another column', 'Proband', times(101, (at) => String(1 + ((at * 37) % 101)))],
    ['one with most rows deleted', 'Order', times(200, (at) => String(5000 + 7 * at + (at % 5)))],
    ['customers’ numbers', 'Customer number', between(100_000, 900_000).map(String)],
    ['references with few prefixes', 'ref', times(90, (at) => `${['INV', 'ORD'][at % 2]}-${at}`)],
    [
      'addresses',
      'email',
      times(90, (at) => `${['ann', 'bob', 'cyd', 'dot', 'eve'][at % 5]}${at}@example.org`),
    ],
  ])('takes %s for IDs', async (_, header, cells) => {
    expect((await typedCells(cells, {}, header)).kind).toBe('id');
  });
});

describe('what stands around a number', () => {
  const amounts = between(20, 80);

  it.each([
    [
      ['<3', '> 150', '≤0.5', '>=90'],
      [3, 150, 0.5, 90],
    ],
    [
      ['45+', '89 or older', '90 and over', 'under 18', 'Less than 1'],
      [45, 89, 90, 18, 1],
    ],
    [
      ['$-', ' $ -   ', '- €', 'CHF -', ' -   '],
      [0, 0, 0, 0, 0],
    ],
    [
      ['12.50 CR', '1,200.00CR'],
      [-12.5, -1200],
    ],
    [
      ['12.50 Dr', 'DR 7', '3 Cr.'],
      [-12.5, -7, 3],
    ],
    [
      ['50 kg', '61kg', '44 kilos'],
      [50, 61, 44],
    ],
  ])('reads %j', async (cells, values) => {
    expect(await among(amounts, cells)).toEqual(['number', ...values.map(String)]);
  });

  it.each([[['-']], [['6 months', '30 months']], [['900 g']], [['under review']], [['40 million']]])(
    'still takes %j for blank',
    async (cells) => expect(await among(amounts, cells)).toEqual(['number', ...cells.map(() => '')]),
  );

  it('reads a limit with a unit, and a unit that no list has', async () => {
    expect(
      await among(
        amounts.map((at) => `${at} mg/dl`),
        ['<5 mg/dl'],
      ),
    ).toEqual(['number', '5']);
    expect(
      await among(
        amounts.map((at) => `${at} nights`),
        ['1 night'],
      ),
    ).toEqual(['number', '1']);
  });

  it.each([
    [amounts, ['81 years or older', '81 plus'], [81, 81]],
    [amounts, ['44 years old', '50 yrs'], [44, 50]],
    [amounts.map((at) => 1000 * at), ['30k', '$42.5K'], [30_000, 42_500]],
    [amounts.map((at) => `${at} kg`), ['900 g', '100 lbs'], [0.9, 45.359237]],
    [amounts.map((at) => `${at},50 H`), ['12,25 S'], [-12.25]],
    [amounts.map((at) => `£${at}.50 C`), ['£3.00 D', '£4.00 C'], [-3, 4]],
  ])('reads cells by the column’s others (%#)', async (others, cells, values) => {
    expect(await among(others, cells)).toEqual(['number', ...values.map(String)]);
  });

  it('takes no lone C for a credit, and no 45k for 45,000 beside 45', async () => {
    expect(await among(amounts, ['36.60 C', '45k'])).toEqual(['number', '', '']);
  });

  it('takes a few payees with references for text', async () => {
    const cells = times(90, (at) => `${['AMZN', 'UBER'][at % 2]}*${1000 + at}`);
    expect((await typedCells(cells)).kind).toBe('text');
  });

  it('can blank a limit without blanking its number', async () => {
    const cells = [...amounts.map(String), '3', '<3'];
    const { notes } = await typedCells(cells);
    expect((await typedCells(cells, notes[0].fixes![0].rule)).values.slice(-2)).toEqual(['3', '']);
  });

  it.each([
    [(at: number) => `00:${at}:30`, '1:02:30', 62.5],
    [(at: number) => `${at}:15`, '34:30', 34.5],
    [(at: number) => `${at}:15:00`, '09:30:00', 9.5],
    [(at: number) => `${1 + (at % 12)}:${at} AM`, '1:30 PM', 13.5],
    [(at: number) => `1h ${at}m`, '2 hours', 120],
    [(at: number) => `PT${at}M10S`, 'PT1H', 60],
  ])('reads durations and times (%#)', async (write, cell, value) => {
    expect(await among(between(10, 59).map(write), [cell])).toEqual(['number', String(value)]);
  });

  it.each([[cycle('09:00', '12:00', '15:00')], [cycle('<18', '18-64', '65+')], [cycle('1', '2', '3', '4+')]])(
    'keeps a few steps as categories (%#)',
    async (cells) => expect((await typedCells(cells)).kind).toBe('category'),
  );

  it.each([
    ['below-detection', 'CRP', '3', 15],
    ['accounting-zero', 'Fees', '0', 15],
    ['accounting-zero', 'Refunds', '0', 12],
    ['debit-credit', 'Amount', '-77.03', 1],
    ['durations', 'Handle time', String(25 / 60), 2],
    ['some-units', 'weight', '45', 1],
  ])('leaves no blank in %s', async (file, column, value, least) => {
    const { kind, values } = await fixture(file, column);
    expect([kind, rowsOf(values, '')]).toEqual(['number', 0]);
    expect(rowsOf(values, value)).toBeGreaterThanOrEqual(least);
  });
});

describe('codes for a missing value', () => {
  const thrice = (code: string) => [code, code, code];

  it('are blank, with a note that undoes it', async () => {
    const sheet = await read(readFileSync('test/fixtures/cells/code-999.csv'));
    const { values, notes } = typed('age', [sheet]);
    expect([rowsOf(values, ''), rowsOf(values, '999')]).toEqual([33, 0]);
    expect(rowsOf(typed('age', [sheet], notes[0].fixes![0].rule).values, '999')).toBe(33);
  });

  it.each([
    [between(18, 90), ['999']],
    [between(18, 90), ['998', '999', '999']],
    [between(18, 65), thrice('99')],
    [between(1, 5), ['8', '9', '9']],
    [between(0, 1), ['9', '9']],
    [between(1, 7), times(8, () => '9')],
    [between(1, 5), ['-9', '-8', '-2', '-1']],
    [between(18, 90), ['-3', '-2', '-2', '-1']],
    [between(0, 10), ['77', '88', '99']],
    [between(0, 90_000), ['-99', '-9']],
    [between(18, 90), thrice('-1')],
    [between(-20, 35), ['-999.9', '-999.9']],
    [between(40, 120), ['-99', '-99', '9999', '9999']],
  ])('are found (%#)', async (others, codes) => {
    expect(await among(others, codes)).toEqual(['number', ...codes.map(() => '')]);
  });

  it.each([
    [between(700, 990), thrice('999')],
    [between(1, 30).map((at) => at * 10 - 1), thrice('999')],
    [cycle(250, 500), thrice('999')],
    [between(18, 95), thrice('99')],
    [between(0, 4), ['9']],
    [between(1, 7), thrice('9')],
    [between(1, 3), ['-3', '-2', '-2', '-1']],
    [between(10, 900), ['-3', '-2', '-2', '-1']],
    [
      [6, 3, 5, 5, 4, 6, 5, 4, 2],
      [...thrice('9'), '9'],
    ],
    [[1, 3, 5, 5, 4, 2], thrice('9')],
    [between(0, 20), thrice('-1')],
    [cycle(1), thrice('-1')],
    [between(-30, 30), thrice('-9')],
    [[...cycle(0), ...between(100, 28_000, 30)], thrice('99999')],
  ])('are not found among like numbers (%#)', async (others, cells) => {
    expect(await among(others, cells)).toEqual(['number', ...cells]);
  });

  it('stay a category of their own', async () => {
    expect((await typedCells(cycle(1, 2, 3, 9), { kind: 'category' })).levels).toEqual(['1', '2', '3', '9']);
  });
});

describe('dates', () => {
  const range = ({ values }: { values: string[] }) => [values.sort()[0], values.at(-1)];
  const years = (first: number, last: number) =>
    times(last - first + 1, (at) => `19/11/${String(first + at).slice(2)}`);

  it('puts no birth in the future', async () => {
    expect(range(await fixture('birth-years', 'Date of birth'))).toEqual(['1928-01-28', '1975-10-28']);
    expect((await typedCells(['19/11/38', '19/11/05'], {}, 'DOB')).values).toEqual([
      '1938-11-19',
      '2005-11-19',
    ]);
  });

  it('takes people of over a hundred for no babies', async () => {
    const first = new Date().getUTCFullYear() - 104;
    expect(range(await typedCells(years(first, first + 70), {}, 'DOB'))[0]).toBe(`${first}-11-19`);
  });

  it.each([
    [1928, 1975],
    [1932, 2008],
    [1995, 2024],
    [2026, 2050],
  ])('keeps the years %i to %i in one run', async (first, last) => {
    expect(range(await typedCells(years(first, last)))).toEqual([`${first}-11-19`, `${last}-11-19`]);
  });

  it('takes the figure that never changes for the day', async () => {
    expect(range(await fixture('first-of-month', 'Month'))).toEqual(['2023-01-01', '2024-12-01']);
    for (const write of [(at) => `${at + 1}/1/2023`, (at) => `01/${at + 1}/2023`])
      expect(await typedCells(times(12, write))).toMatchObject({
        values: times(12, (at) => `2023-${String(at + 1).padStart(2, '0')}-01`),
        notes: [{ code: 'unclear-date-order' }],
      });
  });

  it('still asks about a few days of one month', async () => {
    const { notes } = await typedCells(times(7, (at) => `${at + 2}/3/2023`));
    expect(notes).toMatchObject([{ code: 'unclear-date-order' }]);
  });
});

describe('NA among categories', () => {
  const levels = async (cells: string[], gaps: number) => {
    const rows = cells.map((cell, at) => `${at < gaps ? 'NA' : at % 7},${cell}`);
    return typed('c', [await read(lines('n,c', rows))]).levels;
  };

  it('is a value where it looks like the others', async () => {
    expect(rowsOf((await fixture('label-NA', 'region')).values, 'NA')).toBe(49);
    expect(await levels(cycle('K', 'Ca', 'Na', 'Mg'), 20)).toContain('Na');
    expect(await levels([...cycle('DE', 'FR', 'ZA'), 'NA'], 20)).toContain('NA');
  });

  it.each([
    [cycle('billing', 'speed', 'NA'), 1],
    [cycle('YES', 'NO', 'NA'), 1],
    [cycle('APAC', 'EMEA', 'NA'), 30],
  ])('is blank where it does not, or the numbers have as much of it (%#)', async (cells, gaps) => {
    expect(await levels(cells, gaps)).not.toContain('NA');
  });
});

describe('letter case', () => {
  const levels = async (cells: string[], neighbour: (cell: string, at: number) => unknown) =>
    typed('c', [
      await read(
        lines(
          'c,n',
          cells.map((cell, at) => `${cell},${neighbour(cell, at)}`),
        ),
      ),
    ]).levels;
  const idle = (_: string, at: number) => at % 7;

  it('is kept where it is meant, while slips beside it merge', async () => {
    expect((await fixture('case-is-meant', 'unit')).levels).toEqual(['kWh', 'MWh', 'mWh']);
    expect(await levels([...cycle('mPa', 'MPa', 'bar'), 'BAR'], idle)).toEqual(['bar', 'MPa', 'mPa']);
    expect(await levels(cycle('hid', 'hId', 'hod', 'hOd', 'hud', 'hUd'), idle)).toHaveLength(6);
  });

  it('is kept where the rows differ by it', async () => {
    const cells = cycle('Mbps', 'MBps', 'bps');
    expect(await levels(cells, (cell, at) => (cell === 'MBps' ? 10 : 0) + (at % 7))).toHaveLength(3);
    expect(await levels(cells, (cell) => (cell === 'MBps' ? 'disk' : 'line'))).toHaveLength(3);
  });

  it('merges slips, however common', async () => {
    expect(await levels(cycle('PhD', 'Phd', 'iPad', 'IPad', 'pilot', 'PILOT'), idle)).toHaveLength(3);
    const joined = [...cycle('PayPal', 'Cash'), ...cycle('Paypal', 'Cash')];
    expect(await levels(joined, (_, at) => at)).toHaveLength(2);
  });
});

it('reads a sheet that an earlier release guessed at as that release did', async () => {
  const asEarlier = async (cells: string[], kind: string) => {
    const sheet = await sheetOf(cells, 'DOB');
    const { decimalMark, markIsSure, dateOrder, orderIsSure } = sheet.columns[0].guess;
    sheet.columns[0].guess = { kind, decimalMark, markIsSure, dateOrder, orderIsSure, gapMarkers: [] } as any;
    return typed('DOB', [sheet], { renames: [['high', '5']] }).values.slice(-6);
  };
  const odd = ['999', '<3', '$-', '50 kg', '4 CR', 'high'];
  expect(await asEarlier([...between(20, 80).map(String), ...odd], 'number')).toEqual([
    '999',
    '',
    '',
    '',
    '',
    '',
  ]);
  expect(await asEarlier(['19/11/38'], 'date')).toEqual(['2038-11-19']);
  expect(new Set(await asEarlier(cycle('mWh', 'MWh'), 'category')).size).toBe(1);
});
