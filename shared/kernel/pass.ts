/** The pass over a design matrix's rows. Weights are features × `width`, row-major; assembly/pass.ts does the work. */
import { BLOCK, type DesignMatrix, paddedRows } from './design-matrix';
import { type Purpose, purposes } from './exports';
import { multiplySparse, type Sparse, transpose } from './sparse';
import { combine, vectorTasks } from './vectors';
import { taskCount, type Workspace } from './workspace';

interface Loss {
  scoreCount: number;
  /** Otherwise each score is a yes/no model of its own, as a lone score always is. */
  softmax: boolean;
  /** Of one row, under yes/no models of several scores. By default 1. */
  mostLabels?: number;
}

/** Scores are worked on in pairs, so an odd number above 1 gets a spare whose weights stay 0. */
export const widthOf = (scoreCount: number): number => (scoreCount === 1 ? 1 : scoreCount + (scoreCount % 2));

/** Arithmetic in one gradient pass, with exp and the rest of the loss taken as 40 operations a score. */
export function passOperations({ rows, numberCount, codeCount, text }: DesignMatrix, width: number): number {
  const textEntries = text ? text.words.indexes.length + text.ngrams.indexes.length : 0;
  const cells = numberCount + (text?.vectors?.count ?? 0) / 2;
  return (width + 2) * (rows * (4 * cells + 4 * codeCount + 40) + 8 * textEntries);
}

/** A copy of a matrix's numbers in single floats, and room for their weights. See assembly/single-numbers.ts. */
export interface SingleNumbers {
  numbers: Float32Array;
  weights: Float32Array;
}

export class Pass {
  readonly width: number;
  readonly address: number;
  readonly mostLabels: number;
  /** Rows × `mostLabels`, for the caller to fill: the scores that should be high, and then -1. A lone score has -1 for no. */
  readonly labels: Int32Array;
  readonly rowWeights: Float64Array;
  /** Rows × width: where scores and probabilities arrive. */
  readonly answers: Float64Array;
  /** After `gradient`, per score: Σ w · (1 − p) over the rows with that label. */
  readonly doubts: Float64Array;
  private readonly tasks: number;
  private readonly slices: Float64Array;
  private readonly sums: Float64Array;
  private readonly residuals: Float64Array;
  private readonly singles: Float32Array;
  private readonly turned: { ngrams: Sparse; words: Sparse } | null;

  constructor(
    private readonly workspace: Workspace,
    readonly matrix: DesignMatrix,
    readonly loss: Loss,
    use: 'fitting' | 'predicting',
  ) {
    const { text } = matrix;
    const rows = paddedRows(matrix.rows);
    const width = (this.width = widthOf(loss.scoreCount));
    const summed = use === 'fitting' ? matrix.firstTextFeature : 0;
    const operations = passOperations(matrix, width);
    // Each task clears and hands in sums of its own, which must stay a small part of the work.
    this.tasks = taskCount(
      operations,
      Math.min(32, rows / BLOCK, Math.max(2, operations / (100 * summed * width))),
    );
    const sliceLength = Math.ceil((2 + width * (1 + summed + 1.5 * BLOCK) + BLOCK) / 16) * 16;
    this.slices = workspace.floats(this.tasks * sliceLength);
    this.doubts = this.slices.subarray(2, 2 + loss.scoreCount);
    this.sums = this.slices.subarray(2 + width, 2 + width + summed * width);
    this.mostLabels = loss.mostLabels ?? 1;
    this.labels = workspace.integers(rows * this.mostLabels);
    this.rowWeights = workspace.floats(rows);
    this.answers = workspace.floats(rows * width);
    this.residuals = workspace.floats(text ? (rows + text.wordCount) * width : 0);
    this.turned =
      text && use === 'fitting'
        ? {
            ngrams: transpose(workspace, text.ngrams, matrix.featureCount),
            words: transpose(workspace, text.words, text.wordCount),
          }
        : null;
    this.address = workspace.integers(32).byteOffset;
    workspace.kernel.describePass(
      ...[this.address, rows / BLOCK, matrix.numbers.byteOffset, matrix.numberCount],
      ...[matrix.codes.byteOffset, matrix.codeCount, text?.ngrams.address ?? 0, text?.words.address ?? 0],
      ...[
        loss.scoreCount,
        width,
        Number(loss.softmax),
        this.labels.byteOffset,
        this.mostLabels,
        this.rowWeights.byteOffset,
      ],
      ...[
        this.answers.byteOffset,
        this.residuals.byteOffset,
        this.slices.byteOffset,
        8 * sliceLength,
        summed,
      ],
    );
    const { values, count = 0 } = text?.vectors ?? {};
    this.singles = workspace.singles(count && Math.max(count, rows) * Math.ceil(width / 8) * 8);
    workspace.kernel.describeVectors(this.address, values?.byteOffset ?? 0, count, this.singles.byteOffset);
  }

