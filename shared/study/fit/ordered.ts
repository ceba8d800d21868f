/**
 * The proportional-odds log-likelihood: logit P(Y ≤ j) = cⱼ − s, for a row's score s. The score has the intercept, so
 * c₀ = 0, and the other cuts follow the features' weights. With u and l for the cuts above and below a row's category,
 * less its score, log P = log F(u) + log F(−l) + log(1 − exp(l − u)), which loses no digits in either tail.
 */
import type { Workspace } from '../../kernel/workspace';
import { sum } from '../../sum';
import { addFeatures, type StudyMatrix } from '../design/matrix';
import { FeatureSums } from './feature-sums';
import type { Answers, Likelihood } from './likelihood';
import type { Point } from './maximise';
import { Multinomial } from './multinomial';

export const cutsOf = ({ features }: StudyMatrix, weights: Float64Array): number[] => [
  0,
  ...weights.subarray(features),
];

export const logistic = (value: number): number => 1 / (1 + Math.exp(-value));

export class Ordered implements Likelihood {
  readonly size: number;
  readonly cost: number;
  /** Gives the scores and the weighted cross products. */
  private readonly equation: Multinomial;
  /** By category: its weight. */
  private readonly totals: Float64Array;
  /** By category: 1 / (exp(u − l) − 1), the pull that keeps its cuts apart. */
  private readonly pulls: Float64Array;
  /** By row: F(−u) and F(l), the probabilities of a higher and of a lower category than its own. */
  private readonly higher: Float64Array;
  private readonly lower: Float64Array;
  private readonly slopes: FeatureSums;

  constructor(
    readonly workspace: Workspace,
    readonly matrix: StudyMatrix,
  ) {
    const { rows, categories, features, labels, weights } = matrix;
    this.size = features + categories - 2;
    this.equation = new Multinomial(workspace, matrix);
    this.cost = this.equation.cost;
    this.totals = new Float64Array(categories);
    for (let row = 0; row < rows; row++) this.totals[labels[row]] += weights[row];
    this.pulls = new Float64Array(categories);
    this.higher = workspace.floats(rows);
    this.lower = workspace.floats(rows);
    this.slopes = new FeatureSums(workspace, matrix, 1);
  }

  interceptsAlone(): Float64Array {
    const { totals, matrix } = this;
    const logitUpTo = (cut: number) =>
      Math.log(sum(totals.subarray(0, cut + 1)) / sum(totals.subarray(cut + 1)));
    const weights = new Float64Array(this.size);
    weights[0] = -logitUpTo(0);
    for (let cut = 1; cut < totals.length - 1; cut++)
      weights[matrix.features + cut - 1] = logitUpTo(cut) - logitUpTo(0);
    return weights;
  }

  probabilities(weights: Float64Array): Answers {
    const { rows, categories } = this.matrix;
    const cuts = [...cutsOf(this.matrix, weights), Infinity];
    const { values: scores, width } = this.equation.scores(weights);
    const values = new Float64Array(rows * categories);
    for (let row = 0; row < rows; row++)
      for (let category = 0, below = 0; category < categories; category++) {
        const upTo = logistic(cuts[category] - scores[row * width]);
        values[row * categories + category] = upTo - below;
        below = upTo;
      }
    return { values, width: categories };
  }

  eachMargin(step: Float64Array, visit: (margin: number, own: number, other: number) => void): void {
    const { rows, categories, labels } = this.matrix;
    const cuts = cutsOf(this.matrix, step);
    const { values: scores, width } = this.equation.scores(step);
    for (let row = 0; row < rows; row++) {
      const own = labels[row];
      if (own < categories - 1) visit(cuts[own] - scores[row * width], own, own + 1);
      if (own > 0) visit(scores[row * width] - cuts[own - 1], own, own - 1);
    }
  }

