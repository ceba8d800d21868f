import { seededRandom } from '@shared/random/random';
import { expect, it } from 'vitest';
import { times } from '../fixtures/lists';
import { openCsv } from './engine-under-test';

const roles = ['commander', 'medic', 'pilot'];

async function setupOf(rows: number, columns: Record<string, (at: number) => unknown>, target = 'role') {
  const cells = Object.values(columns);
  const app = await openCsv(
    [Object.keys(columns), ...times(rows, (at) => cells.map((cell) => cell(at)))].join('\n'),
  );
  await app.ask('project.setTarget', { column: target });
  const setup = await app.ask('compare.setup');
  return { ...app, ...setup, uses: Object.fromEntries(setup.columns.map(({ name, use }) => [name, use])) };
}

it('unticks IDs, constants and copies, and asks about a column that tells nearly all', async () => {
  const random = seededRandom(1);
  const { uses, columns } = await setupOf(300, {
    id: (at) => `P-${1000 + at}`,
    planet: () => 'Earth',
    role: (at) => roles[at % 3],
    shouted: (at) => (at % 4 ? roles[at % 3].toUpperCase() : ''),
    code: (at) => (at === 100 ? 7 : [7, 8, 9][at % 3]),
    salary: (at) => (1000 * (at % 3) + 990 * random()).toFixed(2),
    badge: (at) => `badge ${at % 6}`,
    height: (at) => (10 * (at % 3) + 25 * random()).toFixed(2),
  });
  expect(uses).toEqual({
    id: 'never',
    planet: 'no',
    shouted: 'no',
    code: 'no',
    salary: 'ask',
    badge: 'ask',
    height: 'yes',
  });
  expect(columns.filter(({ ticked }) => ticked).map(({ name }) => name)).toEqual([
    'salary',
    'badge',
    'height',
  ]);
  expect(columns[2].reason).toBe('It is a copy of “role”.');
});

it('takes no column for a copy because few rows happen to match, or because one category is rare', async () => {
  expect(
    (await setupOf(6, { colour: (at) => ['red', 'tan', 'blue'][at % 3], role: (at) => roles[at % 3] })).uses,
  ).toEqual({ colour: 'yes' });
  const rare = await setupOf(2000, {
    flag: (at) => (at % 250 === 1 ? 'on' : 'off'),
    role: (at) => roles[Number(at % 100 === 0)],
  });
  expect(rare.uses).toEqual({ flag: 'yes' });
});

it('knows the columns of an export only as a set', async () => {
  const random = seededRandom(2);
  const noise = () => Math.floor(5 * random());
  const own = { role: (at) => roles[at % 3], confidence: noise, notes: noise };
  expect((await setupOf(60, own)).uses).toEqual({ confidence: 'yes', notes: 'yes' });
  const added = [
    'final category',
    'decided by',
    'predicted',
    'confidence (2)',
    'probability: pilot',
    'notes (2)',
  ];
  const { columns } = await setupOf(60, {
    ...own,
    ...Object.fromEntries(added.map((name) => [name, noise])),
  });
  expect(columns.filter(({ ticked }) => !ticked).map(({ name }) => name)).toEqual(added);
});

it('offers bands for a measurement, and takes a few numbers as codes', async () => {
  const columns = { mark: (at) => at + 0.5, grade: (at) => at % 7 };
  expect((await setupOf(100, columns, 'mark')).obstacle.code).toBe('numeric-target');
  expect(await setupOf(100, columns, 'grade')).toMatchObject({ obstacle: null, categories: 7 });
});

it('accounts for every row', async () => {
  const app = await setupOf(20, {
    times: (at) => (at < 2 ? 0 : 1.5),
    size: (at) => at % 4,
    role: (at) => (at < 15 ? roles[at % 3] : ''),
  });
  await app.ask('compare.changeSettings', { weight: 'times' });
  await app.ask('data.leaveOut', { view: {}, from: 14, to: 15, out: true });
  expect(await app.ask('compare.setup')).toMatchObject({
    counts: { total: 20, used: 12, unlabelled: 4, leftOut: 4 },
    weighting: 'survey',
  });
});
