/**
 * The multinomial log-likelihood of a study and its derivatives, from the kernel that fits the models. The reference
 * category's score is held at 0. Weights are features × equations, row-major, as a model's are features × scores.
 */
import { mirrored } from '../../kernel/cholesky';
import { Pass } from '../../kernel/pass';
import type { Workspace } from '../../kernel/workspace';
import { softmax } from '../../model/probability';
import { addFeatures, meanSquaresOf, type StudyMatrix } from '../design/matrix';
import type { Answers, Likelihood } from './likelihood';
import type { Point } from './maximise';
import { pairsOf, PairSums, type SummandSampling } from './pair-sums';

/** A rough information matrix takes so many summands for each feature: in all, but at least so many for each category. */
const [SUMMANDS_IN_ALL, FEWEST_SUMMANDS] = [1000, 100];

/** Σ w · x xᵀ, features × features. */
export const crossProducts = (workspace: Workspace, matrix: StudyMatrix): Float64Array =>
  workspace.remember(matrix, () =>
    workspace.scoped(() => new Multinomial(workspace, { ...matrix, equations: 1 }).crossProducts()),
  );

export class Multinomial implements Likelihood {
  readonly size: number;
  readonly cost: number;
  private readonly pass: Pass;
  private readonly loaded: Float64Array;
  private readonly slopes: Float64Array;
  private readonly sums: PairSums;

  constructor(
    readonly workspace: Workspace,
    readonly matrix: StudyMatrix,
  ) {
    const { equations, features, featureCount } = matrix;
    this.size = equations * features;
    this.pass = new Pass(workspace, matrix, { scoreCount: equations + 1, softmax: true }, 'fitting');
    this.pass.labels.set(matrix.labels);
    this.pass.rowWeights.set(matrix.weights);
    this.loaded = workspace.floats(featureCount * this.pass.width);
    this.slopes = workspace.floats(this.loaded.length);
    this.sums = new PairSums(workspace, matrix, this.pass);
    this.cost = this.sums.cost;
  }

  interceptsAlone(): Float64Array {
    const { rows, equations, labels, weights } = this.matrix;
    const totals = new Float64Array(equations + 1);
    for (let row = 0; row < rows; row++) totals[labels[row]] += weights[row];
    const intercepts = new Float64Array(this.size);
    for (let at = 0; at < equations; at++) intercepts[at] = Math.log(totals[at] / totals[equations]);
    return intercepts;
  }

  at(weights: Float64Array): Point {
    const value = -this.pass.gradient(this.load(weights), 0, this.slopes);
    return { weights, value, gradient: this.unload(this.slopes, -1) };
  }

  scores(weights: Float64Array): Answers {
    return this.answers('scores', weights);
  }

  probabilities(weights: Float64Array): Answers {
    return this.answers('probabilities', weights);
  }

  eachMargin(step: Float64Array, visit: (margin: number, own: number, other: number) => void): void {
    const { rows, labels, equations } = this.matrix;
    const { values: scores, width } = this.scores(step);
    for (let row = 0; row < rows; row++)
      for (let other = 0, own = labels[row]; other <= equations; other++)
        if (other !== own) visit(scores[row * width + own] - scores[row * width + other], own, other);
  }

  addRowGradient(row: number, to: Float64Array): void {
    const { matrix, pass } = this;
    for (let equation = 0; equation < matrix.equations; equation++) {
      const residual = Number(matrix.labels[row] === equation) - pass.answers[row * pass.width + equation];
      addFeatures(matrix, row, matrix.weights[row] * residual, to, equation);
    }
  }

  /** Σ w · (diag p − p pᵀ) ⊗ x xᵀ: minus the Hessian. */
  information(): Float64Array {
    return this.sumOverPairs(this.matrix.weights);
  }

  /** All rows have the same p there, so it is (diag p − p pᵀ) ⊗ Σ w · x xᵀ, and the search for repeats has made that sum. */
  informationAtIntercepts(): Float64Array {
    const { size, matrix } = this;
    const { features, equations } = matrix;
    const products = crossProducts(this.workspace, matrix);
    const shares = softmax([...this.interceptsAlone().subarray(0, equations), 0]);
    return new Float64Array(size * size).map((_, at) => {
      const [row, column] = [Math.floor(at / size), at % size];
      const [k, l] = [row % equations, column % equations];
      const product = products[((row - k) / equations) * features + (column - l) / equations];
      return shares[k] * (Number(k === l) - shares[l]) * product;
    });
  }

  /** The information from a sample of its summands, which favours rare values and outliers. It can only guide a step. */
  roughInformation(): Float64Array {
    const { workspace, matrix } = this;
    const { features, equations } = matrix;
    const meanSquares = workspace.remember(this, () => meanSquaresOf(matrix));
    return workspace.scoped(() => {
      const rarities = workspace.floats(matrix.featureCount);
      for (let at = 0; at < features; at++) rarities[at] = 1 / (features * meanSquares[at]);
      const summands = features * Math.max(FEWEST_SUMMANDS, SUMMANDS_IN_ALL / equations);
      return this.sumOverPairs(matrix.weights, { summands, rarities });
    });
  }

