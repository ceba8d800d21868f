/** Firth's fit maximises the log-likelihood plus ½ log det(information), which is finite under separation too. */
import { Cholesky } from '../../kernel/cholesky';
import { Problem } from '../../problem';
import { climb, type Evaluate, type GuidedPoint } from './climb';
import type { Likelihood } from './likelihood';
import { multiply } from './matrix';
import { type Estimate, RIDGE } from './newton';

/** With less information than this in some direction, the determinant is rounding. */
const LEAST_PIVOT = 1e-12;

type Guide = (covariance: Float64Array) => GuidedPoint['guide'];

/** Firth's objective, with steps guided by the covariance at each point. */
export function firthObjective(likelihood: Likelihood, guide: Guide): Evaluate<GuidedPoint & Estimate> {
  const { workspace } = likelihood;
  return (weights, needed) =>
    workspace.scoped(() => {
      const plain = likelihood.at(weights);
      const factor = new Cholesky(workspace, likelihood.information(), RIDGE);
      const { pivots } = factor;
      const value = pivots.reduce((sum, pivot) => sum + Math.log(pivot) / 2, plain.value);
      if (!(value >= needed) || pivots.some((pivot) => pivot < LEAST_PIVOT)) return null;
      const covariance = factor.inverse();
      const gradient = likelihood
        .determinantGradient(covariance)
        .map((pull, at) => pull + plain.gradient[at]);
      return { weights, value, gradient, covariance, guide: guide(covariance) };
    });
}

export function firthFit(likelihood: Likelihood, start = likelihood.interceptsAlone()): Estimate {
  const evaluate = firthObjective(likelihood, (covariance) => (gradient) => multiply(covariance, gradient));
  const first = evaluate(start, -Infinity);
  const top = first && climb(evaluate, first, { tolerance: 1e-14, mostSteps: 500, freshGuide: true });
  if (!top?.settled)
    throw new Problem(
      'table-not-converged',
      'Firth’s fit did not settle, so the statistical table has no figures to trust. Untick columns that say nearly the same, or merge rare values, and fit again.',
    );
  return top.point;
}
