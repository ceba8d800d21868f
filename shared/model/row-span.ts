/**
 * With far more features than rows, the best penalised weights are a mix of the rows: W = Xᵀ A. If X Xᵀ = L Lᵀ, the
 * square L then stands in for X. Its weights V = Lᵀ A give the same scores and the same penalty, at a small part of the cost.
 */
import type { Design } from '../terms/design';
import { Cholesky, strideOf } from '../kernel/cholesky';
import { allocateMatrix, BLOCK, numberPlace, paddedRows } from '../kernel/design-matrix';
import { Pass, passOperations, widthOf } from '../kernel/pass';
import { scoreCountOf } from './model';
import { type Encoded, Objective } from './objective';
import { minimise } from './solver/minimise';

/** X Xᵀ and its factor may cost as much as this many passes. A fit on X itself takes more. */
const MOST_PASSES = 40;
/** X Xᵀ has no inverse where rows repeat or add up to 0, so its diagonal gains this share of its mean. */
const RIDGE = 1e-13;
/** Steps in the span are cheap, so they go further than those that follow on X would. */
const TOLERANCE = 1e-13;
const NO_COLUMNS: Design = { columns: [], axes: [], terms: [] };

export interface RowSpan {
  /** The same rows, with L for their features. */
  encoded: Encoded;
  factor: Cholesky;
}

/** Adds the span where it pays. */
export function withRowSpan(whole: Encoded): Encoded {
  const { workspace, matrix, learned } = whole;
  const { rows, numberCount, codeCount } = matrix;
  const cells = numberCount + codeCount;
  const onePass = passOperations(matrix, widthOf(scoreCountOf(learned)));
  if (
    matrix.text ||
    whole.extraPenalties ||
    2 * rows > cells ||
    rows ** 2 * (cells + rows / 3) > MOST_PASSES * onePass
  )
    return whole;

  const order = strideOf(rows);
  const products = workspace.floats(order ** 2);
  const pass = new Pass(workspace, matrix, { scoreCount: 1, softmax: false }, 'predicting');
  workspace.run('sumRowProducts', paddedRows(rows) / BLOCK, pass.address, order, products.byteOffset);
  let trace = 0;
  for (let row = 0; row < rows; row++) trace += products[row * (order + 1)];
  if (trace === 0) return whole;
  // The rows that fill the matrix up come last, so they change nothing of L above them. They must not move A either.
  products.fill(0, rows * order);
  const factor = new Cholesky(workspace, products, (RIDGE * trace) / rows);

  const features = rows + 1;
  const shape = {
    rows,
    numberCount: features,
    codeCount: 0,
    firstTextFeature: features,
    featureCount: features,
  };
  const square = allocateMatrix(workspace, shape, null);
  for (let column = 0; column < rows; column++)
    for (let row = column; row < rows; row++)
      square.numbers[numberPlace(features, row, column + 1)] = factor.lower(row, column);
  return { ...whole, span: { encoded: { ...whole, design: NO_COLUMNS, matrix: square }, factor } };
}

/** Fits in the span and writes W. The caller goes on from there, so the span's rounding cannot reach the result. */
export function writeSpanStart(whole: Objective, { encoded, factor }: RowSpan, weights: Float64Array): void {
  const { workspace, matrix } = whole.encoded;
  const { width, loss } = whole.pass;
  workspace.scoped(() => {
    const objective = new Objective(encoded, whole.method, whole.penalty);
    const own = objective.vector();
    objective.writeGuess(own);
    minimise(objective, own, { tolerance: TOLERANCE });
    const intercepts = own.slice(0, width);
    objective.pass.predict('scores', own.fill(0, 0, width));

    // A = (X Xᵀ)⁻¹ · L V
    const mixing = new Pass(workspace, matrix, { ...loss, softmax: false }, 'fitting');
    const scores = new Float64Array(matrix.rows);
    for (let score = 0; score < loss.scoreCount; score++) {
      const amounts = factor.solve(scores.map((_, row) => objective.pass.answers[row * width + score]));
      for (let row = 0; row < matrix.rows; row++) mixing.answers[row * width + score] = amounts[row];
    }
    mixing.sumAnswers(weights);
    weights.set(intercepts);
    whole.centre(weights);
  });
}
