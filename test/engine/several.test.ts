import { describe, expect, test } from 'vitest';
import { agreementOf } from '@shared/people/agreement/agreement';
import { sharedRows } from '@shared/people/agreement/patterns';
import { shareWorkbook } from '@shared/people/workbook';
import { summariseProject } from '@shared/project/summary';
import { barred } from '@shared/sample/advice';
import { readXlsx, writeXlsx } from 'hucre/xlsx';
import { csv, edited, formats, projectOf } from './incoming/project-under-test';

const NONE = 'None of these';
const cells = [
  'Billing',
  'Speed; Billing',
  'Speed',
  'Staff; Speed',
  'Staff',
  'Billing;Staff',
  '',
  '',
  '',
  '',
];
const labels = [
  'Billing',
  'Billing; Speed',
  'Speed',
  'Speed; Staff',
  'Staff',
  'Billing; Staff',
  '',
  '',
  '',
  '',
];
const idOf = (row: number) => `T-${1000 + row}`;
const textOf = (row: number) => `Message number ${row} tells us of one more thing that went wrong`;
const sheet = (topics: string[], first = 0) =>
  csv(
    'id,text,topic',
    topics.map((topic, at) => [idOf(first + at), textOf(first + at), topic]),
  );

async function tickets(topics = cells) {
  const app = await projectOf(sheet(topics), 'topic');
  return {
    ...app,
    counts: () =>
      Object.fromEntries(
        summariseProject(app.session.table).target!.categories.map(({ name, rows }) => [name, rows]),
      ),
    give: (row: number, category: string) =>
      app.ask('label.give', { rows: [row], category, origin: 'sheet' }),
    rename: (from: string[], to: string) => app.ask('data.renameCategories', { column: 'topic', from, to }),
    allow: (several: boolean, separator?: string) =>
      app.ask('data.allowSeveral', { column: 'topic', several, separator }),
    keys: async () =>
      (await app.ask('label.overview')).categories.map(({ key, name }: any) => `${key} ${name}`),
  };
}

describe('in the project', () => {
  test('the categories are the picks, and a row counts under each of its own', async () => {
    const app = await tickets();
    expect(app.labels()).toEqual(labels);
    expect(app.counts()).toEqual({ Billing: 3, Speed: 3, Staff: 3, [NONE]: 0 });
    expect(summariseProject(app.session.table).target).toMatchObject({ labelled: 6, separator: ';' });
    expect(await app.keys()).toEqual(['1 Billing', '2 Speed', '3 Staff', `0 ${NONE}`]);
    const [profile] = await app.ask('data.profiles', { columns: ['topic'] });
    expect(profile).toMatchObject({ bars: [3, 3, 3, 0], distinct: 3, blanks: 4 });
    const filters = [{ column: 'topic', is: 'one-of', values: ['Speed'] }];
    expect(await app.shown('topic', { filters })).toEqual(['Billing; Speed', 'Speed', 'Speed; Staff']);
  });

  test('typed labels take the known spellings, with any usual sign, and only new picks are new', async () => {
    const app = await tickets();
    const typed = ['staff, BILLING', 'speed; App ;app', 'none of these', `Speed; ${NONE}`];
    for (const [at, text] of typed.entries())
      await app.ask('data.correct', { column: 'topic', row: 6 + at, text });
    expect(app.labels().slice(6)).toEqual(['Billing; Staff', 'App; Speed', NONE, 'Speed']);
    expect((await app.keys()).sort()).toEqual([`0 ${NONE}`, '1 Billing', '2 Speed', '3 Staff', '4 App']);
  });

  test('a rule tells labels with a further category from those that contradict it', async () => {
    const app = await tickets();
    const rule = await app.ask('rules.preview', { condition: { search: 'wrong' }, category: 'Billing' });
    expect(rule).toMatchObject({
      labelled: 6,
      agreeing: 1,
      fuller: 2,
      rival: { category: 'Speed', rows: 1 },
    });
  });

  test('renaming, merging and deleting reach every cell, label, judgement and rule, and undo takes them back', async () => {
    const app = await tickets();
    await app.give(6, 'Speed; Staff');
    await app.bring(sheet(['Billing; Staff']), { by: 'Ana' });
    await app.ask('rules.add', { condition: { search: 'wrong' }, category: 'staff; billing' });
    const rule = () => app.session.project.categoryRules.get('topic')?.[0].category;

    await app.rename(['Staff'], 'Agents');
    expect(app.labels().slice(3, 7)).toEqual(['Agents; Speed', 'Agents', 'Agents; Billing', 'Agents; Speed']);
    expect(await app.keys()).toContain('3 Agents');
    expect([app.disputes(), rule()]).toEqual([[[0, 'Ana: Agents,Billing']], 'Agents; Billing']);
    await app.rename(['Agents'], 'Billing');
    expect([app.counts(), app.disputes(), rule()]).toEqual([
      { Billing: 6, Speed: 4, [NONE]: 0 },
      [],
      'Billing',
    ]);
    await app.rename(['Speed'], '');
    expect(app.labels().slice(0, 4)).toEqual(['Billing', 'Billing', '', 'Billing']);
    for (let step = 0; step < 3; step++) await app.ask('project.move', { direction: 'undo' });
    expect(app.labels()).toEqual(labels.with(6, 'Speed; Staff'));
  });

  test('a category can be merged into “None of these”, which stays last and stands alone', async () => {
    const app = await tickets();
    await app.rename(['Staff'], 'none of these');
    await app.ask('label.addCategories', { names: ['App'] });
    await app.ask('data.moveCategory', { column: 'topic', name: 'Billing', by: 9 });
    expect(app.labels().slice(3, 6)).toEqual(['Speed', NONE, 'Billing']);
    expect(Object.keys(app.counts())).toEqual(['Speed', 'App', 'Billing', NONE]);
    await expect(app.rename([NONE], 'Other')).rejects.toThrow(/stays as it is/);
  });

  test('a name may not hold the separator', async () => {
    const app = await tickets();
    await expect(app.rename(['Staff'], 'Staff; rude')).rejects.toThrow(/holds “;”/);
    await expect(app.ask('label.addCategories', { names: ['A; B'] })).rejects.toThrow(/holds “;”/);
  });

  test('the switch keeps labels and colleagues’ labels, either way', async () => {
    const app = await tickets();
    await app.give(6, 'Staff; Speed');
    await app.bring(sheet(['Billing; Staff', 'Billing; Speed']), { by: 'Ana' });
    await app.allow(false);
    expect(app.session.table.target?.picks).toBeUndefined();
    expect([app.labels()[6], app.disputes()]).toEqual([
      'Speed; Staff',
      [
        [0, 'Ana: Billing; Staff'],
        [1, 'Ana: Billing; Speed'],
      ],
    ]);
    await app.allow(true);
    expect([app.labels(), app.disputes()]).toEqual([
      labels.with(6, 'Speed; Staff'),
      [[0, 'Ana: Billing,Staff']],
    ]);
  });

  test('the switch finds the sign of a lone double-coded cell', async () => {
    const app = await tickets(['Billing', 'Speed', 'Speed, Billing', 'Speed']);
    await app.allow(true);
    expect(app.counts()).toEqual({ Billing: 2, Speed: 3, [NONE]: 0 });
  });
});

