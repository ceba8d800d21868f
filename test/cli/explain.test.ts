import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readChapter } from '../engine/read-chapter';
import { inOneOrder, largestGap } from '../shared/study/studies';
import { pigeonhole, pigeonholeJson, pigeonholeProblem, scratchFolder } from './run';

const sheet = 'test/fixtures/inference/students.csv';
const { plain } = JSON.parse(readFileSync('test/fixtures/inference/students.json', 'utf8'));

async function savedProject() {
  const project = join(scratchFolder(), 'study.pigeonhole');
  await pigeonholeJson('fit', sheet, '--target', 'programme', '--folds', '0', '--save', project);
  return project;
}

test('the table as JSON and as text', async () => {
  const project = await savedProject();
  const { coefficients, tests, fit } = plain;
  const wanted = {
    method: 'maximum-likelihood',
    reference: 'academic',
    observations: 197,
    coefficients,
    tests,
    ...fit,
  };
  expect(largestGap(inOneOrder(await pigeonholeJson('explain', project)), inOneOrder(wanted))).toBeLessThan(
    1e-7,
  );

  const { stdout, stderr } = await pigeonhole(
    'explain',
    project,
    '--reference',
    'general',
    '--baseline',
    'income=low',
  );
  expect(stdout).toMatch(/academic vs general +income: high vs low/);
  expect(stderr).toContain('leaves out 3 rows with blanks');
});

test('a wrong name or file is refused with the right ones', async () => {
  const project = await savedProject();
  expect(await pigeonholeProblem('explain', project, '--reference', 'arts')).toContain(
    'Choose one of “academic”',
  );
  expect(await pigeonholeProblem('explain', project, '--baseline', 'income=none')).toContain(
    'Choose one of “low”',
  );
  expect(await pigeonholeProblem('explain', project, '--baseline', 'writing=50')).toContain(
    '--as writing=category',
  );
  expect(await pigeonholeProblem('explain', sheet)).toContain('--save');
});

test('an ordered model with blocks and interactions has R’s figures under the names of the contract', async () => {
  const { wanted } = JSON.parse(readFileSync('test/fixtures/study/survey.json', 'utf8'))['health plain'];
  const project = join(scratchFolder(), 'survey.pigeonhole');
  const fit = ['--target', 'health', '--feature', 'debt', '--feature', 'region', '--folds', '0', '--plain'];
  await pigeonholeJson('fit', 'test/fixtures/study/survey.csv', ...fit, '--save', project);
  const terms = ['--block', 'Age, sex', '--interaction', 'age:sex', '--interaction', 'sex:region'];
  const study = await pigeonholeJson(
    'explain',
    project,
    '--ordered',
    '--against',
    'first',
    ...terms,
    '--out',
    `${project}.docx`,
  );
  expect(readChapter(`${project}.docx`).text).toContain('A proportional-odds (ordinal) logistic regression');

  expect(study.blocks.map(({ columns }) => columns)).toEqual([
    ['age', 'sex'],
    ['debt', 'region'],
    ['age:sex', 'sex:region'],
  ]);
  const lineIn = (lines, name) => lines.find(({ column }) => column === name);
  const found = [
    study.blocks,
    study.thresholds,
    lineIn(study.tests, 'age:sex'),
    lineIn(study.coefficients, 'age:sex'),
    lineIn(study.crude, 'debt'),
  ];
  const inR = [
    wanted.blocks,
    wanted.thresholds,
    wanted.tests['age:sex'],
    { ...wanted.coefficients['NA age:sexmale'], class: null },
    wanted.crude['NA debt'],
  ];
  expect(largestGap(found, inR)).toBeLessThan(1e-6);
  expect(study.checks.map(({ name }) => name)).toContain('proportional-odds');

  expect(await pigeonholeProblem('explain', project, '--curve', 'region')).toContain('cannot curve');
  expect(await pigeonholeProblem('explain', project, '--interaction', 'age')).toContain(
    'two different columns',
  );
  expect(await pigeonholeProblem('explain', project, '--block', 'health')).toContain('is the outcome');
});