  /** Fills `answers`. Probabilities need two scores or more. */
  predict(purpose: 'scores' | 'probabilities', weights: Float64Array): void {
    this.forward(purpose, weights);
  }

  /** Lives in the workspace, so only within the scope in which it was made. */
  singleNumbers(): SingleNumbers {
    const { workspace, matrix } = this;
    const numbers = workspace.singles(paddedRows(matrix.rows) * Math.ceil(matrix.numberCount / 4) * 4);
    workspace.run('copyNumbers', this.tasks, this.address, numbers.byteOffset);
    return { numbers, weights: workspace.singles(matrix.numberCount * this.width) };
  }

  /** Returns the loss Σ −w · log p, and writes its gradient plus `penalty` · weights. With `singles`, to some seven digits. */
  gradient(weights: Float64Array, penalty: number, to: Float64Array, singles?: SingleNumbers): number {
    singles?.weights.set(weights.subarray(0, singles.weights.length));
    this.forward('gradient', weights, singles);
    this.backward(to, weights, penalty);
    return this.slices[0];
  }

  /**
   * With c = w · p · (1 − p) where `gradient` was last taken, writes Σ c · x and Σ c · x² for each feature and score.
   * The squares are the Hessian's diagonal: exact for category values and word pairs, and close for the rest.
   */
  curvatures(sums: Float64Array, squares: Float64Array, singles?: SingleNumbers): void {
    this.sweep('curvatures', sums, singles);
    this.backward(sums, sums, 0);
    this.backward(squares, sums, 0, true);
    // A standardised number has the intercept's mean square.
    for (let feature = 1; feature < this.matrix.numberCount; feature++)
      squares.copyWithin(feature * this.width, 0, this.width);
  }

  /** Writes Xᵀ · `answers`. Not under softmax. */
  sumAnswers(to: Float64Array): void {
    this.sweep('curvatures', to);
    this.backward(to, to, 0);
  }

  private get wordScores(): Float64Array {
    return this.residuals.subarray(this.answers.length);
  }

  private forward(purpose: Purpose, from: Float64Array, singles?: SingleNumbers): void {
    const { workspace, matrix, width } = this;
    if (matrix.text) {
      const firstRow = paddedRows(matrix.rows);
      multiplySparse(workspace, this.wordScores, { matrix: matrix.text.ngrams, firstRow, from, width });
    }
    if (matrix.text?.vectors)
      this.copyAsSingles(
        from.subarray(matrix.text.vectors.firstFeature * width, matrix.featureCount * width),
      );
    this.sweep(purpose, from, singles);
  }

  private copyAsSingles({ byteOffset, length }: Float64Array): void {
    const { workspace, singles, width } = this;
    workspace.run(
      'copyAsSingles',
      vectorTasks(length),
      singles.byteOffset,
      byteOffset,
      length / width,
      width,
    );
  }

  private sweep(purpose: Purpose, input: Float64Array, singles?: SingleNumbers): void {
    const { workspace, slices, tasks } = this;
    const length = 2 + this.width + this.sums.length;
    workspace.kernel.describeSingleNumbers(
      this.address,
      singles?.numbers.byteOffset ?? 0,
      singles?.weights.byteOffset ?? 0,
    );
    workspace.run('passOverRows', tasks, this.address, purposes.indexOf(purpose), input.byteOffset);
    workspace.run(
      'addSlices',
      vectorTasks(tasks * length),
      slices.byteOffset,
      slices.byteLength / tasks,
      tasks,
      length,
    );
  }

  /** to = Xᵀ · residuals + penalty · input, where the intercepts go unpenalised. */
  private backward(to: Float64Array, input: Float64Array, penalty: number, squares = false): void {
    const { workspace, sums, turned, width, residuals: from } = this;
    combine(workspace, to.subarray(0, sums.length), 1, sums, penalty, input);
    to.set(sums.subarray(0, width));
    if (!turned) return;
    multiplySparse(workspace, this.wordScores, { matrix: turned.words, firstRow: 0, from, width, squares });
    const plus = { factor: penalty, values: input.subarray(sums.length) };
    const firstRow = this.matrix.firstTextFeature;
    multiplySparse(workspace, to.subarray(sums.length), {
      matrix: turned.ngrams,
      firstRow,
      from,
      width,
      squares,
      plus,
    });
    const { vectors } = this.matrix.text ?? {};
    // Each feature of a vector is so small that its curvature is nothing beside the penalty.
    if (!vectors || squares) return;
    this.copyAsSingles(from.subarray(0, this.answers.length));
    const tasks = taskCount(2 * this.answers.length * vectors.count, 8);
    workspace.run('addVectorSums', tasks, this.address, to.subarray(vectors.firstFeature * width).byteOffset);
  }
}
