/** Whether some regressors add anything: one term's, or all of them. */
import { contrastOf } from '../design/matrix';
import type { Regressor } from '../design/terms';
import { chiSquareP } from '../p-values';
import type { Test } from '../result';
import { type Contrast, multiply } from './algebra';
import { firthObjective } from './firth';
import type { Likelihood } from './likelihood';
import { type Evaluate, maximise, type Point, type PreconditionedPoint } from './maximise';
import type { Estimate } from './newton';
import { Restriction } from './restriction';

/** A refit stops when a step promises less than this, or than this share of its chi-square. */
const [TOLERANCE, OF_CHI_SQUARE] = [1e-11, 1e-10];

/** The whole fit, and the value of its objective at the best intercepts alone. */
interface Whole extends Estimate {
  nullValue: number;
}

export function withNullValue(likelihood: Likelihood, estimate: Estimate, penalised: boolean): Whole {
  const intercepts = likelihood.interceptsAlone();
  const point = penalised
    ? firthObjective(likelihood, () => (gradient) => gradient)(intercepts, -Infinity)
    : likelihood.at(intercepts);
  return { ...estimate, nullValue: typeof point === 'number' ? -Infinity : point.value };
}

/**
 * The best point with the contrasts held at 0, or null if the search does not settle. Firth's penalty stays the whole
 * model's, since the penalties of different models cannot be compared.
 */
function bestWithout(likelihood: Likelihood, whole: Whole, contrasts: Contrast[], penalised: boolean) {
  const { workspace, size } = likelihood;
  // Moves that are measured in standard errors are good but inexact. This one keeps their rounding from adding up.
  const plain = new Restriction(workspace, contrasts, size);
  const restricted = (covariance: Float64Array) => new Restriction(workspace, contrasts, size, covariance);
  const preconditionBy =
    (covariance: Float64Array, restriction = restricted(covariance)) =>
    (gradient: Float64Array) =>
      plain.nearest(restriction.nearest(multiply(covariance, gradient)));
  const atWhole = restricted(whole.covariance);
  const precondition = preconditionBy(whole.covariance, atWhole);
  const free: Evaluate<PreconditionedPoint> = penalised
    ? firthObjective(likelihood, preconditionBy)
    : (weights) => ({ ...likelihood.at(weights), precondition });
  const evaluate: Evaluate<PreconditionedPoint> = (weights, needed) => {
    const point = free(weights, needed);
    return typeof point === 'number' ? point : { ...point, gradient: plain.nearest(point.gradient) };
  };

  const near = evaluate(plain.nearest(atWhole.nearest(whole.weights)), whole.nullValue);
  const start =
    typeof near !== 'number' && near.value > whole.nullValue
      ? near
      : evaluate(likelihood.interceptsAlone(), -Infinity);
  if (typeof start === 'number') return null;
  // Firth's objective has flat stretches that only look like its maximum.
  const tolerance = ({ value }: Point) =>
    Math.max(TOLERANCE, penalised ? 0 : OF_CHI_SQUARE * 2 * (whole.value - value));
  const stopping = { tolerance, mostSteps: 500, freshPreconditioner: penalised };
  const { point, converged } = maximise(workspace, evaluate, start, stopping);
  return converged ? point : null;
}

interface Tested {
  test: Test;
  /** Weights that beat the whole fit, which shows that to be a lesser peak. Only Firth's objective has more than one. */
  higher?: Float64Array;
}

export function testOf(
  likelihood: Likelihood,
  whole: Whole,
  tested: Regressor[],
  wanted: Test['kind'],
): Tested {
  const { matrix, workspace } = likelihood;
  const all = tested.length === matrix.regressors.length;
  // All regressors together span the same weights as all features do.
  const contrasts = tested.flatMap((regressor, at) =>
    Array.from({ length: matrix.equations }, (_, equation): Contrast =>
      all ? [[(at + 1) * matrix.equations + equation, 1]] : contrastOf(matrix, regressor, equation),
    ),
  );
  const withP = (kind: Test['kind'], chiSquare: number): Test => {
    const df = contrasts.length;
    return { kind, chiSquare, df, p: chiSquareP(chiSquare, df) };
  };
  const ratio = (best: number) => withP(wanted, Math.max(0, 2 * (whole.value - best)));
  if (wanted === 'likelihood-ratio' && all) return { test: ratio(whole.nullValue) };
  const best =
    wanted === 'wald' ? null : bestWithout(likelihood, whole, contrasts, wanted !== 'likelihood-ratio');
  if (best)
    return { test: ratio(best.value), higher: best.value > whole.value + 1e-4 ? best.weights : undefined };
  const restriction = new Restriction(workspace, contrasts, likelihood.size, whole.covariance);
  return { test: withP('wald', restriction.wald(whole.weights)) };
}
