/** Large tables take other paths to the same figures. Counts stand for rows, so a small table gives the answer. */
import { Multinomial } from '@shared/study/fit/multinomial';
import { maximumLikelihood } from '@shared/study/fit/newton';
import { fitStudy, tableOf, testTerms } from '@shared/study/estimate/table';
import { averageChanges } from '@shared/study/show/changes';
import { studyMatrix } from '@shared/study/design/matrix';
import { studyOf } from '@shared/study/study';
import { learnRegressors } from '@shared/study/design/terms';
import { createWorkspace } from '@shared/kernel/workspace';
import { normal, seededRandom } from '@shared/random/random';
import { expect, test, vi } from 'vitest';
import { madeUpTraining } from '../../../bench/frame/made-up';
import { studyInputOf } from '../../../bench/frame/study-input';
import { largestGap } from './studies';

const workspace = createWorkspace();
const [ROWS, TIMES] = [3000, 20];

function bothWays(training) {
  const figuresOf = (weighting, changes) =>
    workspace.scoped(() => {
      const input = studyInputOf({ ...training, ...changes }, { weighting });
      const { fitted } = fitStudy(workspace, input);
      const lines = averageChanges(fitted).averageChanges.map(({ changes }) => changes);
      return { ...tableOf(fitted, input, [], 0), tests: testTerms(fitted).tests, averageChanges: lines };
    });
  const rough = vi.spyOn(Multinomial.prototype, 'roughInformation');
  const counted = figuresOf('counts', { weights: new Float64Array(ROWS).fill(TIMES) });
  expect(rough).not.toHaveBeenCalled();
  const exact = vi.spyOn(Multinomial.prototype, 'information');
  const rows = Int32Array.from({ length: ROWS * TIMES }, (_, at) => at % ROWS);
  const written = figuresOf('none', { rows, labels: rows.map((row) => training.labels[row]) });
  return { counted, written, exactSteps: exact.mock.calls.length };
}

test('rough information matrices lead to the same table, and one exact one confirms it', () => {
  const { counted, written, exactSteps } = bothWays(
    madeUpTraining({ rows: ROWS, numbers: 12, categories: [3, 5], classes: 9 }),
  );
  expect(written.method).toBe('maximum-likelihood');
  expect(exactSteps).toBe(1);
  for (const part of ['coefficients', 'averageChanges', 'fit'])
    expect(largestGap(written[part], counted[part]), part).toBeLessThan(1e-6);
  const chiSquares = ({ tests }) => tests.map(({ chiSquare }) => chiSquare);
  expect(largestGap(chiSquares(written), chiSquares(counted))).toBeLessThan(1e-9);
});

test('rough steps do not hide a separation by a combination of columns', () => {
  const training = madeUpTraining({ rows: ROWS * TIMES, numbers: 12, categories: [3, 5], classes: 8 });
  const [first, second] = training.columns as any[];
  const sums = first.values.map((value, row) => 10 * value + second.values[row]);
  const border = sums.slice().sort()[ROWS];
  const labels = training.labels.map((label, row) => (sums[row] < border ? 8 : label));
  const separated = { ...training, labels, classes: [...training.classes, 'low'] };
  const input = studyInputOf(separated);
  const study = studyOf(input);
  const rough = vi.spyOn(Multinomial.prototype, 'roughInformation');
  const matrix = studyMatrix(workspace, study, learnRegressors(workspace, study, input).regressors);
  const maximum: any = maximumLikelihood(new Multinomial(workspace, matrix));
  expect(rough).toHaveBeenCalled();
  expect(maximum.finite).toBe(false);
  // The new category against each of the eight others, both ways round.
  expect(maximum.apart.filter(Boolean)).toHaveLength(16);
});

test('dozens of categories that overlap get their maximum, from one exact information matrix', () => {
  const training = madeUpTraining({ rows: 4800, numbers: 5, categories: [], classes: 120 });
  const random = seededRandom(2);
  const labels = training.rows.map((row) => row % 120);
  for (const { values } of training.columns as any[]) {
    const centres = training.classes.map(() => normal(random));
    labels.forEach((label, row) => (values[row] = centres[label] + normal(random)));
  }
  const exact = vi.spyOn(Multinomial.prototype, 'information');
  workspace.scoped(() => {
    const { fitted } = fitStudy(workspace, studyInputOf({ ...training, labels }));
    expect(fitted.firth).toBeNull();
    const { gradient } = fitted.likelihood.at(fitted.estimate.weights);
    expect(Math.max(...gradient.map(Math.abs))).toBeLessThan(1e-6);
  });
  expect(exact.mock.calls.length).toBe(1);
});

test('the information at the intercepts follows from the cross products', () => {
  const training = madeUpTraining({ rows: 300, numbers: 3, categories: [3], classes: 4 });
  const input = studyInputOf(
    { ...training, weights: Float64Array.from(training.rows, (row) => 1 + (row % 3)) },
    { weighting: 'counts' },
  );
  const study = studyOf(input);
  const matrix = studyMatrix(workspace, study, learnRegressors(workspace, study, input).regressors);
  const likelihood = new Multinomial(workspace, matrix);
  likelihood.at(likelihood.interceptsAlone());
  expect(largestGap([...likelihood.informationAtIntercepts()], [...likelihood.information()])).toBeLessThan(
    1e-10,
  );
});
