/** A later file that writes a column its own way reads like the project, whatever it is brought for. */
import { describe, expect, test } from 'vitest';
import { Predictions } from '@engine/prediction/predictions';
import { planFit } from '@shared/fits/run/plan';
import { valueText } from '@shared/table/summary';
import { csv, projectOf } from './incoming/project-under-test';

const amounts = Array.from({ length: 60 }, (_, at) => 40 + ((at * 7) % 55));
const fileOf = (header: string, cells: unknown[], first = 0) =>
  csv(
    `${header},other,y`,
    cells.map((cell, at) => [cell, first + (at % 9) / 2, 'ab'[at % 2]]),
  );
const textsOf = (column, rows: number, first = 0) =>
  Array.from({ length: rows }, (_, row) => valueText(column, first + row));

async function project(header: string, cells: unknown[]) {
  const app = await projectOf(fileOf(header, cells), 'y');
  await app.ask('compare.tick', { columns: [header, 'other'], ticked: true });
  return app;
}

const zips = amounts.map((_, at) => ['02134', '07030', '60601'][at % 3]);

describe.each<[string, string, unknown[], string[], unknown[]]>([
  ['lost zeros', 'zip', zips, ['2134', '60601', '7030.0'], ['02134', '60601', '07030']],
  ['zeros kept for Excel', 'zip', zips, ['="02134"', "'07030", '="60601"'], ['02134', '07030', '60601']],
  ['zeros that the project lost', 'zip', zips.map(Number), ['02134', '60601'], ['2134', '60601']],
  ['percents without their sign', 'x', amounts.map((at) => `${at}%`), ['84', '6'], [0.84, 0.06]],
  ['percents as shares', 'x', amounts.map((at) => `${at}%`), ['0.84', '0.06'], [0.84, 0.06]],
  ['a percent sign', 'x', amounts, ['57%', '84%'], [57, 84]],
  ['a percent sign on shares', 'x', amounts.map((at) => at / 100), ['57%', '84%'], [0.57, 0.84]],
  ['a unit', 'x', amounts, ['81 kg', '62 kg'], [81, 62]],
  ['another unit', 'x', amounts.map((at) => `${at} kg`), ['200 lb', '100 lb'], [90.718474, 45.359237]],
  ['another unit than the header’s', 'height (cm)', amounts, ['1.8 m', '0.5 m'], [180, 50]],
  [
    'no seconds',
    'x',
    amounts.map((at) => `0:${at - 30 > 59 ? 59 : at - 30}:30`),
    ['3:00:00', '0:02:00'],
    [180, 2],
  ],
  ['the project’s code', 'x', [...amounts, 999], ['999', '50'], ['', 50]],
  ['a new code', 'x', amounts, ['999', '50'], ['', 50]],
  ['a limit', 'x', amounts, ['<40', '50'], [40, 50]],
  [
    'short years',
    'x',
    amounts.map((at) => `19/11/${1880 + at}`),
    ['19/11/25', '19/11/70'],
    ['1925-11-19', '1970-11-19'],
  ],
  [
    'few versions',
    'x',
    amounts.map((at) => ['1.1', '1.10', '2.0'][at % 3]),
    ['1.10', '2.0'],
    ['1.10', '2.0'],
  ],
])('a file with %s', (_, header, cells, later, values) => {
  const file = fileOf(header, later, 100);
  const expected = values.map(String);

  test('as a test file', async () => {
    const app = await project(header, cells);
    await app.ask('compare.chooseTestFile', { file: app.drop('test.csv', file) });
    await app.ask('compare.changeSettings', { test: { kind: 'file' } });
    const { testFile } = planFit(app.session.table, ['multinomial']);
    expect(textsOf(testFile!.columns[0], later.length)).toEqual(expected);
  });

  test('as a file to score, and as rows to add', async () => {
    const app = await project(header, cells);
    await app.fit();
    await app.ask('predict.openFile', { file: app.drop('next.csv', file) });
    const [scored] = app.session.state(Predictions).subject('file').scoring.columns;
    expect(textsOf(scored, later.length)).toEqual(expected);
    await app.add(file, { present: 'add' });
    expect(textsOf(app.session.table.column(header), later.length, cells.length)).toEqual(expected);
  });
});

describe.each([
  ['a unit that does not convert', amounts.map((at) => `${at} °C`), '150 °F', 'in °f, and the project in °c'],
  ['a unit, and numbers of another size', amounts, '150 lb', 'not of the size'],
])('a file with %s', (_, cells, cell, doubt) => {
  const file = fileOf('x', [cell, cell], 100);

  test('is scored only once the person has answered', async () => {
    const app = await project('x', cells);
    await app.ask('compare.changeSettings', { plain: true });
    await app.fit();
    await app.ask('predict.openFile', { file: app.drop('next.csv', file) });
    const { isOpen, matches } = await app.ask('predict.file');
    expect([isOpen, matches[0].doubt]).toEqual([true, expect.stringContaining(doubt)]);
    await app.ask('predict.answerColumns', { answers: [['x', 'x']] });
    expect(textsOf(app.session.state(Predictions).subject('file').scoring.columns[0], 1)).toEqual(['150']);
  });

  test('is refused as a test file', async () => {
    const app = await project('x', cells);
    await app.ask('compare.chooseTestFile', { file: app.drop('test.csv', file) });
    await app.ask('compare.changeSettings', { test: { kind: 'file' } });
    expect(() => planFit(app.session.table, ['multinomial'])).toThrow(doubt);
  });
});

test('labels that lost their zeros are the project’s', async () => {
  const app = await projectOf(
    csv(
      'x,y',
      amounts.map((amount, at) => [amount, ['01', '02'][at % 2]]),
    ),
    'y',
  );
  await app.add('x,y\n0.5,1\n0.7,2\n');
  expect(app.labels().slice(60)).toEqual(['01', '02']);
});
