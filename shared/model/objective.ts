/**
 * What both methods minimise: Σ −w · log p(y | x) + (penalty / 2) · ‖W‖², with the intercepts free.
 * Vectors are features × `width`, row-major, in the workspace.
 */
import type { Design } from '../terms/design';
import type { DesignMatrix } from '../kernel/design-matrix';
import { Pass, type SingleNumbers } from '../kernel/pass';
import { dot } from '../kernel/vectors';
import type { Workspace } from '../kernel/workspace';
import { sum } from '../sum';
import { type Method, scoreCountOf, scoreOfClass, scoresOfSets } from './model';
import type { RowSpan } from './row-span';
import { priorOf } from './texts/prior';
import { labelSets, type WeightedTraining } from './training';

/** Training rows as features in a workspace. */
export interface Encoded {
  workspace: Workspace;
  training: WeightedTraining;
  design: Design;
  matrix: DesignMatrix;
  /** The classes that have rows. */
  learned: number[];
  /** For each feature before the sparse ones: what is added to the penalty for its weights. */
  extraPenalties?: Float64Array;
  /** Only of a table that is far wider than it is tall. */
  span?: RowSpan;
}

export class Objective {
  readonly workspace: Workspace;
  readonly pass: Pass;
  /** Of a vector. */
  readonly length: number;
  /** The rows' weight for each learned class. */
  readonly totals: Float64Array;
  totalWeight = 0;
  /** For the last weights of a vector, which the penalty measures from these and not from 0. */
  private prior: Float64Array = new Float64Array();

  constructor(
    readonly encoded: Encoded,
    readonly method: Method,
    public penalty: number,
  ) {
    const { workspace, training, matrix, learned } = encoded;
    const scoreCount = scoreCountOf(learned);
    const scores = training.several ? scoresOfSets(training, training.several.sets, learned) : [];
    const mostLabels = scores.reduce((most, { length }) => Math.max(most, length), 1);
    this.workspace = workspace;
    this.pass = new Pass(
      workspace,
      matrix,
      { scoreCount, softmax: method === 'multinomial' && scoreCount > 1, mostLabels },
      'fitting',
    );
    this.length = matrix.featureCount * this.pass.width;
    this.totals = new Float64Array(learned.length);
    const { labels } = this.pass;
    if (training.several) {
      labels.fill(-1);
      labelSets(training).forEach((set, row) => labels.set(scores[set], row * mostLabels));
    } else {
      const ofClass = scoreOfClass(training, learned);
      for (let row = 0; row < matrix.rows; row++) labels[row] = ofClass[training.labels[row]];
    }
    this.weigh(training.weights);
  }

  /** Gives the rows other weights. Weight 0 holds a row out. */
  weigh(weights: Float64Array): void {
    const { labels, mostLabels, rowWeights, width } = this.pass;
    const { totals } = this;
    const shift = width === 1 ? 1 : 0;
    rowWeights.set(weights);
    totals.fill(0);
    for (let row = 0, at = 0; row < weights.length; row++)
      for (const end = at + mostLabels; at < end; at++)
        if (labels[at] + shift >= 0) totals[labels[at] + shift] += weights[row];
    this.totalWeight = sum(mostLabels > 1 ? weights : totals);
    this.prior = priorOf(this.encoded, weights, width);
  }

  /** A usual row's weight: the scale of an objective that tends to 0. */
  get rowWeight(): number {
    return Math.min(1, this.totalWeight / this.encoded.matrix.rows);
  }

  /** Keeps a step finite where every row is so sure that its curvature is 0. */
  get leastCurvature(): number {
    return 1e-18 * this.totalWeight;
  }

  vector(): Float64Array {
    return this.workspace.floats(this.length);
  }

  /** The best weights that use no column: intercepts that give each class its share. */
  writeGuess(weights: Float64Array): void {
    const { scoreCount, softmax } = this.pass.loss;
    const least = this.totalWeight * 1e-9;
    weights.fill(0);
    for (let score = 0; score < scoreCount; score++) {
      const own = this.totals[scoreCount > 1 ? score : 1];
      weights[score] = Math.log(
        Math.max(own, least) / Math.max(this.totalWeight - (softmax ? 0 : own), least),
      );
    }
    this.centre(weights, 1);
    weights.set(this.prior, this.length - this.prior.length);
  }

  /** Returns the objective and writes its gradient. */
  evaluate(weights: Float64Array, gradient: Float64Array, singles?: SingleNumbers): number {
    const penalised = weights.subarray(this.pass.width);
    const loss = this.pass.gradient(weights, this.penalty, gradient, singles);
    const penalty = (this.penalty / 2) * dot(this.workspace, penalised, penalised);
    return loss + penalty + this.addExtraPenalties(weights, gradient) + this.addPrior(weights, gradient);
  }

  /** ‖W − P‖² = ‖W‖² + P · (P − 2 W) */
  private addPrior(weights: Float64Array, gradient: Float64Array): number {
    const { prior, penalty } = this;
    const first = this.length - prior.length;
    let change = 0;
    for (let at = 0; at < prior.length; at++) {
      gradient[first + at] -= penalty * prior[at];
      change += prior[at] * (prior[at] - 2 * weights[first + at]);
    }
    return (penalty / 2) * change;
  }

  private addExtraPenalties(weights: Float64Array, gradient: Float64Array): number {
    const { extraPenalties = [] } = this.encoded;
    const { width } = this.pass;
    let penalty = 0;
    for (let feature = 1; feature < extraPenalties.length; feature++)
      for (let at = feature * width; at < (feature + 1) * width; at++) {
        gradient[at] += extraPenalties[feature] * weights[at];
        penalty += (extraPenalties[feature] / 2) * weights[at] ** 2;
      }
    return penalty;
  }

  /**
   * Adding one number to all of a feature's weights changes no softmax, and the optimum has them add up to 0.
   * Keeping them so spares the solver the directions in which only the penalty curves.
   */
  centre(vector: Float64Array, features = this.encoded.matrix.featureCount): void {
    const { width, loss } = this.pass;
    if (!loss.softmax) return;
    for (let line = 0; line < features * width; line += width) {
      let sum = 0;
      for (let at = line; at < line + loss.scoreCount; at++) sum += vector[at];
      for (let at = line; at < line + loss.scoreCount; at++) vector[at] -= sum / loss.scoreCount;
    }
  }
}
