/** Refits with some contrasts held at given values, for likelihood-ratio tests and likelihood intervals. */
import { type Contrast, multiply } from './algebra';
import { firthObjective } from './firth';
import type { Fitted } from './fit';
import { type Evaluate, maximise, type Point, type PreconditionedPoint } from './maximise';
import { Restriction } from './restriction';

/** A refit stops when a step promises less than this, or than this share of its chi-square. */
const [TOLERANCE, OF_CHI_SQUARE] = [1e-11, 1e-10];

/** Firth's penalty stays the whole model's, since the penalties of different models cannot be compared. */
export class HeldContrasts {
  private readonly plain: Restriction;
  private readonly atWhole: Restriction;
  private readonly free: Evaluate<PreconditionedPoint>;

  constructor(
    private readonly fitted: Fitted,
    contrasts: Contrast[],
  ) {
    const { likelihood, firth, estimate } = fitted;
    const { workspace, size } = likelihood;
    // Moves that are measured in standard errors are good but inexact. This one keeps their rounding from adding up.
    this.plain = new Restriction(workspace, contrasts, size);
    const restricted = (covariance: Float64Array) => new Restriction(workspace, contrasts, size, covariance);
    const preconditionBy =
      (covariance: Float64Array, restriction = restricted(covariance)) =>
      (gradient: Float64Array) =>
        this.plain.nearest(restriction.nearest(multiply(covariance, gradient)));
    this.atWhole = restricted(estimate.covariance);
    const precondition = preconditionBy(estimate.covariance, this.atWhole);
    this.free = firth
      ? firthObjective(firth, preconditionBy)
      : (weights) => ({ ...likelihood.at(weights), precondition });
  }

  /** The weights nearest to the whole fit's that have every contrast at 0. */
  get nearestAt0(): Float64Array {
    return this.plain.nearest(this.atWhole.nearest(this.fitted.estimate.weights));
  }

  /** Null where the objective is not above `needed`. */
  startAt(weights: Float64Array, needed = -Infinity): PreconditionedPoint | null {
    const point = this.evaluate(weights, needed);
    return typeof point !== 'number' && point.value > needed ? point : null;
  }

  /** The best point whose contrasts are those of `start`, or null if the search does not settle. */
  bestFrom(start: PreconditionedPoint): Point | null {
    const { likelihood, firth, estimate } = this.fitted;
    // Firth's objective has flat stretches that only look like its maximum.
    const tolerance = ({ value }: Point) =>
      Math.max(TOLERANCE, firth ? 0 : OF_CHI_SQUARE * 2 * (estimate.value - value));
    const stopping = { tolerance, mostSteps: 500, freshPreconditioner: firth !== null };
    const { point, converged } = maximise(likelihood.workspace, this.evaluate, start, stopping);
    return converged ? point : null;
  }

  private readonly evaluate: Evaluate<PreconditionedPoint> = (weights, needed) => {
    const point = this.free(weights, needed);
    return typeof point === 'number' ? point : { ...point, gradient: this.plain.nearest(point.gradient) };
  };
}
