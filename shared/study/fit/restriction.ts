/** The hypothesis that some regressors have no effect: C w = 0, with one row of C for each regressor in each equation. */
import { Cholesky } from '../../kernel/cholesky';
import type { Workspace } from '../../kernel/workspace';
import { addScaled, applyContrast, type Contrast, dot, multiply, timesContrast } from './algebra';

/** Distances are measured in standard errors where a covariance V is given, and otherwise plainly (V = I). */
export class Restriction {
  /** The columns of V Cᵀ. */
  private readonly pulls: Float64Array[];
  /** (C V Cᵀ)⁻¹ */
  private readonly precision: Float64Array;

  constructor(
    workspace: Workspace,
    private readonly contrasts: Contrast[],
    size: number,
    covariance?: Float64Array,
  ) {
    this.pulls = contrasts.map((contrast) => {
      if (covariance) return timesContrast(covariance, contrast);
      const pull = new Float64Array(size);
      for (const [at, factor] of contrast) pull[at] = factor;
      return pull;
    });
    const entries = new Float64Array(contrasts.length ** 2);
    for (const [row, pull] of this.pulls.entries())
      entries.set(this.departures(pull), row * contrasts.length);
    this.precision = workspace.scoped(() => new Cholesky(workspace, entries).inverse());
  }

  /** Wald's chi-square: (C w)ᵀ (C V Cᵀ)⁻¹ C w. */
  wald(weights: Float64Array): number {
    const departures = this.departures(weights);
    return dot(departures, multiply(this.precision, departures));
  }

  /** The nearest weights that meet the hypothesis: w − V Cᵀ (C V Cᵀ)⁻¹ C w. */
  nearest(weights: Float64Array): Float64Array {
    const nearest = weights.slice();
    const multipliers = multiply(this.precision, this.departures(weights));
    for (const [row, pull] of this.pulls.entries()) addScaled(nearest, pull, -multipliers[row]);
    return nearest;
  }

  private departures(weights: Float64Array): Float64Array {
    const { contrasts } = this;
    const departures = new Float64Array(contrasts.length);
    for (let at = 0; at < contrasts.length; at++) departures[at] = applyContrast(contrasts[at], weights);
    return departures;
  }
}
