/** A random table, written in any spelling, reads back as the same table and fits to the same model. */
import { utils, write } from '@e965/xlsx';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createWorkspace } from '@shared/kernel/workspace';
import { fitModels } from '@shared/model/fit';
import type { CategoryColumn, InputColumn } from '@shared/table/column';
import { fuzzing } from './fuzzing';
import { namesOf, read, typed } from './read';

const roles = ['commander', 'médecin', 'pilot'];
const header = ['amount', 'share', 'joined', 'remark', 'role'];

const record = fc.record({
  cents: fc.option(fc.integer({ min: -500_000_000, max: 500_000_000 }), { freq: 8 }),
  perMille: fc.integer({ min: 0, max: 1000 }),
  day: fc.integer({ min: 5000, max: 22_000 }),
  words: fc.array(fc.constantFrom('a,b', '"so"', 'x;y', 'über', 'p|q', 'two\nlines', "it's", '12'), {
    minLength: 1,
    maxLength: 4,
  }),
  role: fc.constantFrom(...roles),
});
type Record = typeof record extends fc.Arbitrary<infer Value> ? Value : never;

/** The fixed rows settle what would otherwise be a question: 13 can only be a day, and 0.25 only a decimal. */
const anchors = [...roles, ...roles].map((role, at) => ({
  cents: 25,
  perMille: 125,
  day: 20_101 + at,
  words: ['x'],
  role,
}));
const table = fc
  .array(record, { minLength: 4, maxLength: 30 })
  .map((rows): Record[] => [...rows, ...anchors]);
const remarkOf = ({ words }: Record, row: number) => `this is remark ${row}: ${words.join(' ')}`;

const spelling = fc.record({
  locale: fc.constantFrom('en-US', 'en-GB', 'de-DE', 'de-CH', 'fr-FR', 'es-ES', 'sv-SE', 'en-IN'),
  money: fc.constantFrom<Intl.NumberFormatOptions>(
    { useGrouping: false },
    {},
    { style: 'currency', currency: 'EUR' },
    { style: 'currency', currency: 'USD', currencySign: 'accounting' },
  ),
  percent: fc.boolean(),
  dateStyle: fc.constantFrom('short', 'medium', 'long'),
  gap: fc.constantFrom('', 'NA', '-', '#N/A', 'n/a'),
  container: fc.constantFrom(',', ';', '\t', '|', 'xlsx', 'xls', 'ods'),
  lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
  encoding: fc.constantFrom('utf8', 'utf8 with a mark', 'utf16le'),
  quoteAll: fc.boolean(),
  title: fc.boolean(),
  total: fc.boolean(),
  margin: fc.nat(2),
});
type Spelling = typeof spelling extends fc.Arbitrary<infer Value> ? Value : never;

function cellsOf(rows: Record[], { locale, money, percent, dateStyle, gap, title, total, margin }: Spelling) {
  const amounts = new Intl.NumberFormat(locale, money);
  const shares = new Intl.NumberFormat(locale, {
    style: percent ? 'percent' : 'decimal',
    maximumFractionDigits: 3,
  });
  const dates = new Intl.DateTimeFormat(locale, { dateStyle, timeZone: 'UTC' });
  const body = rows.map((row, at) => [
    row.cents === null ? gap : amounts.format(row.cents / 100),
    shares.format(row.perMille / 1000),
    dates.format(row.day * 86_400_000),
    remarkOf(row, at),
    at === 0 ? ` ${row.role.toUpperCase()}` : row.role,
  ]);
  const sum = amounts.format(rows.reduce((cents, row) => cents + (row.cents ?? 0), 0) / 100);
  const all = [
    ...(title ? [['Crew roster'], []] : []),
    header,
    ...body,
    ...(total ? [[], [sum, '', 'Total']] : []),
  ];
  return all.map((row) => [...Array(margin).fill(''), ...header.map((_, at) => row[at] ?? '')]);
}

function fileOf(cells: string[][], { container, lineEnd, encoding, quoteAll }: Spelling): Uint8Array {
  if (container === 'xlsx' || container === 'xls' || container === 'ods') {
    return new Uint8Array(
      write(utils.book_new(utils.aoa_to_sheet(cells), 'Crew'), { type: 'array', bookType: container }),
    );
  }
  const quote = (cell: string) =>
    quoteAll || /["\n]/.test(cell) || cell.includes(container) ? `"${cell.replaceAll('"', '""')}"` : cell;
  const text = cells.map((row) => row.map(quote).join(container) + lineEnd).join('');
  return Buffer.from(
    encoding === 'utf8' ? text : `\ufeff${text}`,
    encoding === 'utf16le' ? encoding : 'utf8',
  );
}

const workspace = createWorkspace();

function weightsOf(columns: InputColumn[], { codes, levels }: CategoryColumn) {
  const training = {
    columns,
    classes: levels,
    rows: codes.map((_, row) => row),
    labels: codes,
    weights: null,
  };
  return fitModels(workspace, training, { methods: ['multinomial'], penalty: 1 })[0].weights;
}

it('reads back the same table, and fits the same model', () =>
  fc.assert(
    fc.asyncProperty(table, spelling, async (rows, how) => {
      const sheet = await read(fileOf(cellsOf(rows, how), how));
      expect(namesOf(sheet)).toEqual(header);
      const [amount, share, joined, remark, role] = header.map((name) => typed(name, [sheet]));
      const inputs: InputColumn[] = [
        {
          kind: 'number',
          name: 'amount',
          values: Float64Array.from(rows, ({ cents }) => (cents ?? NaN) / 100),
        },
        { kind: 'number', name: 'share', values: Float64Array.from(rows, ({ perMille }) => perMille / 1000) },
        { kind: 'date', name: 'joined', values: Float64Array.from(rows, ({ day }) => day) },
      ];
      const target: CategoryColumn = {
        kind: 'category',
        name: 'role',
        levels: roles,
        codes: Int32Array.from(rows, (row) => roles.indexOf(row.role)),
      };
      const found = [amount.column, share.column, joined.column] as InputColumn[];
      expect([...found, role.column]).toEqual([...inputs, target]);
      expect([remark.kind, remark.values]).toEqual(['text', rows.map(remarkOf)]);
      expect(weightsOf(found, role.column as CategoryColumn)).toEqual(weightsOf(inputs, target));
    }),
    fuzzing(120),
  ));
