/** Later exports of the same records, as ticket systems and banks write them. */
import { describe, expect, it } from 'vitest';
import { seededRandom } from '@shared/random/random';
import { csv, projectOf } from './project-under-test';

const range = <T>(from: number, to: number, make: (at: number) => T) =>
  Array.from({ length: to - from }, (_, at) => make(from + at));
const message = (at: number) => `My order of ${at + 2} parcels has not come, please look into it`;
const shuffled = <T>(rows: T[], random = seededRandom(1)) =>
  rows
    .map((row) => [random(), row] as const)
    .sort(([a], [b]) => a - b)
    .map(([, row]) => row);

describe('tickets with an ID', () => {
  const HEADER = 'ticket,message,status,hours,updated';
  const ticket = (at: number, later = false) => [
    `T-${1000 + at}`,
    message(at),
    later || at < 60 ? 'closed' : 'open',
    at + (later ? 0.75 : 0.5),
    `2024-0${later ? 6 : 3}-${13 + (at % 15)}`,
  ];
  const first = csv(HEADER, range(0, 100, ticket));
  const later = range(60, 150, (at) => ticket(at, at < 100));

  it('are known though most of their cells have changed, and the changes are offered', async () => {
    const app = await projectOf(first);
    const result = await app.add(csv(HEADER, later));
    expect(result).toMatchObject({ id: 'ticket', rows: { added: 50, skipped: 40, changed: 40, reused: 0 } });
    expect(result.changedCells[0]).toEqual({ column: 'status', rows: 40, from: 'open', to: 'closed' });
    expect((await app.shown('status'))[60]).toBe('open');
  });

  it('take the changes when told, under the project’s names and from any locale', async () => {
    const app = await projectOf(first);
    await app.ask('data.renameCategories', { column: 'status', from: ['closed'], to: 'done' });
    const german = later.map(([id, text, status, hours, day]) =>
      [id, text, status, String(hours).replace('.', ','), String(day).split('-').reverse().join('.')].join(
        ';',
      ),
    );
    const file = [HEADER.replaceAll(',', ';'), ...german].join('\n');
    await app.add(file, { update: true });
    const { table, project } = app.session;
    const { codes, levels } = table.categories('status');
    const valueOf = (name: string) => (table.column(name) as any).values[60];
    expect([levels[codes[60]], valueOf('hours'), valueOf('updated')]).toEqual([
      'done',
      60.75,
      Date.UTC(2024, 5, 13) / 86_400_000,
    ]);
    expect((await app.add(file, { update: true })).rows.changed).toBe(0);
    expect(app.session.project).toBe(project);
  });

  it('take a changed percentage that the file writes bare', async () => {
    const rows = (done: (at: number) => string) =>
      range(0, 40, (at) => [`T-${1000 + at}`, message(at), done(at)]);
    const app = await projectOf(
      csv(
        'ticket,message,done',
        rows((at) => `${20 + at}%`),
      ),
    );
    const file = csv(
      'ticket,message,done',
      rows((at) => (at === 3 ? '84' : `${20 + at}`)),
    );
    expect((await app.add(file, { update: true })).rows).toMatchObject({ added: 0, changed: 1 });
    expect((app.session.table.column('done') as any).values[3]).toBe(0.84);
  });

  it('join once though the file repeats them, in their latest state', async () => {
    const app = await projectOf(first);
    const file = csv(HEADER, [...range(80, 130, ticket), ...range(90, 120, ticket), ticket(125, true)]);
    expect((await app.add(file)).rows).toMatchObject({ added: 30, present: 20, repeated: 31, skipped: 51 });
    expect((await app.shown('status')).slice(100).filter((status) => status === 'closed')).toHaveLength(1);
    expect((await app.add(file)).rows.added).toBe(0);
  });
});

