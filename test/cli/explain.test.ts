import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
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
