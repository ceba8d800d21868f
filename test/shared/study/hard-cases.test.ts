import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededRandom, shuffle } from '@shared/random/random';
import { dateText } from '@shared/table/dates';
import { csvOf, largestGap, students, tableOf } from './studies';

const header = 'income,writing,commute,programme';
const complete = students.filter(([, , commute]) => commute !== '');
const plain = await tableOf(csvOf(header, complete), 'programme');
const noted = (table, code) => table.notes.filter((note) => note.code === code).map(({ message }) => message);
const linesOf = (table, column) => table.coefficients.filter((line) => line.column === column);
const times = (amount: number, row: unknown[]) => Array(amount).fill(row);

/** The students with one more column. */
const withColumn = (name: string, cell: (row: string[], at: number) => unknown, options = {}) =>
  tableOf(
    csvOf(
      `${header},${name}`,
      complete.map((row, at) => [...row, cell(row, at)]),
    ),
    'programme',
    options,
  );

describe('separation', () => {
  test('by a value: Firth’s fit of a two-by-two table adds a half to each cell', async () => {
    const rows = [...times(12, ['a', 'no']), ...times(5, ['a', 'yes']), ...times(7, ['b', 'no'])];
    const table = await tableOf(csvOf('group,ill', rows), 'ill');
    expect(noted(table, 'separation')).toEqual(['In “group”, no row with “b” is “yes”.']);
    expect(linesOf(table, 'group')[0].oddsRatio).toBeCloseTo(0.5 / 7.5 / (5.5 / 12.5), 7);
  });

  test('by a number, with rows of both categories on the border', async () => {
    const rows = [1, 2, 3, 4, 4, 5, 6, 7].map((dose, at) => [dose + 0.5, at < 4 ? 'well' : 'ill']);
    expect(noted(await tableOf(csvOf('dose,state', rows), 'state'), 'separation')).toEqual([
      '“dose” is at most 4.5 in every row of “well”, and at least 4.5 in every row of “ill”.',
    ]);
  });

  test('by a combination, naming just the columns and the category that take part', async () => {
    const rows = complete.map(([income, writing, commute, programme]) => {
      const above = 2 * Number(writing) - Number(commute) > 95;
      return [
        income,
        writing,
        commute,
        above ? 'academic' : programme === 'general' ? 'general' : 'vocational',
      ];
    });
    const [message] = noted(await tableOf(csvOf(header, rows), 'programme'), 'separation');
    expect(message).toMatch(
      /^Together, “writing” and “commute” tell “academic” from “general” and “vocational”/,
    );
  });

  test('is not seen in the slightest overlap', async () => {
    const rows = [1, 2, 3, 4.001, 4, 5, 6, 7].map((dose, at) => [dose, at < 4 ? 'well' : 'ill']);
    const table = await tableOf(csvOf('dose,state', rows), 'state', { kinds: { dose: 'number' } });
    expect(table.method).toBe('maximum-likelihood');
  });

  test.each([1e4, 999_999_999])(
    'is not seen in one wild value, %d, that agrees with the other rows',
    async (wild) => {
      const table = await tableOf(csvOf(header, [...complete, ['low', wild, 20, 'academic']]), 'programme');
      expect(table.method).toBe('maximum-likelihood');
      expect(largestGap(table.coefficients, plain.coefficients)).toBeLessThan(1e-6);
    },
  );

  test('leaves survey-weighted errors as wide as the few rows warrant', async () => {
    const rows = [...times(40, ['a', 'no', 1]), ...times(40, ['a', 'yes', 1]), ...times(3, ['b', 'no', 1])];
    const [counted, survey] = await Promise.all(
      ['counts', 'survey'].map((weighting) =>
        tableOf(csvOf('group,ill,w', rows), 'ill', { weight: 'w', weighting }),
      ),
    );
    const ratio = linesOf(survey, 'group')[0].standardError / linesOf(counted, 'group')[0].standardError;
    expect(ratio).toBeCloseTo(Math.sqrt(83 / 82), 8);
  });
});

describe('columns that repeat each other', () => {
  test.each([
    ['a number in other units', ([, writing]) => 1.8 * writing + 32, '“writing”'],
    [
      'a sum',
      ([, writing, commute]) => (Number(writing) + Number(commute)).toFixed(1),
      '“writing” and “commute”',
    ],
    ['a category under other names', ([income]) => income.toUpperCase() + '!', '“income”'],
    ['a finer category', ([income], at) => `${income} ${at % 2}`, '“income”'],
  ])('%s is named and left out', async (_, cell, repeated) => {
    const table = await withColumn('later', cell);
    expect(noted(table, 'repeated-column')[0]).toContain(`“later” repeats ${repeated}, so`);
    expect(largestGap(table.coefficients, plain.coefficients)).toBeLessThan(1e-8);
  });

  test('one repeated value loses its line alone', async () => {
    const table = await withColumn('grant', ([income], at) =>
      income === 'high' ? 'barred' : ['no', 'no', 'yes'][at % 3],
    );
    expect(noted(table, 'repeated-value')[0]).toContain('Whether “grant” is “barred” follows from “income”');
    expect(linesOf(table, 'grant').map(({ level }) => level)).toEqual(['yes', 'yes']);
  });

  test('a near copy on a wild scale keeps its digits', async () => {
    const rows = complete.map(([income, writing, commute, programme]) => {
      const nearCopy = 1e12 + 1e6 * Number(writing) + Math.round(10 * Number(commute));
      return [income, writing, nearCopy, programme];
    });
    const table = await tableOf(csvOf(header, rows), 'programme', { kinds: { commute: 'number' } });
    const inTenths = linesOf(plain, 'commute').map(({ estimate, z }) => ({ estimate: estimate / 10, z }));
    expect(noted(table, 'nearly-repeated')).toHaveLength(1);
    expect(largestGap(linesOf(table, 'commute'), inTenths)).toBeLessThan(1e-7);
    expect(largestGap([table.fit, table.tests[2]], [plain.fit, plain.tests[2]])).toBeLessThan(1e-7);
  });
});

