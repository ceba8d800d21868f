/**
 * How much the rows say for each term, beside the others. Near a fit, feature j of a yes/no score has an estimate
 * z / h of variance 1 / h, where h is its curvature and z = h · weight − the loss's slope. If the term's true weights
 * have variance τ², that gives a likelihood for τ², which is taken along a ladder that starts at 0.
 */
import { layoutOf, type Placed } from '../../terms/design';
import { shapeOf } from '../../terms/shapes';
import type { Objective } from '../objective';

/** τ² · h · √(degrees of freedom): by about how many standard errors the term's chi-square exceeds chance. */
export const LADDER = [0, 2, 6, 20, 60, 200, 1e3, 1e4, 1e5];

export interface Evidence {
  /** For each rung: τ², and the logarithm of its likelihood over that of 0. */
  variances: number[];
  logLikelihoods: number[];
}

interface Estimates {
  /** Features × scores. */
  curvatures: Float64Array;
  slopes: Float64Array;
  scoreCount: number;
  /** A term with a feature for every value can move all of them against the intercept, for nothing. */
  hasFreeMean: boolean;
}

function logLikelihood({ curvatures, slopes, scoreCount, hasFreeMean }: Estimates, variance: number): number {
  let total = 0;
  for (let score = 0; score < scoreCount; score++) {
    let [precision, pull] = [0, 0];
    for (let at = score; at < slopes.length; at += scoreCount) {
      const widening = 1 + variance * curvatures[at];
      total += (slopes[at] ** 2 * variance) / widening - Math.log(widening);
      precision += curvatures[at] / widening;
      pull += slopes[at] / widening;
    }
    if (hasFreeMean && precision > 0) total += pull ** 2 / precision - Math.log(precision);
  }
  return total / 2;
}

/** For each term before the sparse ones. `objective` is one-vs-rest's. */
export function evidenceAt(objective: Objective, weights: Float64Array): Evidence[] {
  const { pass, workspace, encoded } = objective;
  const { width } = pass;
  const { scoreCount } = pass.loss;

  return workspace.scoped(() => {
    const [gradient, sums, squares] = [objective.vector(), objective.vector(), objective.vector()];
    pass.gradient(weights, 0, gradient);
    pass.curvatures(sums, squares);

    function estimatesOf({ term, first, size }: Placed): Estimates {
      const shape = shapeOf(term);
      const means = shape.means?.(term);
      const hasFreeMean = shape.storage === 'codes';
      const [curvatures, slopes] = [new Float64Array(size * scoreCount), new Float64Array(size * scoreCount)];
      for (let feature = 0; feature < size; feature++)
        for (let score = 0; score < scoreCount; score++) {
          const at = (first + feature) * width + score;
          const square = means?.[feature] ? sums[at] : squares[at];
          const curvature = hasFreeMean
            ? square
            : Math.max(0.1 * square, square - sums[at] ** 2 / sums[score]);
          curvatures[feature * scoreCount + score] = curvature;
          slopes[feature * scoreCount + score] = curvature * weights[at] - gradient[at];
        }
      return { curvatures, slopes, scoreCount, hasFreeMean };
    }

    return layoutOf(encoded.design).placed.map((place) => {
      const estimates = estimatesOf(place);
      const length = Math.sqrt(estimates.curvatures.reduce((sum, curvature) => sum + curvature ** 2, 1e-12));
      const variances = LADDER.map((rung) => rung / length);
      const atZero = logLikelihood(estimates, 0);
      return {
        variances,
        logLikelihoods: variances.map((variance) => logLikelihood(estimates, variance) - atZero),
      };
    });
  });
}
