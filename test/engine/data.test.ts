import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { openCsv } from './engine-under-test';

const crew = `name,role,hours,note
Ada,pilot,39.1,Café at noon
Bo,comander,391,late again
Cy,pilot,NA,cafe closed
Di,commander,-39.5,on time
Ed,engineer,7,
Flo,pilot,39.15,late but cheerful
Gus,commander,120,on time
`;

describe('views', () => {
  test.each([
    ['CAFE', ['Ada', 'Cy']],
    ['late pilot', ['Flo']],
    ['"at noon"', ['Ada']],
    ['"noon at"', []],
    ['39', ['Ada', 'Flo']],
    ['39,15', ['Flo']],
    ['-39', ['Di']],
  ])('a search for %s', async (search, names) => {
    expect(await (await openCsv(crew)).shown('name', { search })).toEqual(names);
  });

  test('a search sees corrections, not what they replaced', async () => {
    const app = await openCsv(crew);
    expect(await app.shown('name', { search: '391' })).toEqual(['Bo']);
    await app.ask('data.correct', { column: 'hours', row: 1, text: '55' });
    expect(await app.shown('name', { search: '391' })).toEqual([]);
    expect(await app.shown('name', { search: '55' })).toEqual(['Bo']);
  });

  test('filters combine', async () => {
    const app = await openCsv(crew);
    const pilots = { column: 'role', is: 'one-of', values: ['pilot'] };
    const upTo = { column: 'hours', is: 'between', from: null, to: 39.1 };
    expect(await app.shown('name', { filters: [pilots, upTo] })).toEqual(['Ada']);
    expect(await app.shown('name', { filters: [{ column: 'hours', is: 'blank' }] })).toEqual(['Cy']);
  });

  test('sorting agrees with a comparison sort, with blanks last either way and ties in sheet order', async () => {
    const value = fc.option(
      fc.oneof(fc.integer({ min: -3, max: 3 }), fc.double({ min: -1e9, max: 1e9, noNaN: true })),
    );
    await fc.assert(
      fc.asyncProperty(
        fc.array(value, { minLength: 2, maxLength: 40 }),
        fc.boolean(),
        async (values, descending) => {
          const app = await openCsv(`key,x\n${values.map((x, at) => `k${at},${x ?? ''}`).join('\n')}`);
          await app.ask('data.changeRule', { column: 'x', rule: { kind: 'number', decimalMark: '.' } });
          const rank = (x: number | null) => (x === null ? 2e9 : descending ? -x : x);
          const expected = [...values.keys()].sort((a, b) => rank(values[a]) - rank(values[b]));
          expect(await app.shown('key', { sort: { column: 'x', descending } })).toEqual(
            expected.map((at) => `k${at}`),
          );
        },
      ),
      { seed: 1, numRuns: 40 },
    );
  });
});