describe('one yes/no column for each category', () => {
  const ticks = [
    [1, 0, 0],
    [1, 1, 0],
    [0, 0, 0],
    ['', '', ''],
    [0, 'yes', 1],
  ];
  const header = 'id,text,Topic: Billing,Topic: Speed,Topic: Staff';
  const coded = (rows: unknown[][], first = 0) =>
    csv(
      header,
      rows.map((row, at) => [idOf(first + at), textOf(first + at), ...row]),
    );

  test.each([true, false])(
    'becomes one label column, whose sources are never inputs',
    async (allNoIsNone) => {
      const app = await projectOf(coded(ticks));
      const [{ name, columns, allNo }] = await app.ask('label.tickGroups');
      expect([name, allNo]).toEqual(['Topic', 1]);
      await app.ask('label.joinTicks', { name, columns, allNoIsNone });
      expect(app.labels()).toEqual([
        'Billing',
        'Billing; Speed',
        allNoIsNone ? NONE : '',
        '',
        'Speed; Staff',
      ]);
      expect(await app.ask('label.tickGroups')).toEqual([]);
      expect(barred(app.session.table, 'Topic: Speed')).not.toBeNull();
      expect((await app.ask('label.overview')).cardColumns).toEqual(['text']);

      await app.add(
        coded(
          [
            [1, 0, 1],
            [0, 0, 0],
          ],
          5,
        ),
      );
      await app.bring(coded(ticks.with(3, [0, 0, 1])), { by: 'Ana' });
      expect(app.labels().slice(3)).toEqual([
        'Staff',
        'Speed; Staff',
        'Billing; Staff',
        allNoIsNone ? NONE : '',
      ]);
      expect(app.disputes()).toEqual([]);
      await app.ask('project.setTarget', { column: 'Topic: Speed' });
      expect(barred(app.session.table, 'Topic')).not.toBeNull();
    },
  );

  test('is not seen in a customer’s yes/no facts, nor where each row has one yes', async () => {
    const facts = await projectOf(
      csv('partner,children,paperless', [
        ['Yes', 'Yes', 'No'],
        ['No', 'Yes', 'Yes'],
      ]),
    );
    const single = await projectOf(
      coded([
        [1, 0, 0],
        [0, 1, 0],
        [0, 0, 1],
      ]),
    );
    expect([await facts.ask('label.tickGroups'), await single.ask('label.tickGroups')]).toEqual([[], []]);
  });
});

