import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { pigeonhole, pigeonholeJson, pigeonholeProblem, scratchFolder } from './run';

const post = 'test/fixtures/made-up-post.csv';
const fitPost = (...words: string[]) =>
  pigeonholeJson('fit', post, '--target', 'service', '--penalty', '1', ...words);

function sheet(text: string) {
  const path = join(scratchFolder(), 'sheet.csv');
  writeFileSync(path, text);
  return path;
}

it('reports rows, both models and the comparison', () => {
  const { rows, features, models, comparison, seconds } = fitPost();
  expect(rows).toEqual({ total: 83, used: 78, unlabelled: 5, leftOut: 0 });
  expect(features).toEqual(['weight', 'length', 'wrapping']);
  for (const { converged, penalty, heldOut } of [models.multinomial, models.oneVsRest]) {
    expect({ converged, penalty }).toEqual({ converged: true, penalty: 1 });
    expect(heldOut.confusion.flat().reduce((a, b) => a + b)).toBe(78);
    expect(heldOut.confusion.reduce((right, line, at) => right + line[at], 0) / 78).toBe(heldOut.accuracy);
    expect(heldOut.low).toBeLessThan(heldOut.accuracy);
  }
  expect(comparison).toMatchObject({
    verdict: 'not-enough-data',
    message: expect.stringContaining('78 rows'),
  });
  expect(Object.keys(seconds)).toEqual(['read', 'encode', 'fit', 'evaluate']);
});

it('fits the same model however it is tested, or not at all', () => {
  const { models, comparison } = fitPost('--folds', '0', '--method', 'one-vs-rest');
  expect(comparison).toBeNull();
  expect(models).toEqual({ oneVsRest: { ...fitPost('--split', '30').models.oneVsRest, heldOut: null } });
});

it('prints first how often it is right, and then the verdict', () => {
  const { stdout } = pigeonhole('fit', post, '--target', 'service');
  expect(stdout).toMatch(
    /^The model is right on \d+ of 100 .*guessing “letter” would get 42.\nNot enough data to tell/,
  );
  expect(stdout).toContain('Of 83 rows, 78 are used, 5 unlabelled.');
});

it('fits a project again, and switches to the new model only with --use', () => {
  const project = join(scratchFolder(), 'post.pigeonhole');
  fitPost('--save', project);
  const again = (...words: string[]) =>
    pigeonholeJson('fit', project, '--feature', 'wrapping', '--save', project, ...words);
  expect(again()).toMatchObject({ fit: 2, fitInUse: 1, rematch: { against: 1, rows: 78 } });
  expect(again('--use')).toMatchObject({ fit: 3, fitInUse: 3 });
});

it('says that separated data does not converge without a penalty', () => {
  const path = sheet('x,y\n1,a\n2,a\n3,a\n4,b\n5,b\n6,b\n');
  const { models, notes } = pigeonholeJson(
    'fit',
    path,
    '--target',
    'y',
    '--feature',
    'x',
    '--as',
    'x=number',
    '--penalty',
    '0',
  );
  expect(models.multinomial.converged).toBe(false);
  expect(notes[0]).toMatchObject({ code: 'not-converged', message: expect.stringContaining('separat') });
});

it('never saves over the spreadsheet', () => {
  const path = sheet(readFileSync(post, 'utf8'));
  expect(pigeonholeProblem('fit', path, '--target', 'service', '--folds', '0', '--save', path)).toMatch(
    /would replace/,
  );
  expect(readFileSync(path, 'utf8')).toBe(readFileSync(post, 'utf8'));
});

const small = 'size,n,same,role\n1.5,2,x,pilot\n2.5,-1,x,medic\n3.5,1,x,pilot\n';

it.each([
  ['no target', [], /--target/],
  ['an unknown target', ['--target', 'rank'], /no column called “rank”.*“role”/],
  ['an unknown feature', ['--target', 'role', '--feature', 'age'], /no column called “age”/],
  ['one category', ['--target', 'same'], /“same” has only one category, “x”/],
  ['the target as a feature', ['--target', 'role', '--feature', 'role'], /It is the column to predict/],
  [
    'no usable column',
    ['--target', 'role', '--as', 'size=id', '--as', 'n=id'],
    /No column is left.*“same”: It is the same/,
  ],
  ['a negative weight', ['--target', 'role', '--weight', 'n'], /Row 3 of “n” says “-1”/],
  ['a weight that is no number', ['--target', 'role', '--weight', 'same'], /not a number column/],
  ['one group', ['--target', 'role', '--group', 'same'], /no group can be held out/],
  ['one fold', ['--target', 'role', '--folds', '1'], /from 2 to 20/],
  ['a negative penalty', ['--target', 'role', '--penalty', '-1'], /0 or more/],
])('refuses %s', (_, words, message) => {
  expect(pigeonholeProblem('fit', sheet(small), ...words)).toMatch(message);
});

it('refuses a measurement as the target, and says how to go on', () => {
  expect(pigeonholeProblem('fit', post, '--target', 'length')).toMatch(/bands.*--as/);
});
