import { expect, test } from 'vitest';
import { seededRandom } from '@shared/random/random';
import { csv, projectOf } from '../../engine/incoming/project-under-test';

async function columnOf(cells: string[]) {
  const app = await projectOf(
    csv(
      'x,y',
      cells.map((cell, at) => [cell, 'ab'[at % 2]]),
    ),
  );
  return app.session.table.column('x') as any;
}

const random = seededRandom(3);
const oneOf = (names: string[]) => names[Math.floor(random() * names.length)];
const rows = (cell: () => string, count = 200) => Array.from({ length: count }, cell);
const someOf = (names: string[], sign: string, share = 0.3) =>
  names.filter(() => random() < share).join(sign) || oneOf(names);

const topics = ['Billing', 'Speed', 'Staff', 'Wi-Fi at home'];

test.each([
  ['; ', ';'],
  [';', ';'],
  [', ', ','],
  ['|', '|'],
])('picks with %j between them are recognised', async (written, separator) => {
  const { picks } = await columnOf(rows(() => someOf(topics, written)));
  expect(picks).toMatchObject({ separator, names: [...topics, 'None of these'] });
});

test('ticked codes are picks, never decimals', async () => {
  const { picks } = await columnOf(rows(() => someOf(['1', '2', '3', '4', '5', '6'], ',')));
  expect(picks.names).toEqual(['1', '2', '3', '4', '5', '6', 'None of these']);
});

test('order, case, spaces and repeats within a cell make no difference', async () => {
  const { levels, codes } = await columnOf([
    ...['Speed;Billing', ' billing ; SPEED;', 'Billing; Speed; Billing', 'Billing; Speed; None of these'],
    ...rows(() => someOf(topics, '; ')),
  ]);
  expect(Array.from(codes.subarray(0, 4), (code: number) => levels[code])).toEqual(
    Array(4).fill('Billing; Speed'),
  );
});

test('names with commas keep them where semicolons separate', async () => {
  const names = ['Money transfer, virtual currency', 'Mortgage', 'Payday loan, title loan'];
  const { picks } = await columnOf(rows(() => someOf(names, '; ')));
  expect(picks.names).toEqual([...names, 'None of these']);
});

const words = 'the parcel came late again and nobody could tell me why so I rang twice'.split(' ');
const clause = () => rows(() => oneOf(words), 5).join(' ');

test.each([
  [
    'places',
    () => oneOf(['Lyon, France', 'Paris, France', 'Turin, Italy', 'Rome, Italy', 'France', 'Monaco']),
  ],
  ['people', () => `${oneOf(['Smith', 'James', 'Lee', 'Khan'])}, ${oneOf(['John', 'James', 'Ann', 'Mei'])}`],
  [
    'products',
    () =>
      oneOf([
        'Credit reporting, credit repair services, or other personal consumer reports',
        'Credit reporting',
        'Money transfer, virtual currency, or money service',
        'Payday loan, title loan, or personal loan',
        'Payday loan',
        'Mortgage',
      ]),
  ],
  ['answers', () => oneOf(['Yes, often', 'Yes, sometimes', 'No, never', 'Yes', 'No'])],
  ['prose', () => `${clause()}, ${clause()}; ${clause()}`],
  ['decimals', () => (random() * 10).toFixed(1).replace('.', ',')],
])('%s are no picks', async (_, cell) => {
  expect((await columnOf(rows(cell))).picks).toBeUndefined();
});

test('a survey’s ticked answers become picks, even those that always go together', async () => {
  const rows = Array.from({ length: 12 }, (_, at) =>
    at % 3 ? `${100 + at},Phone,,` : `${100 + at},,"Web, or app",Shop`,
  );
  const app = await projectOf(['id,Which do you use?,,', ',Phone,"Web, or app",Shop', ...rows].join('\n'));
  const { picks } = app.session.table.categories('Which do you use?');
  expect(picks?.names).toEqual(['Phone', 'Shop', 'Web, or app', 'None of these']);
});

test.each(['slow; rude; dear', `Speed; ${'other '.repeat(20)}`])(
  'one odd cell does not hide picks: %s',
  async (odd) => {
    const usual = rows(() => oneOf(['Billing', 'Speed', 'Billing; Speed', 'Staff', 'Speed; Staff']), 60);
    expect((await columnOf([...usual, odd])).picks.separator).toBe(';');
  },
);

test('one odd cell does not make picks of places', async () => {
  const places = rows(() => oneOf(['Lyon, France', 'Nice, France', 'Turin, Italy']), 60);
  expect((await columnOf([...places, 'Lyon, Nice'])).picks).toBeUndefined();
});
