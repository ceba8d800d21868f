/**
 * The multinomial log-likelihood of a design and its derivatives, from the kernel that fits the models. The reference
 * category's score is held at 0. Weights lie equation by equation: weights[equation × features + feature].
 */
import { mirrored } from '../../kernel/cholesky';
import { Pass } from '../../kernel/pass';
import type { Workspace } from '../../kernel/workspace';
import { meanSquaresOf, type TableDesign } from '../study/design';
import type { Point } from './climb';
import { pairsOf, PairSums, type Sample } from './pair-sums';

/** A rough information matrix takes so many terms for each feature: in all, but at least so many for each category. */
const [TERMS_IN_ALL, FEWEST_TERMS] = [1000, 100];

export class Likelihood {
  /** The number of weights. */
  readonly size: number;
  readonly cost: number;
  private readonly pass: Pass;
  private readonly loaded: Float64Array;
  private readonly slopes: Float64Array;
  private readonly sums: PairSums;

  constructor(
    readonly workspace: Workspace,
    readonly design: TableDesign,
  ) {
    const { equations, features, featureCount } = design;
    this.size = equations * features;
    this.pass = new Pass(workspace, design, { scoreCount: equations + 1, softmax: true }, 'fitting');
    this.pass.labels.set(design.labels);
    this.pass.rowWeights.set(design.weights);
    this.loaded = workspace.floats(featureCount * this.pass.width);
    this.slopes = workspace.floats(this.loaded.length);
    this.sums = new PairSums(workspace, design, this.pass);
    this.cost = this.sums.cost;
  }

  /** The best weights that use no column. */
  interceptsAlone(): Float64Array {
    const { rows, equations, features, labels, weights } = this.design;
    const totals = new Float64Array(equations + 1);
    for (let row = 0; row < rows; row++) totals[labels[row]] += weights[row];
    return new Float64Array(this.size).map((_, at) =>
      at % features === 0 ? Math.log(totals[at / features] / totals[equations]) : 0,
    );
  }

  /** The log-likelihood. The derivatives below are taken at the weights that were last given here. */
  at(weights: Float64Array): Point {
    const { features } = this.design;
    const { width } = this.pass;
    const value = -this.pass.gradient(this.load(weights), 0, this.slopes);
    const gradient = weights.map(
      (_, at) => -this.slopes[(at % features) * width + Math.floor(at / features)],
    );
    return { weights, value, gradient };
  }

  /** Rows × `width`, good until the next call. Call `at` again before taking a derivative. */
  answers(
    purpose: 'scores' | 'probabilities',
    weights: Float64Array,
  ): { values: Float64Array; width: number } {
    this.pass.predict(purpose, this.load(weights));
    return { values: this.pass.answers, width: this.pass.width };
  }

  /** Σ w · (diag p − p pᵀ) ⊗ x xᵀ: minus the Hessian. */
  information(): Float64Array {
    return this.sumOverPairs(this.design.weights);
  }

  /** The same from a sample of its terms, which favours rare values and outliers. It can only guide a step. */
  roughInformation(): Float64Array {
    const { workspace, design } = this;
    const { features, equations } = design;
    const meanSquares = workspace.remember(this, () => meanSquaresOf(design));
    return workspace.scoped(() => {
      const rarities = workspace.floats(design.featureCount);
      for (let at = 0; at < features; at++) rarities[at] = 1 / (features * meanSquares[at]);
      const terms = features * Math.max(FEWEST_TERMS, TERMS_IN_ALL / equations);
      return this.sumOverPairs(design.weights, { terms, rarities });
    });
  }

  /** Σ w² · r rᵀ ⊗ x xᵀ for the residuals r = y − p, or what the model expects that to be. */
  gradientSpread(kind: 'observed' | 'expected'): Float64Array {
    const { rows, labels, weights } = this.design;
    const squares = weights.map((weight) => weight * weight);
    if (kind === 'expected') return this.sumOverPairs(squares);
    // Residuals add up to 0, so r rᵀ = −Σ rₖ rₗ (eₖ − eₗ)(eₖ − eₗ)ᵀ: the information's sum with r for p, negated.
    for (let row = 0; row < rows; row++) this.pass.answers[row * this.pass.width + labels[row]] -= 1;
    return this.sumOverPairs(squares).map((entry) => -entry);
  }

  /** Σ w · x xᵀ, features × features. */
  crossProducts(): Float64Array {
    const { design, pass, workspace } = this;
    pass.answers.fill(0);
    for (let row = 0; row < design.rows; row++) pass.answers.fill(1, row * pass.width, row * pass.width + 2);
    return workspace.scoped(() => mirrored(this.sums.grams(), design.features, this.sums.stride));
  }

  /** The gradient of ½ log det(information), given the information's inverse. See kernel/assembly/leverage.ts. */
  determinantGradient(covariance: Float64Array): Float64Array {
    const { workspace, design, size } = this;
    const { stride } = this.sums;
    const { equations, features } = design;
    return workspace.scoped(() => {
      const forms = workspace.floats(pairsOf(equations) * stride ** 2);
      const entry = (a: number, b: number, i: number, j: number) =>
        a === equations || b === equations ? 0 : covariance[(a * features + i) * size + b * features + j];
      for (let l = 1, form = 0; l <= equations; l++)
        for (let k = 0; k < l; k++, form += stride ** 2)
          for (let i = 0; i < features; i++)
            for (let j = 0; j <= i; j++) {
              const difference =
                entry(k, k, i, j) + entry(l, l, i, j) - entry(k, l, i, j) - entry(l, k, i, j);
              forms[form + i * stride + j] = i === j ? difference : 2 * difference;
            }
      const { width } = this.pass;
      const sums = this.sums.leverages(forms);
      return new Float64Array(size).map((_, at) => sums[(at % features) * width + Math.floor(at / features)]);
    });
  }

  private load(weights: Float64Array): Float64Array {
    const { features } = this.design;
    for (const [at, weight] of weights.entries())
      this.loaded[(at % features) * this.pass.width + Math.floor(at / features)] = weight;
    return this.loaded;
  }

  private sumOverPairs(rowWeights: Float64Array, sample?: Sample): Float64Array {
    const { workspace, design, pass } = this;
    const categories = design.equations + 1;
    const order = categories * design.features;
    return workspace.scoped(() => {
      pass.rowWeights.set(rowWeights);
      const grams = this.sums.grams(sample);
      pass.rowWeights.set(design.weights);
      const all = workspace.floats(order * order);
      workspace.kernel.assembleCoupled(
        all.byteOffset,
        order,
        grams.byteOffset,
        categories,
        design.features,
        this.sums.stride,
      );
      return mirrored(all, this.size, order);
    });
  }
}
