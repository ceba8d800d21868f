import { Multinomial } from '@shared/study/fit/multinomial';
import { studyMatrix } from '@shared/study/design/matrix';
import { studyOf } from '@shared/study/study';
import { learnRegressors } from '@shared/study/design/terms';
import { Cholesky } from '@shared/kernel/cholesky';
import { createWorkspace } from '@shared/kernel/workspace';
import { seededRandom } from '@shared/random/random';
import { expect, test } from 'vitest';
import { madeUpTraining } from '../../../bench/frame/made-up';
import { studyInputOf } from '../../../bench/frame/study-input';
import { largestGap } from '../model/tables';

const workspace = createWorkspace();
const STEP = 1e-5;

test.each([
  { classes: 2, numbers: 9, categories: [3, 4] },
  { classes: 4, numbers: 0, categories: [2, 3, 3] },
  { classes: 7, numbers: 34, categories: [] },
  { classes: 7, numbers: 3, categories: [3, 2, 4] },
  { classes: 12, numbers: 2, categories: [] },
  { classes: 11, numbers: 0, categories: [3, 3] },
])('the derivatives are the slopes that small steps show, with %j', (shape) => {
  const random = seededRandom(1);
  const table = madeUpTraining({ rows: 301, ...shape });
  const training = {
    ...table,
    labels: table.rows.map((row) => row % shape.classes),
    weights: Float64Array.from(table.rows, (row) => 1 + (row % 4)),
  };
  const input = studyInputOf(training, { weighting: 'counts' });
  const study = studyOf(input);
  const likelihood = new Multinomial(
    workspace,
    studyMatrix(workspace, study, learnRegressors(workspace, study, input).regressors),
  );
  const [weights, direction] = [0, 1].map(() =>
    new Float64Array(likelihood.size).map(() => (random() - 0.5) / 4),
  );
  const [behind, ahead, here] = [-STEP, STEP, 0].map((step) => {
    const { gradient } = likelihood.at(weights.map((weight, at) => weight + step * direction[at]));
    const information = likelihood.information();
    const factor = new Cholesky(workspace, information);
    const halfLog = factor.pivots.reduce((sum, pivot) => sum + Math.log(pivot) / 2, 0);
    return { gradient, information, halfLog, pulls: likelihood.determinantGradient(factor.inverse()) };
  });
  const along = (values: Float64Array, first = 0) =>
    direction.reduce((sum, part, at) => sum + part * values[first + at], 0);

  const bends = direction.map((_, at) => (behind.gradient[at] - ahead.gradient[at]) / (2 * STEP));
  expect(
    largestGap(
      bends,
      direction.map((_, at) => along(here.information, at * direction.length)),
    ),
  ).toBeLessThan(1e-6);
  expect(along(here.pulls)).toBeCloseTo((ahead.halfLog - behind.halfLog) / (2 * STEP), 6);
});
