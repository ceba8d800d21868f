/** Firth's fit maximises the log-likelihood plus ½ log det(information), which is finite under separation too. */
import { Cholesky } from '../../kernel/cholesky';
import { Problem } from '../../problem';
import { multiply } from './algebra';
import { type Evaluate, maximise, type PreconditionedPoint } from './maximise';
import type { Multinomial } from './multinomial';
import { type Estimate, RIDGE } from './newton';

/** With less information than this in some direction, the determinant is rounding. */
const LEAST_PIVOT = 1e-12;

type Preconditioning = (covariance: Float64Array) => PreconditionedPoint['precondition'];

/** Firth's objective, preconditioned by the covariance at each point. */
export function firthObjective(
  likelihood: Multinomial,
  preconditioning: Preconditioning,
): Evaluate<PreconditionedPoint & Estimate> {
  const { workspace } = likelihood;
  return (weights, needed) =>
    workspace.scoped(() => {
      const plain = likelihood.at(weights);
      const factor = new Cholesky(workspace, likelihood.information(), RIDGE);
      const { pivots } = factor;
      const value = pivots.reduce((sum, pivot) => sum + Math.log(pivot) / 2, plain.value);
      if (pivots.some((pivot) => pivot < LEAST_PIVOT)) return -Infinity;
      if (!(value >= needed)) return value;
      const covariance = factor.inverse();
      const gradient = likelihood
        .determinantGradient(covariance)
        .map((pull, at) => pull + plain.gradient[at]);
      return { weights, value, gradient, covariance, precondition: preconditioning(covariance) };
    });
}

export function firthFit(likelihood: Multinomial, start = likelihood.interceptsAlone()): Estimate {
  const evaluate = firthObjective(likelihood, (covariance) => (gradient) => multiply(covariance, gradient));
  const first = evaluate(start, -Infinity);
  const stopping = { tolerance: 1e-14, mostSteps: 500, freshPreconditioner: true };
  const found = typeof first === 'number' ? null : maximise(likelihood.workspace, evaluate, first, stopping);
  if (!found?.converged)
    throw new Problem(
      'table-not-converged',
      'Firth’s fit did not settle, so the study has no figures to trust. Untick columns that say nearly the same, or merge rare values.',
    );
  return found.point;
}