  at(weights: Float64Array): Point {
    const { matrix, totals, pulls, higher, lower } = this;
    const { rows, categories, features, labels, weights: rowWeights } = matrix;
    const cuts = cutsOf(matrix, weights);
    const gradient = new Float64Array(this.size);
    const byCut = new Float64Array(cuts.length);
    let value = 0;
    for (let category = 1; category < categories - 1; category++) {
      const gap = cuts[category] - cuts[category - 1];
      if (!(gap > 0)) return { weights, value: -Infinity, gradient };
      pulls[category] = 1 / Math.expm1(gap);
      value += totals[category] * Math.log(-Math.expm1(-gap));
      byCut[category] += totals[category] * pulls[category];
      byCut[category - 1] -= totals[category] * pulls[category];
    }

    const { values: scores, width } = this.equation.scores(weights);
    const { figures } = this.slopes;
    for (let row = 0; row < rows; row++) {
      const own = labels[row];
      const weight = rowWeights[row];
      let divisor = 1;
      if (own < categories - 1) {
        const upper = cuts[own] - scores[row * width];
        const small = Math.exp(-Math.abs(upper));
        higher[row] = (upper > 0 ? small : 1) / (1 + small);
        byCut[own] += weight * higher[row];
        divisor = 1 + small;
        if (upper < 0) value += weight * upper;
      }
      if (own > 0) {
        const under = cuts[own - 1] - scores[row * width];
        const small = Math.exp(-Math.abs(under));
        lower[row] = (under < 0 ? small : 1) / (1 + small);
        byCut[own - 1] -= weight * lower[row];
        divisor *= 1 + small;
        if (under > 0) value -= weight * under;
      }
      value -= weight * Math.log(divisor);
      figures[row] = weight * (lower[row] - higher[row]);
    }
    gradient.set(this.slopes.summed().subarray(0, features));
    gradient.set(byCut.subarray(1), features);
    return { weights, value, gradient };
  }

  /** The observed information. */
  information(): Float64Array {
    const { workspace, matrix, size, totals, pulls, higher, lower } = this;
    const { rows, categories, features, labels, weights } = matrix;
    return workspace.scoped(() => {
      const densities = new FeatureSums(workspace, matrix, categories - 1);
      const { figures, width } = densities;
      const curvatures = workspace.floats(rows);
      for (let row = 0; row < rows; row++) {
        const own = labels[row];
        const above = weights[row] * higher[row] * (1 - higher[row]);
        const below = weights[row] * lower[row] * (1 - lower[row]);
        if (own < categories - 1) figures[row * width + own] = above;
        if (own > 0) figures[row * width + own - 1] = below;
        curvatures[row] = above + below;
      }
      const whole = new Float64Array(size * size);
      const products = this.equation.crossProducts(curvatures);
      for (let feature = 0; feature < features; feature++)
        whole.set(products.subarray(feature * features, (feature + 1) * features), feature * size);

      const sums = densities.summed();
      const stiffness = (category: number) => totals[category] * pulls[category] * (1 + pulls[category]);
      for (let cut = 1, at = features; at < size; cut++, at++) {
        for (let feature = 0; feature < features; feature++)
          whole[at * size + feature] = whole[feature * size + at] = -sums[feature * width + cut];
        whole[at * size + at] = sums[cut] + stiffness(cut) + stiffness(cut + 1);
        if (cut > 1) whole[at * size + at - 1] = whole[(at - 1) * size + at] = -stiffness(cut);
      }
      return whole;
    });
  }

  roughInformation(): Float64Array {
    return this.information();
  }

  addRowGradient(row: number, to: Float64Array): void {
    const { matrix, pulls, higher, lower } = this;
    const [own, weight] = [matrix.labels[row], matrix.weights[row]];
    addFeatures(matrix, row, weight * (lower[row] - higher[row]), to, 0);
    const cutAbove = matrix.features + own - 1;
    if (own > 0 && cutAbove < this.size) to[cutAbove] += weight * (higher[row] + pulls[own]);
    if (own > 1) to[cutAbove - 1] -= weight * (lower[row] + pulls[own]);
  }
}
