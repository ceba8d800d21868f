/** Whether some terms add anything: one column's, or all of them. */
import { climb, type Evaluate, type GuidedPoint, type Point } from './climb';
import { contrastOf } from '../study/design';
import { firthObjective } from './firth';
import type { Likelihood } from './likelihood';
import { type Contrast, multiply } from './matrix';
import type { Estimate } from './newton';
import { chiSquareP } from '../p-values';
import { Restriction } from './restriction';
import type { Test } from '../result';
import type { Term } from '../study/terms';

/** A refit stops when a step promises less than this, or than this share of its chi-square. */
const [TOLERANCE, OF_CHI_SQUARE] = [1e-11, 1e-10];

/** The whole fit, and the value of its objective at the best intercepts alone. */
interface Whole extends Estimate {
  floor: number;
}

export function withFloor(likelihood: Likelihood, estimate: Estimate, penalised: boolean): Whole {
  const intercepts = likelihood.interceptsAlone();
  const point = penalised
    ? firthObjective(likelihood, () => (gradient) => gradient)(intercepts, -Infinity)
    : likelihood.at(intercepts);
  return { ...estimate, floor: point?.value ?? -Infinity };
}

/**
 * The best point with the terms held at 0, or null if the search does not settle. Firth's penalty stays the whole
 * model's, since the penalties of different models cannot be compared.
 */
function bestWithout(likelihood: Likelihood, whole: Whole, contrasts: Contrast[], penalised: boolean) {
  const { workspace, size } = likelihood;
  // Moves that are measured in standard errors are good but inexact. This one keeps their rounding from adding up.
  const plain = new Restriction(workspace, contrasts, size);
  const restricted = (covariance: Float64Array) => new Restriction(workspace, contrasts, size, covariance);
  const guideBy =
    (covariance: Float64Array, restriction = restricted(covariance)) =>
    (gradient: Float64Array) =>
      plain.nearest(restriction.nearest(multiply(covariance, gradient)));
  const atWhole = restricted(whole.covariance);
  const guide = guideBy(whole.covariance, atWhole);
  const free: Evaluate<GuidedPoint> = penalised
    ? firthObjective(likelihood, guideBy)
    : (weights) => ({ ...likelihood.at(weights), guide });
  const evaluate: Evaluate<GuidedPoint> = (weights, needed) => {
    const point = free(weights, needed);
    return point && { ...point, gradient: plain.nearest(point.gradient) };
  };

  const near = evaluate(plain.nearest(atWhole.nearest(whole.weights)), whole.floor);
  const start = near && near.value > whole.floor ? near : evaluate(likelihood.interceptsAlone(), -Infinity);
  // Firth's objective has flat stretches that only look like its top.
  const tolerance = ({ value }: Point) =>
    Math.max(TOLERANCE, penalised ? 0 : OF_CHI_SQUARE * 2 * (whole.value - value));
  const top = start && climb(evaluate, start, { tolerance, mostSteps: 500, freshGuide: penalised });
  return top?.settled ? top.point : null;
}

interface Tested {
  test: Test;
  /** Weights that beat the whole fit, which shows that to be a lesser peak. Only Firth's objective has more than one. */
  higher?: Float64Array;
}

export function testOf(likelihood: Likelihood, whole: Whole, terms: Term[], wanted: Test['kind']): Tested {
  const { design, workspace } = likelihood;
  const all = terms.length === design.terms.length;
  // All terms together span the same weights as all features do.
  const contrasts = terms.flatMap((term, at) =>
    Array.from({ length: design.equations }, (_, equation): Contrast =>
      all ? [[equation * design.features + at + 1, 1]] : contrastOf(design, term, equation),
    ),
  );
  const withP = (kind: Test['kind'], chiSquare: number): Test => {
    const df = contrasts.length;
    return { kind, chiSquare, df, p: chiSquareP(chiSquare, df) };
  };
  const ratio = (best: number) => withP(wanted, Math.max(0, 2 * (whole.value - best)));
  if (wanted === 'likelihood-ratio' && all) return { test: ratio(whole.floor) };
  const best =
    wanted === 'wald' ? null : bestWithout(likelihood, whole, contrasts, wanted !== 'likelihood-ratio');
  if (best)
    return { test: ratio(best.value), higher: best.value > whole.value + 1e-4 ? best.weights : undefined };
  const restriction = new Restriction(workspace, contrasts, likelihood.size, whole.covariance);
  return { test: withP('wald', restriction.wald(whole.weights)) };
}
