import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { Table } from '@shared/project/table';
import { valueText } from '@shared/table/summary';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '@shared/random/random';
import { categoryOrder } from '@shared/project/category-order';
import { adviseColumns } from '@shared/sample/advice';
import { usedRows } from '@shared/sample/sample';
import byR from '../fixtures/surveys/alpha.json';
import { startEngine } from './engine-under-test';
import { csv, formats, projectOf } from './incoming/project-under-test';

type App = Pick<Awaited<ReturnType<typeof projectOf>>, 'ask'>;

const define = (app: App, name: string, how: string | object, replacing: string | null = null) =>
  app.ask('computed.define', {
    name,
    replacing,
    definition: typeof how === 'string' ? { is: 'formula', formula: how } : how,
  });

const small =
  'age,dose,sex,start,end\n30,2,m,2020-01-31,2021-03-01\n,3,f,2020-05-01,\n50,0,f,2019-12-25,2020-01-01\n';

test('a scale from an SPSS file finds its reversed items, and agrees with R’s psych', async () => {
  const app = startEngine();
  const bytes = readFileSync('test/fixtures/surveys/staff.sav');
  await app.ask('project.open', { file: app.engine.chosenFiles.grant({ name: 'staff.sav', bytes }) });
  const scale = {
    is: 'scale',
    columns: ['q1', 'q2', 'q3', 'q4', 'q5'],
    reversed: [],
    total: 'mean',
    least: 4,
  };
  const asTicked = await app.ask('computed.preview', { definition: scale });
  expect(asTicked.reliability.against).toEqual(['q2', 'q4']);
  expect(asTicked.definition).toMatchObject({ low: 1, high: 5 });

  await app.ask('data.changeRule', { column: 'q2', rule: { kind: 'number' } });
  await app.ask('data.renameCategories', { column: 'q4', from: ['Agree'], to: 'Yes' });
  await define(app, 'mood', { ...scale, reversed: ['q2', 'q4'] });
  const { reliability } = await app.ask('computed.about', { column: 'mood' });
  const near = (figure: number | null) => (figure === null ? NaN : expect.closeTo(figure, 10));
  expect(reliability).toEqual({
    rows: byR.rows,
    alpha: near(byR.alpha),
    items: byR.withRest.map((r, at) => ({ withRest: near(r), alphaWithout: near(byR.alphaWithout[at]) })),
    against: [],
  });
  expect([...(app.engine.session.table.column('mood') as any).values]).toEqual(byR.means.map(near));
});

test('items in words are scored on the scale that they share', async () => {
  const rows = [
    ['Agree', 'Disagree'],
    ['Neutral', 'Neutral'],
    ['Strongly agree', 'Strongly disagree'],
    ['Agree', ''],
  ];
  const app = await projectOf(csv('a,b', [...rows, ...rows]));
  await define(app, 's', { is: 'scale', columns: ['a', 'b'], reversed: ['b'], total: 'sum', least: 2 });
  await app.ask('data.renameCategories', { column: 'a', from: ['Neutral'], to: 'So-so' });
  expect((await app.shown('s')).slice(0, 4)).toEqual(['8', '6', '10', '']);
});

test.each([
  [{ is: 'reverse', columns: ['dose'], low: 0, high: 4 }, 'number', ['2', '1', '4']],
  [
    { is: 'log', columns: ['dose'], base: 'e', plusOne: false },
    'number',
    ['0.6931471806', '1.098612289', ''],
  ],
  [
    { is: 'log', columns: ['dose'], base: '10', plusOne: true },
    'number',
    ['0.4771212547', '0.6020599913', '0'],
  ],
  [{ is: 'ratio', columns: ['age', 'dose'] }, 'number', ['15', '', '']],
  [{ is: 'time-between', columns: ['start', 'end'], unit: 'days' }, 'number', ['395', '', '7']],
  [{ is: 'time-between', columns: ['start', 'end'], unit: 'months' }, 'number', ['13', '', '0']],
  [
    {
      is: 'recode',
      columns: ['sex'],
      pairs: [
        ['f', '1'],
        ['m', '0'],
      ],
    },
    'number',
    ['0', '1', '1'],
  ],
  [
    {
      is: 'recode',
      columns: ['dose'],
      pairs: [
        ['0', ''],
        ['2', 'some'],
        ['3', 'some'],
      ],
    },
    'category',
    ['some', 'some', ''],
  ],
  ['=[START]+1', 'date', ['2020-02-01', '2020-05-02', '2019-12-26']],
  ['age>40', 'category', ['FALSE', '', 'TRUE']],
])('%j', async (how, kind, cells) => {
  const app = await projectOf(small);
  await define(app, 'new', how);
  expect([app.session.table.kind('new'), await app.shown('new')]).toEqual([kind, cells]);
});

