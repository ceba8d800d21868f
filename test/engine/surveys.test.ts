/** An SPSS file in a project, and spreadsheets that follow it with its labels or its codes. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { categoryOrder } from '@shared/project/category-order';
import { valueText } from '@shared/table/summary';
import { startEngine } from './engine-under-test';

const fixture = (name: string) => ({ name, bytes: readFileSync(`test/fixtures/surveys/${name}`) });

async function open(name: string) {
  const app = startEngine();
  const grant = (file: string) => app.engine.chosenFiles.grant(fixture(file));
  await app.ask('project.open', { file: grant(name) });
  const table = () => app.engine.session.table;
  return {
    ...app,
    grant,
    table,
    values: (column: string) =>
      Array.from({ length: table().rowCount }, (_, row) => valueText(table().column(column), row)),
    setKind: (column: string, kind: string) => app.ask('data.changeRule', { column, rule: { kind } }),
    async add(text: string) {
      await app.ask('incoming.open', { file: app.drop('next.csv', text) });
      const inFile = text.split('\n')[0].split(',');
      const columns = table().names.flatMap((column) => (inFile.includes(column) ? [] : [[column, null]]));
      await app.ask('incoming.addRows', { choices: { columns } });
    },
  };
}

test('a labelled scale switches between categories and numbers, corrections and all', async () => {
  const app = await open('plain.sav');
  await app.ask('data.correct', { column: 'opinion', row: 4, text: '3' });
  await app.ask('data.renameCategories', { column: 'opinion', from: ['Neutral'], to: 'So-so' });
  expect(await app.shown('opinion')).toEqual([
    'Strongly agree',
    'Strongly disagree',
    'Disagree',
    "Don't know",
    'So-so',
    'Agree',
  ]);
  await app.setKind('opinion', 'number');
  await app.ask('data.correct', { column: 'opinion', row: 1, text: '2' });
  await app.ask('data.correct', { column: 'opinion', row: 2, text: '9' });
  expect(await app.shown('opinion')).toEqual(['5', '2', '', "Don't know", '3', '4']);
  await app.setKind('opinion', 'category');
  expect(app.values('opinion')).toEqual(['Strongly agree', 'Disagree', '', '', 'So-so', 'Agree']);

  await app.setKind('ends', 'category');
  expect(categoryOrder(app.table(), 'ends')?.levels).toEqual([
    'Not at all',
    '2',
    '3',
    '4',
    '6',
    'Completely',
  ]);
});

test.each([
  ['codes', 'opinion,children,score\n3,1,95\n9,4,7\n1.0,2,8\n'],
  ['labels', "opinion,children,score\nneutral,0,95\nDon't know,3+,7\nStrongly disagree,1,8\n"],
])('a later spreadsheet of %s means the same', async (_, text) => {
  const app = await open('plain.sav');
  await app.add(text);
  const added = () => ['opinion', 'children', 'score'].map((column) => app.values(column).slice(6).join());
  expect(added()).toEqual(['Neutral,,Strongly disagree', '0,3+,1', ',7,8']);
  expect(app.table().categories('opinion').levels[2]).toBe('Neutral');
  await app.setKind('opinion', 'number');
  await app.setKind('children', 'number');
  expect(added()).toEqual(['3,,1', '1,4,2', ',7,8']);
});

test('a fit takes the declared weight, and scores the file and its own export alike', async () => {
  const app = await open('staff.sav');
  expect(app.table().kind('id')).toBe('id');
  await app.setKind('q1', 'number');
  await app.ask('project.setTarget', { column: 'left' });
  await app.ask('compare.changeSettings', { penalty: 1, plain: true });
  await app.ask('compare.fit');
  const [fit] = app.table().project.fits.values();
  expect([fit.settings.weight, fit.weighting, fit.classes]).toEqual(['w', 'survey', ['Yes', 'No']]);

  const format = { type: 'csv', separator: ',', decimalMark: '.' };
  async function confidences(of: string) {
    await app.ask('predict.export', { file: app.fileAt('out.csv'), format, of, probabilities: true });
    return readFileSync(join(app.folder, 'out.csv'), 'utf8').match(/,0\.\d{5,}/g);
  }
  const own = await confidences('sheet');
  expect(own!.length).toBeGreaterThan(850);
  await app.ask('data.export', { file: app.fileAt('cleaned.csv'), format });
  for (const file of [app.grant('staff.sav'), app.fileAt('cleaned.csv')]) {
    await app.ask('predict.openFile', { file });
    expect(await confidences('file')).toEqual(own);
    await app.ask('incoming.open', { file });
    await app.ask('incoming.addRows', { choices: {} });
    expect(app.table().rowCount).toBe(300);
  }
});

test('a project from a spreadsheet of codes takes a later SPSS file by its codes', async () => {
  const app = startEngine();
  await app.ask('project.open', { file: app.drop('first.csv', 'opinion,score\n1,3\n2,4\n5,6\n') });
  await app.ask('data.changeRule', { column: 'opinion', rule: { kind: 'category' } });
  await app.ask('incoming.open', { file: app.engine.chosenFiles.grant(fixture('zlib.zsav')) });
  await app.ask('incoming.addRows', { choices: {} });
  expect(app.engine.session.table.categories('opinion').levels).toEqual(['1', '2', '4', '5']);
});

test('is read again in another encoding, saved and reopened', async () => {
  const app = await open('release-117.dta');
  await app.ask('data.reread', { options: { encoding: 'windows-1251' } });
  await app.ask('project.save', { file: app.fileAt('survey.pigeonhole') });
  await app.ask('project.open', { file: app.fileAt('survey.pigeonhole') });
  expect([app.values('town')[0], app.table().label('opinion')]).toEqual(['Kцln', 'I like my job']);
});