describe('what stays out', () => {
  test('text and constants, each with a note', async () => {
    const text = await withColumn('essay', (_, at) => `essay number ${at}`, { kinds: { essay: 'text' } });
    const constant = await withColumn('year', () => 2020, { kinds: { year: 'number' } });
    expect([...text.notes, ...constant.notes].map(({ code }) => code)).toEqual([
      'text-left-out',
      'constant-column',
    ]);
    expect(text.coefficients).toEqual(plain.coefficients);
  });

  test('a number that differs by rounding alone', async () => {
    const table = await withColumn('share', (_, at) => (at % 2 ? 0.3 : 0.1 + 0.2), {
      kinds: { share: 'number' },
    });
    expect(noted(table, 'constant-column')).toHaveLength(1);
  });

  test('a category and a value that only incomplete rows hold', async () => {
    const rows = [...complete, ...times(300, ['unknown', 50, '', 'arts'])];
    const table = await tableOf(csvOf(header, rows), 'programme', { reference: 'arts' });
    expect(table.notes.map(({ code }) => code)).toEqual([
      'incomplete-rows',
      'choice-absent',
      'category-absent',
    ]);
    expect(table.coefficients).toEqual(plain.coefficients);
  });

  test('a date’s month and weekday: it enters as a trend', async () => {
    const table = await withColumn('joined', (_, at) => dateText(18_000 + 9 * at));
    const inYears = await withColumn('joined', (_, at) => (9 * at) / 365.25);
    expect(noted(table, 'date-trend')[0]).toContain('in years since 2019-04-14');
    expect(largestGap(table.coefficients, inYears.coefficients)).toBeLessThan(1e-8);
  });
});

describe('refusals say what to untick', () => {
  const many = Array.from({ length: 3000 }, (_, at) => [
    ...complete[at % complete.length],
    `town ${at % 1500}`,
  ]);
  test.each([
    [
      () => withColumn('note', () => '', { kinds: { note: 'number' } }),
      '197 in “note”. Untick the emptiest column',
    ],
    [
      () => withColumn('name', (_, at) => `n${at}`, { kinds: { name: 'category' } }),
      'Untick “name” (197 values)',
    ],
    [
      () => tableOf(csvOf(`${header},town`, many), 'programme', { kinds: { town: 'category' } }),
      'too large to compute. Untick “town” (1,500 values).',
    ],
  ])('%#', (table, words) => expect(table()).rejects.toThrow(words));
});

test.each([
  ['commonest', 'academic', 'middle'],
  ['first', 'academic', 'low'],
  ['last', 'vocational', 'high'],
])('the %s values are set against', async (convention, reference, baseline) => {
  const table = await tableOf(csvOf(header, complete), 'programme', { convention });
  expect([table.reference, table.columns[0]]).toMatchObject([reference, { baseline }]);
});

test('row order, counts for copies, reference and baseline change no test', async () => {
  const names = fc.constantFrom('academic', 'general', 'vocational');
  const levels = fc.constantFrom('low', 'middle', 'high');
  await fc.assert(
    fc.asyncProperty(
      fc.integer(),
      fc.integer({ min: 25, max: 120 }),
      names,
      levels,
      async (seed, size, reference, level) => {
        const random = seededRandom(seed);
        const counted = shuffle([...complete], random)
          .slice(0, size)
          .map((row) => [...row, Math.floor(3 * random())]);
        const copies = shuffle(
          counted.flatMap((row) => times(Number(row[4]), row.slice(0, 4))),
          random,
        );
        const kinds = { writing: 'number', commute: 'number' };
        const choices = { kinds, weight: 'n', reference, baselines: [['income', level]] };
        const a = await tableOf(csvOf(`${header},n`, counted), 'programme', choices);
        const b = await tableOf(csvOf(header, copies), 'programme', { kinds });
        expect(a.method).toBe(b.method);
        expect(largestGap([a.fit, a.tests, a.modelTest], [b.fit, b.tests, b.modelTest])).toBeLessThan(1e-6);
      },
    ),
    { seed: 1, numRuns: 25 },
  );
});
