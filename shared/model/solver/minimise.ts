/**
 * Runs to the optimum. Each round finds a direction d ≈ −H⁻¹ g and searches along it. The decrement −g · d is twice
 * the objective's distance from its optimum and does not depend on the features' scales, so it decides when to stop.
 */
import { combine, dot } from '../../kernel/vectors';
import type { StopReason } from '../model';
import type { Objective } from '../objective';
import { Lbfgs } from './lbfgs';
import { NewtonCg } from './newton-cg';
import { planHead } from './plan';

const MOST_STEPS = 500;
const MOST_TRIALS = 60;

export interface Solution {
  value: number;
  stop: StopReason;
}

export interface Effort {
  /** A relative decrement to stop at, in place of the optimum's. */
  tolerance?: number;
  /** Hears a share from 0 to 1. */
  onProgress?: (share: number) => void;
}

/** Moves `weights` along the direction until the objective has fallen enough. Null if it never does. */
function searchLine(
  objective: Objective,
  [weights, gradient, direction]: Float64Array[],
  start: number,
  decrement: number,
) {
  const { workspace } = objective;
  let taken = 0;
  let length = 1;
  for (let trial = 0; trial < MOST_TRIALS; trial++) {
    combine(workspace, weights, 1, weights, length - taken, direction);
    taken = length;
    const value = objective.evaluate(weights, gradient);
    if (value <= start - 1e-4 * length * decrement) return { value, length };
    // Where rounding hides the fall, the slope still shows it.
    if (value <= start * (1 + 1e-12) && dot(workspace, gradient, direction) <= 0.5 * decrement)
      return { value, length };
    const lowest = (decrement * length ** 2) / (2 * (value - start + decrement * length));
    length = lowest > 0.1 * length ? Math.min(lowest, 0.5 * length) : 0.1 * length;
  }
  combine(workspace, weights, 1, weights, -taken, direction);
  return null;
}

/** Starts from `weights` and leaves the result there. */
export function minimise(objective: Objective, weights: Float64Array, effort: Effort = {}): Solution {
  const { workspace } = objective;
  return workspace.scoped(() => {
    const head = planHead(objective);
    const directions = head.whole ? new Lbfgs(objective, head) : new NewtonCg(objective, head);
    const tolerance = effort.tolerance ?? directions.tolerance;
    const gradient = objective.vector();
    const direction = objective.vector();
    // One row's weight: the scale of an objective that tends to 0.
    const unit = Math.min(1, objective.totalWeight / objective.encoded.design.rows);
    let value = objective.evaluate(weights, gradient);
    let closest = 1;
    for (let step = 0; step < MOST_STEPS; step++) {
      directions.find(gradient, direction);
      const decrement = -dot(workspace, gradient, direction);
      const gap = Math.abs(decrement) / (value + unit);
      if (gap <= tolerance) {
        // So close in, the last step needs no check.
        combine(workspace, weights, 1, weights, 1, direction);
        return { value: Math.max(0, value - decrement / 2), stop: 'optimum' };
      }
      const found =
        decrement > 0 ? searchLine(objective, [weights, gradient, direction], value, decrement) : null;
      if (!found) return { value, stop: 'no-progress' };
      value = found.value;
      directions.stepped(direction, found.length, gradient);
      closest = Math.min(closest, gap);
      effort.onProgress?.(Math.log(closest) / Math.log(tolerance));
    }
    return { value, stop: 'step-limit' };
  });
}
