/** The likelihood interval of a contrast: the values that a likelihood-ratio test would not reject (the profile). */
import { chiSquareP, Z_95 } from '../p-values';
import type { Effect } from '../result';
import { applyContrast, type Contrast, timesContrast } from './algebra';
import type { Fitted } from './fit';
import { HeldContrasts } from './held';

/** In the root of the chi-square, which is about standard errors. */
const SETTLED = 1e-6;
const MOST_REFITS = 30;

/** Null where a refit does not settle. */
export function likelihoodInterval(fitted: Fitted, contrast: Contrast): Effect['interval'] | null {
  const { weights, value, covariance } = fitted.estimate;
  const held = new HeldContrasts(fitted, [contrast]);
  const estimate = applyContrast(contrast, weights);
  const pull = timesContrast(covariance, contrast);
  const variance = applyContrast(contrast, pull);
  // How the other weights move with the contrast: by Wald's straight line, and then as the last refit found.
  let path = pull.map((entry) => entry / variance);

  /** The root of the chi-square against the estimate plus `move`. */
  function rootAt(move: number): number {
    const start = held.startAt(weights.map((weight, at) => weight + move * path[at]));
    const best = start && held.bestFrom(start);
    if (!best) return NaN;
    path = best.weights.map((weight, at) => (weight - weights[at]) / move);
    return Math.sqrt(Math.max(0, 2 * (value - best.value)));
  }

  /** Secants, since the root is nearly straight in the move, kept between what is known to be inside and outside. */
  function limit(sign: number): number {
    path = pull.map((entry) => entry / variance);
    let [inside, outside] = [0, Infinity];
    let last = { reach: 0, root: 0 };
    let reach = Z_95 * Math.sqrt(variance);
    for (let refits = 0; refits < MOST_REFITS; refits++) {
      const root = rootAt(sign * reach);
      if (root < Z_95) inside = reach;
      else outside = reach;
      const secant = reach + ((Z_95 - root) * (reach - last.reach)) / (root - last.root);
      if (Math.abs(root - Z_95) < SETTLED) return estimate + sign * reach;
      if (!Number.isNaN(root)) last = { reach, root };
      const furthest = Math.min(outside, 4 * reach);
      reach = secant > inside && secant < furthest ? secant : (inside + furthest) / 2;
    }
    return NaN;
  }

  const [first, second] = estimate > 0 ? [1, -1] : [-1, 1];
  const [far, near] = [limit(first), limit(second)];
  const rootAt0 = Math.abs(estimate) < SETTLED * Math.sqrt(variance) ? 0 : rootAt(-estimate);
  if (Number.isNaN(far + near + rootAt0)) return null;
  return {
    kind: 'likelihood',
    low: Math.min(far, near),
    high: Math.max(far, near),
    p: chiSquareP(rootAt0 ** 2, 1),
  };
}