describe('in files', () => {
  test.each(formats.flatMap((format) => [true, false].map((columnForEach) => ({ format, columnForEach }))))(
    'exported labels come back whole: %j',
    async ({ format, columnForEach }) => {
      const [from, to] = [await tickets(), await tickets()];
      await from.give(6, 'Billing; Speed; Staff');
      await from.give(7, NONE);
      const bytes = await from.exported('label.export', format, { columnForEach });
      await to.bring(bytes, {}, `back.${format.type}`);
      expect([to.labels(), to.disputes()]).toEqual([from.labels(), []]);
    },
  );

  test('a column for each category stands in place of the joined one, and its edits come back', async () => {
    const app = await tickets();
    const bytes = await app.exported('label.export', formats[0], { columnForEach: true });
    const file = edited(bytes, (rows) => {
      expect(Object.keys(rows[0]).slice(1, 5)).toEqual([
        'text',
        'topic: Billing',
        'topic: Speed',
        'topic: Staff',
      ]);
      expect([1, 6].map((row) => Object.values(rows[row]).slice(2, 5))).toEqual([
        ['1', '1', '0'],
        ['', '', ''],
      ]);
      rows[0]['topic: Staff'] = 'x';
      rows[6]['topic: Speed'] = '1';
      rows[7]['topic: Speed'] = 'maybe';
    });
    const { unknownLabels: unknown } = await app.bring(file, { by: 'Ana' });
    expect([app.labels()[6], app.disputes()]).toEqual(['Speed', [[0, 'Ana: Billing,Staff']]]);
    expect(unknown).toEqual([{ name: 'Speed: maybe', rows: 1, becomes: '' }]);
  });

  test('only a pick can be unknown, never a new set of known ones', async () => {
    const app = await tickets();
    const file = sheet(['Staff, speed, Billing', 'Sped; Billing', 'Sped', 'App; Staff'], 6);
    const { unknownLabels: unknown } = await app.bring(file, {
      categories: [
        ['Sped', 'Speed'],
        ['App', 'App'],
      ],
    });
    expect(unknown.map(({ name, rows }: any) => [name, rows])).toEqual([
      ['Sped', 2],
      ['App', 1],
    ]);
    expect(app.labels().slice(6)).toEqual(['Billing; Speed; Staff', 'Billing; Speed', 'Speed', 'App; Staff']);
  });

  test('added rows follow renames pick by pick, also where the old name is in use again', async () => {
    const app = await tickets();
    await app.rename(['Staff'], 'Agents');
    await app.add(sheet(['Staff; Billing; Speed', 'Speed; App', 'Speed'], 10));
    await app.ask('label.addCategories', { names: ['Staff'] });
    await app.add(sheet(['Staff; App'], 13));
    expect(app.labels().slice(10)).toEqual(['Agents; Billing; Speed', 'App; Speed', 'Speed', 'App; Staff']);
    expect(Object.keys(app.counts())).toEqual(['Billing', 'Speed', 'Agents', 'App', 'Staff', NONE]);
  });

  test('a colleague’s workbook has three drop-downs, which come back as one label', async () => {
    const app = await tickets();
    await app.ask('people.shareOut', { people: ['Ana'], rows: 4, overlap: 0 });
    const { rows } = (await readXlsx(await shareWorkbook(app.session.table, 'Ana'))).sheets[0];
    expect(rows[0].slice(0, 3)).toEqual(['topic', 'topic (2nd)', 'topic (3rd)']);
    const answers = [
      ['Staff', 'Billing', null],
      [null, 'Speed', null],
      [NONE, null, null],
      ['Speed; Staff', null, 'Billing'],
    ];
    const filled = rows.map((row, at) => (at === 0 ? row : [...answers[at - 1], ...row.slice(3)]));
    await app.bring(await writeXlsx({ sheets: [{ name: 'Rows', rows: filled }] }), {}, 'Ana.xlsx');
    expect(app.labels().slice(6).sort()).toEqual(['Billing; Speed; Staff', 'Billing; Staff', NONE, 'Speed']);
  });

  test('people agree on a row only with the same set, and on each category by itself', async () => {
    const app = await tickets();
    await app.bring(sheet(['Billing', 'Billing', 'Speed', 'Speed;Staff', NONE, 'Staff; Billing']), {
      by: 'Ana',
    });
    const agreement = () => agreementOf(sharedRows(app.session.table));
    const before = agreement();
    expect(before).toMatchObject({ rows: 6, agreed: 4, hasSeveral: true });
    expect(before.categories.map(({ name, agreed }) => [name, agreed])).toEqual([
      ['Billing', 6],
      ['Speed', 5],
      ['Staff', 5],
      [NONE, 5],
    ]);
    await app.ask('people.settle', { row: 4, categories: ['Staff', 'Billing'] });
    expect([app.labels()[4], app.disputes()]).toEqual(['Billing; Staff', [[1, 'Ana: Billing']]]);
    expect(agreement()).toEqual(before);
  });
});