describe('rows under IDs that were given out again', () => {
  const sales = (seed: number, from: number, to: number) => {
    const random = seededRandom(seed);
    const pick = (...values: string[]) => values[Math.floor(random() * 2)];
    return range(from, to, (at) => [
      at + 1,
      pick('web', 'phone'),
      pick('yes', 'no'),
      (random() * 500).toFixed(2),
    ]);
  };
  const HEADER = 'id,channel,member,amount';
  const first = sales(1, 0, 100);

  it.each([2, 3, 4])(
    'are all asked about, however many small cells agree by luck (seed %i)',
    async (seed) => {
      const app = await projectOf(csv(HEADER, first));
      const file = csv(HEADER, [...first.slice(60, 90), ...sales(seed, 90, 130)]);
      await expect(app.add(file)).rejects.toThrow('10 rows');
      expect(app.session.table.rowCount).toBe(100);
      expect((await app.add(file, { reusedIds: 'add' })).rows).toMatchObject({ added: 40, skipped: 30 });
    },
  );

  it('are added unasked where the numbers start again', async () => {
    const app = await projectOf(csv(HEADER, first));
    for (const seed of [5, 6]) expect((await app.add(csv(HEADER, sales(seed, 0, 80)))).rows.added).toBe(80);
  });

  it('are asked about each month once they have stood for several records', async () => {
    const month = (n: number) =>
      csv(
        HEADER,
        first.map((row, at) => [...row.slice(0, -1), n * 1000 + at + 0.5]),
      );
    const app = await projectOf(month(1));
    await app.add(month(2), { id: null });
    await expect(app.add(month(3))).rejects.toThrow('100 rows');
  });
});

describe('messages without an ID, some of them stock phrases', () => {
  const stock = ['Hello?', 'Thanks', 'Any update?', 'help'];
  const row = (at: number) => [at % 12 === 0 ? stock[(at / 12) % 4] : message(at), ['post', 'goods'][at % 2]];
  const HEADER = 'message,topic';
  const first = range(0, 200, row);

  it.each([
    ['goes on from the last rows', first, range(170, 400, row)],
    ['has the newest first', [...first].reverse(), range(170, 400, row).reverse()],
    ['shares one message', first, range(199, 400, row)],
    ['shares none', first, range(200, 400, row)],
  ])('are added once where the later file %s', async (_, ours, theirs) => {
    const app = await projectOf(csv(HEADER, ours), 'topic');
    expect((await app.add(csv(HEADER, theirs))).rows.added).toBe(200);
    expect((await app.add(csv(HEADER, theirs))).rows.added).toBe(0);
  });

  it('are known by their words in any order, while stock phrases count as new', async () => {
    const app = await projectOf(csv(HEADER, first), 'topic');
    expect((await app.add(csv(HEADER, shuffled(range(193, 400, row))))).rows.added).toBe(200);
  });
});

it('skips the overlap of coarse rows by their order alone', async () => {
  const random = seededRandom(7);
  const people = range(0, 400, () => [3, 4, 2].map((kinds) => `kind ${Math.floor(random() * kinds)}`));
  const app = await projectOf(csv('a,b,c', people.slice(0, 200)));
  expect((await app.add(csv('a,b,c', people.slice(185)))).rows).toMatchObject({ added: 200, present: 15 });
});

it('takes no sorted run of coarse rows for an overlap', async () => {
  const random = seededRandom(8);
  const sorted = (rows: number) =>
    range(0, rows, () => [3, 2].map((kinds) => `kind ${Math.floor(random() * kinds)}`)).sort();
  const app = await projectOf(csv('a,b', sorted(300)));
  for (const rows of [12, 90, 500]) expect((await app.add(csv('a,b', sorted(rows)))).rows.added).toBe(rows);
});

it('drops a block that was pasted into the file twice, but not one payment made twice', async () => {
  const payment = (at: number) => [`2024-03-${13 + (at % 15)}`, `shop ${at % 7}`, at + 0.5];
  const app = await projectOf(csv('day,shop,amount', range(0, 50, payment)));
  const file = [...range(50, 80, payment), ...range(70, 90, payment), payment(89)];
  expect((await app.add(csv('day,shop,amount', file))).rows).toMatchObject({ added: 41, repeated: 10 });
});