test('a recode keeps an order only where it merges neighbours', async () => {
  const app = await projectOf(csv('x', [['low'], ['medium'], ['high'], ['low'], ['medium'], ['high']]));
  const recode = (...to: string[]) => ({
    is: 'recode',
    columns: ['x'],
    pairs: ['low', 'medium', 'high'].map((from, at) => [from, to[at]]),
  });
  await define(app, 'a', recode('z', 'z', 'b'));
  await define(app, 'b', recode('z', 'b', 'z'));
  expect(['a', 'b'].map((name) => categoryOrder(app.session.table, name)?.levels)).toEqual([
    ['z', 'b'],
    undefined,
  ]);
});

test('follows corrections, bands, renamed categories, added rows and undo, also through another', async () => {
  const app = await projectOf(small);
  await define(app, 'both', '[age]*[dose]');
  await define(app, 'more', 'IF([sex]="m", [both]+1, [both])');
  const sorted = { sort: { column: 'more', descending: true } };
  expect(await app.shown('more', sorted)).toEqual(['61', '0', '']);
  await app.ask('data.correct', { column: 'age', row: 1, text: '40' });
  expect(await app.shown('more', sorted)).toEqual(['120', '61', '0']);
  await app.ask('data.cutIntoBands', { column: 'age', cuts: [35] });
  await app.ask('data.renameCategories', { column: 'sex', from: ['m'], to: 'male' });
  await app.add('age,dose,sex,start,end,both\n20,5,m,2022-01-01,,7\n');
  expect(await app.shown('more')).toEqual(['61', '120', '0', '101']);
  expect(await app.shown('more', { search: '101' })).toEqual(['101']);
  await expect(app.ask('data.correct', { column: 'both', row: 0, text: '1' })).rejects.toThrow('is computed');

  await define(app, 'product', '[age]*[dose]', 'both');
  expect((await app.ask('computed.about', { column: 'more' })).formula).toBe(
    'IF([sex]="male", [product]+1, [product])',
  );
  await expect(app.ask('computed.delete', { column: 'product' })).rejects.toThrow(
    '“more” is made from “product”',
  );
  await expect(define(app, 'product', '[more]', 'product')).rejects.toThrow('from itself');
  await expect(define(app, 'AGE', '1')).rejects.toThrow('already has');
  await app.ask('computed.delete', { column: 'more' });
  for (let steps = 0; steps < 6; steps++) await app.ask('project.move', { direction: 'undo' });
  expect(app.session.table.names.slice(-2)).toEqual(['both', 'more']);
  expect(await app.shown('more')).toEqual(['61', '', '0']);
});

test('after any corrections it is what a fresh table works out', async () => {
  const cell = fc.oneof(
    fc.tuple(fc.constantFrom('age', 'dose'), fc.constantFrom('', '0', '7', '2.5')),
    fc.tuple(fc.constant('sex'), fc.constantFrom('', 'm', 'F', 'x')),
    fc.tuple(fc.constant('start'), fc.constantFrom('', '2001-02-03')),
  );
  const app = await projectOf(small);
  const formulas = { a: '[age]/[dose]', b: 'IF([a]>3, [sex], "low")', c: '[start]+[dose]', d: '[b]&[c]' };
  for (const [name, formula] of Object.entries(formulas)) await define(app, name, formula);
  const holds = fc.asyncProperty(cell, fc.nat(2), async ([column, text], row) => {
    await app.ask('data.correct', { column, row, text });
    const [kept, fresh] = [app.session.table, new Table(app.session.project)].map((table) =>
      Object.keys(formulas).map((name) => [
        [0, 1, 2].map((at) => valueText(table.column(name), at)),
        table.notes(name),
      ]),
    );
    expect(kept).toEqual(fresh);
  });
  await fc.assert(holds, { seed: 1, numRuns: 60 });
});

test('says which rows have no result, which category no row has, and which column has gone', async () => {
  const app = await projectOf(small);
  await define(app, 'x', 'IF([sex]="Male", 1, [age]/[dose])');
  const notes = async () => (await app.ask('data.notes')).columns.map(({ message }: any) => message);
  expect(await notes()).toEqual([
    '“x”: No row of “sex” says “Male”. It has “f” and “m”.',
    '“x”: The formula has no result for row 4, where “sex” is “f”, “age” is “50” and “dose” is “0”. It stays blank.',
  ]);
  await app.ask('data.reread', { options: { headerRow: null } });
  expect((await app.shown('x'))[1]).toBe('15');
  await app.ask('data.reread', { options: { separator: ';' } });
  expect(await notes()).toEqual([expect.stringMatching(/cannot be worked out.*no column called/)]);
});

