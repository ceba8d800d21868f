/** From the rows' scores to the sums of their probabilities, and to the derivatives of those sums. */
import type { Pass } from '../../kernel/pass';
import type { StudyMatrix } from '../design/matrix';
import type { FeatureSums } from '../fit/feature-sums';
import { cutsOf, logistic } from '../fit/ordered';
import { pairsOf } from '../fit/pair-sums';

export interface Link {
  scoreCount: number;
  /** So many figures for each row give all of its derivatives. */
  slopeCount: number;
  /** By category: Σ w · p. With `slopes`, it also fills in their figures. */
  totals(pass: Pass, loaded: Float64Array, weights: Float64Array, slopes: FeatureSums | null): Float64Array;
  /** Of a category's total by one weight, from that feature's sums of the slopes. */
  derivative(sums: Float64Array, category: number, equation: number): number;
  /** The same by each further weight, from the intercept's sums. */
  further(sums: Float64Array, category: number): number[];
}

/** ∂pₖ/∂sₗ = −pₖ pₗ, and a row's derivatives add up to 0. The slopes are pₖ pₗ for k < l. */
export function multinomialLink({ categories }: StudyMatrix): Link {
  const pairAt = (a: number, b: number) => pairsOf(Math.max(a, b) - 1) + Math.min(a, b);
  return {
    scoreCount: categories,
    slopeCount: pairsOf(categories - 1),

    totals(pass, loaded, weights, slopes) {
      pass.predict('probabilities', loaded);
      const { answers, width } = pass;
      const totals = new Float64Array(categories);
      for (let row = 0; row < weights.length; row++)
        for (let l = 0, place = row * (slopes?.width ?? 0); l < categories; l++) {
          const part = weights[row] * answers[row * width + l];
          totals[l] += part;
          if (slopes) for (let k = 0; k < l; k++) slopes.figures[place++] = part * answers[row * width + k];
        }
      return totals;
    },

    derivative(sums, category, equation) {
      if (category !== equation) return -sums[pairAt(category, equation)];
      let total = 0;
      for (let other = 0; other < categories; other++)
        if (other !== category) total += sums[pairAt(category, other)];
      return total;
    },

    further: () => [],
  };
}

/** pₖ = F(cₖ − s) − F(cₖ₋₁ − s). The slopes are the densities at the cuts. */
export function orderedLink(matrix: StudyMatrix, fitted: Float64Array): Link {
  const cuts = cutsOf(matrix, fitted);
  const atCut = (sums: Float64Array, cut: number) => (cut >= 0 && cut < cuts.length ? sums[cut] : 0);
  return {
    scoreCount: 1,
    slopeCount: cuts.length,

    totals(pass, loaded, weights, slopes) {
      pass.predict('scores', loaded);
      const upTo = new Float64Array(cuts.length + 1);
      for (let row = 0; row < weights.length; row++) {
        for (let cut = 0; cut < cuts.length; cut++) {
          const share = logistic(cuts[cut] - pass.answers[row]);
          upTo[cut] += weights[row] * share;
          if (slopes) slopes.figures[row * slopes.width + cut] = weights[row] * share * (1 - share);
        }
        upTo[cuts.length] += weights[row];
      }
      return upTo.map((total, at) => total - (at > 0 ? upTo[at - 1] : 0));
    },

    derivative: (sums, category) => atCut(sums, category - 1) - atCut(sums, category),

    further: (sums, category) =>
      cuts
        .slice(1)
        .map((_, at) => sums[at + 1] * (Number(category === at + 1) - Number(category === at + 2))),
  };
}
