/** Public tables through the built command, as someone outside would check it. */
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { pigeonhole, pigeonholeJson } from '../cli/run';
import { scratchFolder } from '../scratch-folder';

const data = (name: string) => `../shared/data/${name}`;
const parse = (text: string) =>
  Papa.parse<Record<string, string>>(text, { header: true, skipEmptyLines: true }).data;

function predictions(...words: string[]) {
  const { status, stdout, stderr } = pigeonhole('predict', ...words);
  expect(status, stderr).toBe(0);
  return parse(stdout);
}

/** Fits and saves. The project is then opened afresh by whatever reads it. */
function saved(file: string, target: string, ...words: string[]) {
  const project = join(scratchFolder(), 'fitted.pigeonhole');
  return { project, report: pigeonholeJson('fit', file, '--target', target, '--save', project, ...words) };
}

const ridges = readdirSync('../shared/reference').filter((name) => name.startsWith('ridge-'));

it.each(ridges)('after a save and a reopen, both methods match scikit-learn on %s', (name) => {
  const expected = JSON.parse(readFileSync(`../shared/reference/${name}`, 'utf8'));
  const columns = expected.features.flatMap((column) => [
    ...['--feature', column],
    ...['--as', `${column}=${expected.numbers.includes(column) ? 'number' : 'category'}`],
  ]);
  const { project, report } = saved(
    data(expected.file),
    expected.target,
    ...columns,
    '--plain',
    '--penalty',
    `${expected.penalty}`,
    '--folds',
    '0',
  );
  expect(Math.abs(report.models.multinomial.objective / expected.objective - 1)).toBeLessThan(1e-7);

  for (const [method, table] of [
    ['multinomial', expected.multinomial],
    ['one-vs-rest', expected.oneVsRest],
  ]) {
    const rows = predictions(project, '--method', method);
    const gaps = expected.rowIndexes.flatMap((row, at) =>
      expected.classes.map((category, index) =>
        Math.abs(Number(rows[row][`probability: ${category}`]) - table[at][index]),
      ),
    );
    expect(Math.max(...gaps)).toBeLessThan(1e-5);
  }
});

it.each([
  ['alligator_food_rows.csv', []],
  ['alligator_food_counts.csv', ['--weight', 'count']],
])('%s scores about 48 in 100', (file, words) => {
  const { models, comparison } = pigeonholeJson('fit', data(file), '--target', 'food', ...words);
  expect(comparison.rows).toBe(219);
  for (const { heldOut } of [models.multinomial, models.oneVsRest])
    expect(Math.abs(heldOut.accuracy - 0.48)).toBeLessThan(0.03);
});

it('penguins_raw.csv fits with no setting touched', () => {
  const { models } = pigeonholeJson('fit', data('penguins_raw.csv'), '--target', 'Species');
  expect(models.multinomial).toMatchObject({ converged: true });
  expect(models.multinomial.heldOut.accuracy).toBeGreaterThan(0.97);
});

describe('with default settings, at least 91 in 100 texts are sorted rightly', () => {
  const shareRight = (rows: Record<string, string>[], target: string) =>
    rows.filter((row) => row.predicted === row[target]).length / rows.length;

  it('in the test file of BANKING77', () => {
    const test = data('banking77_test.csv');
    const { project, report } = saved(data('banking77_train.csv'), 'category', '--test', test);
    const answers = predictions(project, test);
    expect(shareRight(answers, 'category')).toBeGreaterThanOrEqual(0.91);
    const learned = new Set(
      parse(readFileSync(data('banking77_train.csv'), 'utf8')).map(({ text }) => text.trim()),
    );
    const accuracy = shareRight(
      answers.filter(({ text }) => !learned.has(text.trim())),
      'category',
    );
    expect(Object.values<any>(report.models).map(({ heldOut }) => heldOut.accuracy)).toContain(accuracy);
  });

  it.each(['xsid_de.csv', 'xsid_zh.csv'])('in the test rows of %s', (file) => {
    const rows = parse(readFileSync(data(file), 'utf8'));
    const [train, test] = ['valid', 'test'].map((part) => {
      const path = join(scratchFolder(), `${part}.csv`);
      writeFileSync(path, Papa.unparse(rows.filter(({ split }) => split === part)));
      return path;
    });
    const answers = predictions(saved(train, 'intent').project, test);
    expect(answers).toHaveLength(500);
    expect(shareRight(answers, 'intent')).toBeGreaterThanOrEqual(0.91);
  });
});