describe('with a model', () => {
  const random = seededRandom(1);
  const rows = Array.from({ length: 120 }, () => {
    const [age, dose] = [20 + Math.floor(50 * random()), 1 + Math.floor(9 * random())];
    return [
      age,
      dose,
      random() < 0.5 ? 'm' : 'f',
      age * dose + 200 * random() > 320 ? 'ill' : 'well',
    ] as const;
  });
  const header = 'age,dose,sex,state';

  async function fitted() {
    const app = await projectOf(csv(header, rows), 'state');
    await define(app, 'both', '[age]*[dose]');
    await define(app, 'his', 'IF([sex]="m", [both], 0)');
    await app.ask('compare.changeSettings', { plain: true });
    await app.fit();
    const confidences = async (of: string) =>
      new TextDecoder().decode(await app.exported('predict.export', formats[0], { of })).match(/,0\.\d{5,}/g);
    const score = (text: string) => app.ask('predict.openFile', { file: app.drop('later.csv', text) });
    return { ...app, confidences, score };
  }

  test('a later file gets its own values, as the model was fitted, whatever has changed since', async () => {
    const app = await fitted();
    const own = await app.confidences('sheet');
    await app.score(
      csv(
        'Age,dose,sex,both',
        rows.map(([age, dose, sex]) => [age, dose, sex, 0]),
      ),
    );
    expect(await app.confidences('file')).toEqual(own);

    await define(app, 'both', '[age]+[dose]', 'both');
    await app.ask('data.renameCategories', { column: 'sex', from: ['m'], to: 'male' });
    expect(JSON.stringify(await app.ask('compare.inUse'))).toContain('out of date');
    expect(await app.confidences('sheet')).toEqual(own);
    expect(await app.confidences('file')).toEqual(own);

    await app.ask('data.correct', { column: 'age', row: 0, text: '99' });
    expect((await app.confidences('sheet'))![0]).not.toBe(own![0]);
    await app.score('age,sex\n30,m\n');
    expect((await app.ask('predict.file')).matches.filter(({ how }: any) => how === 'open')).toMatchObject([
      { column: 'dose' },
    ]);
  });

  test('on What if it follows the cells that it is made from', async () => {
    const app = await fitted();
    const ask = (cells: unknown[]) => app.ask('explain.whatIf', { cells, category: null });
    const [stale, right] = [await ask([30.125, 4, 'm', 1, 1]), await ask([30.125, 4, 'm', 120.5, 120.5])];
    expect(stale.following).toEqual([
      [3, 120.5],
      [4, 120.5],
    ]);
    expect(stale.answers).toEqual(right.answers);
    await app.ask('data.renameCategories', { column: 'sex', from: ['m'], to: 'male' });
    expect((await ask([10, 2, 'm', 1, 1])).following).toEqual([
      [3, 20],
      [4, 20],
    ]);
    expect((await ask([10, null, 'f', 1, 1])).following).toEqual([
      [3, null],
      [4, 0],
    ]);
  });

  test('a test file is tested on its own values, with a computed target too', async () => {
    const app = await projectOf(csv(header, rows.slice(0, 80)));
    await define(app, 'both', '[age]*[dose]');
    await define(app, 'verdict', 'IF([state]="ill", "stay", "go")');
    await app.ask('project.setTarget', { column: 'verdict' });
    await app.ask('compare.chooseTestFile', { file: app.drop('test.csv', csv(header, rows.slice(80))) });
    await app.ask('compare.changeSettings', {
      test: { kind: 'file' },
      ticked: { target: 'verdict', columns: ['both'] },
    });
    await app.fit();
    const [fit] = app.session.project.fits.values();
    expect(fit.settings.test.kind).toBe('file');
    expect(fit.comparison!.scores[0].accuracy).toBeGreaterThan(0.75);
  });

  test('what gives the target away is not ticked', async () => {
    const app = await projectOf(csv(header, rows), 'state');
    await define(app, 'ill', '([state]="ill") + [age]');
    await define(app, 'far', '[ill] * [dose]');
    await define(app, 'old', 'IF([age]>45, "old", "young")');
    const uses = () => {
      const { table, project } = app.session;
      const advice = adviseColumns(table, project.fitSettings, usedRows(table, project.fitSettings));
      return advice.flatMap(({ name, use }) => (use === 'no' || use === 'never' ? `${name} ${use}` : []));
    };
    expect(uses()).toEqual(['ill never', 'far never']);
    await app.ask('project.setTarget', { column: 'old' });
    expect(uses()).toEqual(['age no', 'ill no', 'far no']);
  });

  test('is exported, saved, and takes its fit along when deleted', async () => {
    const app = await fitted();
    const [age, dose, sex, state] = rows[0];
    await app.ask('data.export', { file: app.fileAt('out.csv'), format: formats[0] });
    expect(readFileSync(`${app.folder}/out.csv`, 'utf8').split('\r\n')[1]).toBe(
      [age, dose, sex, state, age * dose, sex === 'm' ? age * dose : 0].join(),
    );
    await app.ask('project.save', { file: app.fileAt('p.pigeonhole') });
    await app.ask('project.open', { file: app.fileAt('p.pigeonhole') });
    expect((await app.shown('both'))[0]).toBe(String(age * dose));
    await app.ask('computed.delete', { column: 'his' });
    expect([app.engine.session.project.fits.size, await app.ask('explain.model')]).toEqual([0, null]);
    await app.ask('project.move', { direction: 'undo' });
    expect(app.engine.session.project.fitInUse).toBe(1);
  });
});
