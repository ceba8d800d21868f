import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pigeonhole, pigeonholeJson, pigeonholeProblem, scratchFolder } from './run';

const staff = 'test/fixtures/surveys/staff.sav';
const mood = 'mood=AVERAGE([q1]; 6-[q2]; [q3]; 6-[q4]; [q5])';

test('inspect shows labels, computed columns and an order', () => {
  const { columns } = pigeonholeJson(
    'inspect',
    staff,
    '--compute',
    'old=IF([age]>=40,"old","young")',
    '--order',
    'old=young,old',
  );
  expect(columns[1]).toMatchObject({ name: 'age', kind: 'number', label: 'Age in years' });
  expect(Object.keys(columns.at(-1).levels)).toEqual(['young', 'old']);
  expect(pigeonholeProblem('inspect', staff, '--compute', 'x=[agee]*2')).toContain('no column called “agee”');
});

test('fit computes columns, leaves out one made from the target, and predict computes them again', () => {
  const project = join(scratchFolder(), 'staff.pigeonhole');
  const common = [
    'fit',
    staff,
    '--target',
    'left',
    '--plain',
    '--folds',
    '0',
    '--compute',
    mood,
    '--compute',
    'leak=[left]+[age]',
  ];
  expect(pigeonholeProblem(...common, '--feature', 'leak')).toContain('computed from “left”');
  const fit = pigeonholeJson(
    ...common,
    '--feature',
    'mood',
    '--feature',
    'age',
    '--no-weight',
    '--save',
    project,
  );
  expect(fit.features).toEqual(['age', 'mood']);
  const [own, later] = [[], [staff]].map((file) =>
    pigeonhole('predict', project, ...file).stdout.match(/,0\.\d{8}/g),
  );
  expect(own!.length).toBeGreaterThan(600);
  expect(later).toEqual(own);
});