  /** Σ w² · r rᵀ ⊗ x xᵀ · n / (n − 1) for the residuals r = y − p, or what the model expects that to be. */
  gradientSpread(kind: 'observed' | 'expected'): Float64Array {
    const { rows, labels, weights } = this.matrix;
    const squares = weights.map((weight) => (weight * weight * rows) / (rows - 1));
    if (kind === 'expected') return this.sumOverPairs(squares);
    // Residuals add up to 0, so r rᵀ = −Σ rₖ rₗ (eₖ − eₗ)(eₖ − eₗ)ᵀ: the information's sum with r for p, negated.
    for (let row = 0; row < rows; row++) this.pass.answers[row * this.pass.width + labels[row]] -= 1;
    return this.sumOverPairs(squares).map((entry) => -entry);
  }

  /** Σ w · x xᵀ, features × features. Only for a matrix of one equation. */
  crossProducts(rowWeights = this.matrix.weights): Float64Array {
    const { matrix, pass, workspace } = this;
    pass.answers.fill(1);
    return workspace.scoped(() => mirrored(this.gramsBy(rowWeights), matrix.features, this.sums.stride));
  }

  /** The gradient of ½ log det(information), given the information's inverse. See kernel/assembly/leverage.ts. */
  determinantGradient(covariance: Float64Array): Float64Array {
    const { workspace, matrix, size } = this;
    const { stride } = this.sums;
    const { equations, features } = matrix;
    return workspace.scoped(() => {
      const forms = workspace.floats(pairsOf(equations) * stride ** 2);
      const entry = (a: number, b: number, i: number, j: number) =>
        a === equations || b === equations ? 0 : covariance[(i * equations + a) * size + j * equations + b];
      for (let l = 1, form = 0; l <= equations; l++)
        for (let k = 0; k < l; k++, form += stride ** 2)
          for (let i = 0; i < features; i++)
            for (let j = 0; j <= i; j++) {
              const difference =
                entry(k, k, i, j) + entry(l, l, i, j) - entry(k, l, i, j) - entry(l, k, i, j);
              forms[form + i * stride + j] = i === j ? difference : 2 * difference;
            }
      return this.unload(this.sums.leverages(forms), 1);
    });
  }

  private answers(purpose: 'scores' | 'probabilities', weights: Float64Array): Answers {
    this.pass.predict(purpose, this.load(weights));
    return { values: this.pass.answers, width: this.pass.width };
  }

  private gramsBy(rowWeights: Float64Array, sampling?: SummandSampling): Float64Array {
    if (rowWeights === this.matrix.weights) return this.sums.grams(sampling);
    this.pass.rowWeights.set(rowWeights);
    const grams = this.sums.grams(sampling);
    this.pass.rowWeights.set(this.matrix.weights);
    return grams;
  }

  /** The kernel's lines are wider, by the reference category and perhaps a spare. */
  private load(weights: Float64Array): Float64Array {
    const { features, equations } = this.matrix;
    const { width } = this.pass;
    for (let feature = 0; feature < features; feature++)
      for (let at = 0; at < equations; at++)
        this.loaded[feature * width + at] = weights[feature * equations + at];
    return this.loaded;
  }

  private unload(lines: Float64Array, factor: number): Float64Array {
    const { features, equations } = this.matrix;
    const { width } = this.pass;
    const vector = new Float64Array(this.size);
    for (let feature = 0; feature < features; feature++)
      for (let at = 0; at < equations; at++)
        vector[feature * equations + at] = factor * lines[feature * width + at];
    return vector;
  }

  /** The kernel assembles a lower triangle category by category. This is the whole matrix, in the weights' order. */
  private inWeightOrder(lower: Float64Array, stride: number): Float64Array {
    const { size } = this;
    const { features, equations } = this.matrix;
    const places = new Int32Array(size).map(
      (_, at) => (at % features) * equations + Math.floor(at / features),
    );
    const whole = new Float64Array(size * size);
    for (let row = 0; row < size; row++)
      for (let column = 0; column <= row; column++) {
        const entry = lower[row * stride + column];
        whole[places[row] * size + places[column]] = entry;
        whole[places[column] * size + places[row]] = entry;
      }
    return whole;
  }

  private sumOverPairs(rowWeights: Float64Array, sampling?: SummandSampling): Float64Array {
    const { workspace, matrix } = this;
    const categories = matrix.equations + 1;
    const order = categories * matrix.features;
    return workspace.scoped(() => {
      const grams = this.gramsBy(rowWeights, sampling);
      const all = workspace.floats(order * order);
      workspace.kernel.assembleCoupled(
        all.byteOffset,
        order,
        grams.byteOffset,
        categories,
        matrix.features,
        this.sums.stride,
      );
      return this.inWeightOrder(all, order);
    });
  }
}