describe('edits', () => {
  test('a word is refused in a number column, and a known category keeps its spelling', async () => {
    const app = await openCsv(crew);
    await expect(app.ask('data.correct', { column: 'hours', row: 0, text: 'many' })).rejects.toThrow(
      /“many” is not a number/,
    );
    await app.ask('data.correct', { column: 'role', row: 4, text: ' PILOT' });
    expect((await app.shown('role'))[4]).toBe('pilot');
    expect((await app.shown('hours'))[0]).toBe('39.1');
  });

  test('renames chain, carry corrections along and keep colours', async () => {
    const app = await openCsv(crew);
    await app.ask('project.setTarget', { column: 'role' });
    const colours = async () =>
      Object.fromEntries(
        (await app.ask('project.current')).target.categories.map((c: any) => [c.name, c.colour]),
      );
    const before = await colours();
    await app.ask('data.correct', { column: 'role', row: 0, text: 'comander' });
    await app.ask('data.renameCategories', { column: 'role', from: ['comander'], to: 'commander' });
    await app.ask('data.renameCategories', { column: 'role', from: ['commander'], to: 'captain' });
    await app.ask('data.renameCategories', { column: 'role', from: ['engineer'], to: 'commander' });
    await app.ask('data.moveCategory', { column: 'role', name: 'pilot', by: -2 });
    expect((await app.shown('role')).join()).toBe('captain,captain,pilot,captain,commander,pilot,captain');
    expect(Object.entries(await colours())).toEqual([
      ['pilot', before.pilot],
      ['captain', before.commander],
      ['commander', before.engineer],
    ]);
  });

  test('rows are left out by their place in a view', async () => {
    const app = await openCsv(crew);
    await app.ask('data.leaveOut', { view: { search: 'pilot' }, from: 1, to: 2, out: true });
    expect(await app.shown('name', { only: 'left-out' })).toEqual(['Cy', 'Flo']);
  });

  test('bands are previewed with their rows', async () => {
    const app = await openCsv(crew);
    const { bands } = await app.ask('data.previewBands', { column: 'hours', cuts: [120, 7] });
    expect(bands.map(({ rows }: any) => rows)).toEqual([1, 3, 2]);
  });

  test('corrections stay with their rows and columns when the header moves', async () => {
    const app = await openCsv(crew);
    await app.ask('data.correct', { column: 'role', row: 4, text: 'cook' });
    await app.ask('data.leaveOut', { view: {}, from: 5, to: 5, out: true });
    await app.ask('data.reread', { options: { headerRow: 2 } });
    expect((await app.shown('pilot')).join()).toBe('comander,pilot,commander,cook,pilot,commander');
    expect(await app.shown('Ada', { only: 'left-out' })).toEqual(['Flo']);
    await app.ask('project.move', { direction: 'undo' });
    expect((await app.shown('role'))[4]).toBe('cook');
  });

  test('any run of edits undoes to the start and redoes to the end', async () => {
    const row = fc.nat(6);
    const role = fc.constantFrom('pilot', 'commander', 'engineer', '__proto__', '');
    const request = fc.oneof(
      fc.tuple(fc.constant('data.correct'), fc.record({ column: fc.constant('role'), row, text: role })),
      fc.tuple(
        fc.constant('data.leaveOut'),
        fc.record({ view: fc.constant({}), from: row, to: row, out: fc.boolean() }),
      ),
      fc.tuple(
        fc.constant('data.renameCategories'),
        fc.record({ column: fc.constant('role'), from: fc.tuple(role), to: role }),
      ),
      fc.tuple(
        fc.constant('data.moveCategory'),
        fc.record({ column: fc.constant('role'), name: role, by: fc.constantFrom(-1, 1) }),
      ),
      fc.tuple(fc.constant('project.setTarget'), fc.record({ column: fc.constantFrom('role', 'name') })),
      fc.tuple(
        fc.constant('data.reread'),
        fc.record({ options: fc.record({ headerRow: fc.constantFrom(1, 2, null) }) }),
      ),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(request, { maxLength: 12 }), async (requests) => {
        const { engine, ask } = await openCsv(crew);
        const start = engine.session.project;
        for (const [name, input] of requests) {
          const outcome = await engine.ask(name, input);
          expect(outcome.ok || outcome.problem.code).not.toBe('fault');
        }
        const end = engine.session.project;
        while (await ask('project.move', { direction: 'undo' }));
        expect(engine.session.project).toEqual(start);
        expect(engine.session.unsaved).toBe(false);
        while (await ask('project.move', { direction: 'redo' }));
        expect(engine.session.project).toEqual(end);
      }),
      { seed: 2, numRuns: 60 },
    );
  });
});

test('a message that is unknown or malformed is refused, and a bad file leaves the project open', async () => {
  const app = await openCsv(crew);
  await expect(app.ask('constructor')).rejects.toMatchObject({ code: 'bad-message' });
  await expect(app.ask('data.correct', { column: 'role', row: -1, text: '' })).rejects.toMatchObject({
    code: 'bad-message',
  });
  await expect(app.ask('project.open', { file: { id: '/etc/hosts', name: 'x' } })).rejects.toMatchObject({
    code: 'unknown-file',
  });
  await expect(app.ask('project.open', { file: app.drop('empty.csv', '') })).rejects.toThrow(/empty\.csv/);
  expect((await app.ask('project.current')).rowCount).toBe(7);
});
