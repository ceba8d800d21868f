import { allocateMatrix, expandRow, numberPlace, paddedRows } from '@shared/kernel/design-matrix';
import { Pass } from '@shared/kernel/pass';
import { allocateSparse } from '@shared/kernel/sparse';
import { createWorkspace } from '@shared/kernel/workspace';
import { seededRandom } from '@shared/random/random';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { largestGap } from '../model/tables';
import { naivePass } from './naive';

const workspace = createWorkspace();
const [VALUES, TERMS, WORDS] = [3, 11, 5];

function randomDesign({ rows, numberCount, codeCount, withText }, random) {
  const firstTextFeature = numberCount + VALUES * codeCount;
  const sparse = (lines: number, first: number, count: number) => {
    const matrix = allocateSparse(workspace, lines, 9 * lines);
    for (let line = 0, end = 0; line < lines; matrix.starts[++line] = end) {
      for (let left = line < rows || line >= paddedRows(rows) ? 9 * random() : 0; left >= 1; left--, end++) {
        matrix.indexes[end] = first + Math.floor(count * random());
        matrix.values[end] = random();
      }
    }
    return matrix;
  };
  const text = withText
    ? {
        ngrams: sparse(paddedRows(rows) + WORDS, firstTextFeature, TERMS),
        words: sparse(paddedRows(rows), 0, WORDS),
        wordCount: WORDS,
      }
    : null;
  const featureCount = firstTextFeature + (withText ? TERMS : 0);
  const matrix = allocateMatrix(
    workspace,
    { rows, numberCount, codeCount, firstTextFeature, featureCount },
    text,
  );
  for (let row = 0; row < rows; row++) {
    for (let at = 1; at < numberCount; at++)
      matrix.numbers[numberPlace(numberCount, row, at)] = 4 * random() - 2;
    for (let at = 0; at < codeCount; at++)
      matrix.codes[row * codeCount + at] = numberCount + VALUES * at + Math.floor(VALUES * random());
  }
  return matrix;
}

function agrees(shape): void {
  const random = seededRandom(shape.seed);
  const { scoreCount, scale, rows } = shape;
  const softmax = shape.softmax && scoreCount > 1;
  const matrix = randomDesign(shape, random);
  const list = (length: number, make) => Array.from({ length }, make) as any[];
  const problem = {
    softmax,
    rows: list(rows, (_, row) => expandRow(matrix, row)),
    labels: list(rows, () =>
      scoreCount === 1 ? -Number(random() < 0.5) : Math.floor(scoreCount * random()),
    ),
    rowWeights: list(rows, () => (random() < 0.1 ? 0 : 3 * random())),
    weights: list(matrix.featureCount, () => list(scoreCount, () => scale * (2 * random() - 1))),
  };
  const expected = naivePass(problem);

  const pass = new Pass(workspace, matrix, { scoreCount, softmax }, 'fitting');
  const [weights, result, spare] = list(3, () => workspace.floats(matrix.featureCount * pass.width));
  problem.weights.forEach((line, feature) => weights.set(line, feature * pass.width));
  pass.labels.set(problem.labels);
  pass.rowWeights.set(problem.rowWeights);
  const gap = (found: Float64Array, lines: number[][]) =>
    largestGap(
      found.filter((_, at) => at % pass.width < scoreCount && at < lines.length * pass.width),
      lines.flat(),
    );
  const tolerance = 1e-13 * (1 + scale);

  expect(Math.abs(pass.gradient(weights, 0, result) - expected.loss)).toBeLessThan(
    1e-13 * (rows + expected.loss),
  );
  expect(gap(result, expected.gradient)).toBeLessThan(rows * tolerance);
  pass.curvatures(result, spare);
  expect(gap(result, expected.curvatures)).toBeLessThan(rows * tolerance);
  pass.predict('scores', weights);
  expect(gap(pass.answers, expected.scores)).toBeLessThan(tolerance);
  if (scoreCount === 1) return;
  pass.predict('probabilities', weights);
  expect(gap(pass.answers, expected.probabilities)).toBeLessThan(tolerance);
}

test('the kernel agrees with a naive version on random shapes, odd sizes and scores of thousands', () => {
  const shapes = fc.record({
    rows: fc.integer({ min: 1, max: 200 }),
    numberCount: fc.integer({ min: 1, max: 40 }),
    codeCount: fc.integer({ min: 0, max: 7 }),
    scoreCount: fc.integer({ min: 1, max: 19 }),
    withText: fc.boolean(),
    softmax: fc.boolean(),
    scale: fc.constantFrom(0, 0.3, 5, 1000),
    seed: fc.nat(),
  });
  fc.assert(
    fc.property(shapes, (shape) => workspace.scoped(() => agrees(shape))),
    { seed: 1, numRuns: 150 },
  );
});

test.each([
  { rows: 5003, scoreCount: 1, softmax: false },
  { rows: 3001, scoreCount: 7, softmax: true },
  { rows: 70, scoreCount: 1000, softmax: false },
])(
  'and on $rows rows by $scoreCount scores, which are cut into tasks or strain the one log a row',
  (shape) => {
    workspace.scoped(() =>
      agrees({ ...shape, numberCount: 3, codeCount: 1, withText: shape.rows > 100, scale: 0.01, seed: 2 }),
    );
  },
);
