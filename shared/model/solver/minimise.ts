/**
 * Runs to the optimum. Each round finds a direction d ≈ −H⁻¹ g and searches along it. The decrement −g · d is about
 * twice the objective's distance from its optimum, whatever the features' scales, so it decides when to stop.
 */
import { passOperations } from '../../kernel/pass';
import { combine, dot } from '../../kernel/vectors';
import type { Workspace } from '../../kernel/workspace';
import { sum } from '../../sum';
import type { StopReason } from '../model';
import type { Objective } from '../objective';
import { textTolerances } from '../texts/effort';
import { Lbfgs, type Proposal } from './lbfgs';
import { byInterpolation, lineSearch } from './line-search';
import { type Head, planHeads, type Stage } from './plan';
import { Precision } from './precision';
import { Preconditioner } from './preconditioner';

const MOST_STEPS = 5000;
/** Each costs ten sweeps through a vector, so long vectors get few. */
const FEWEST_CORRECTIONS = 2;
const MOST_CORRECTIONS = 50;
/** Of the objective. */
const WHOLE_TOLERANCE = 1e-12;
/**
 * Without the whole Hessian one decrement can understate the distance. So the latest decrements are added up,
 * and the slower the fit, the more of them: this share of all steps so far.
 */
const WINDOW = 0.1;
const WINDOW_TOLERANCE = 1e-10;
/** Still far below anything that an accuracy or a log loss shows, and a fifth fewer steps. */
const WINDOW_TOLERANCE_HELD_OUT = 1e-8;
/** Where the whole Hessian is passed over only to save time, the fit must end as close as it would with it. */
const UNCOUPLED_TOLERANCE = 1e-13;
/** The first steps say little about how fast a fit will go. */
const STEPS_TO_PACE = 10;
/** A decrement below this share of the objective is rounding error: no step can gain anything. */
const ROUNDING = 1e-18;

export interface Solution {
  value: number;
  stop: StopReason;
}

export interface Effort {
  /** A relative decrement to stop at, in place of the optimum's. */
  tolerance?: number;
  /** The model will only score held-out rows. */
  heldOut?: boolean;
  /** Hears a share from 0 to 1. */
  onProgress?: (share: number) => void;
}

/** Moves the weights along the direction until the objective has fallen enough. Null if it never does. */
function stepAlong(
  workspace: Workspace,
  precision: Precision,
  weights: Float64Array,
  gradient: Float64Array,
  { direction, decrement }: Proposal,
  start: number,
) {
  let taken = 0;
  function moveTo(length: number): void {
    combine(workspace, weights, 1, weights, length - taken, direction);
    taken = length;
  }
  function valueAt(length: number): number {
    moveTo(length);
    return precision.evaluate(weights, gradient);
  }
  const slope = () => dot(workspace, gradient, direction);
  // The objective cannot fall below 0, so a step that promises that is too long.
  const firstLength = Math.min(1, (2 * start) / decrement);
  const noise = precision.noise * start;
  const found = lineSearch({ start, decrement, noise, valueAt, slope }, firstLength, byInterpolation);
  if (!found) moveTo(0);
  return found;
}

function solverFor(objective: Objective, precision: Precision, head: Head) {
  const { workspace, length } = objective;
  const operations = passOperations(objective.encoded.matrix, objective.pass.width);
  const affordable = operations / (100 * length) + 2e4 / length;
  const corrections = Math.max(FEWEST_CORRECTIONS, Math.min(MOST_CORRECTIONS, affordable));
  const lbfgs = new Lbfgs(workspace, length, corrections);
  return { lbfgs, preconditioner: new Preconditioner(objective, lbfgs, precision, head, operations) };
}

function descend(
  objective: Objective,
  weights: Float64Array,
  effort: Effort,
  { head, steps: mostSteps = MOST_STEPS, paced }: Stage,
): Solution {
  const { workspace } = objective;
  return workspace.scoped(() => {
    const windowTolerance = effort.heldOut ? WINDOW_TOLERANCE_HELD_OUT : WINDOW_TOLERANCE;
    const tolerance = effort.tolerance ?? (head.whole ? WHOLE_TOLERANCE : windowTolerance);
    const unit = objective.rowWeight * (objective.penalty > 0 ? 1e-3 : 1);
    const decrements: number[] = [];
    const precision = new Precision(objective, tolerance);
    const { lbfgs, preconditioner } = solverFor(objective, precision, head);
    let value = precision.evaluate(weights, lbfgs.gradient);
    let closest = 1;
    for (let step = 1; step <= mostSteps; step++) {
      const proposal = preconditioner.propose(value);
      const { direction, decrement } = proposal;
      decrements.push(Math.abs(decrement));
      const latest = decrements.slice(head.whole ? -1 : -Math.ceil(WINDOW * step));
      const gap = sum(latest) / (value + unit);
      precision.reached(gap);
      if (gap <= tolerance && precision.suffices && preconditioner.isTrusted) {
        // So close in, a step by the whole Hessian needs no check.
        if (!head.whole) return { value, stop: 'optimum' };
        combine(workspace, weights, 1, weights, 1, direction);
        return { value: Math.max(0, value - decrement / 2), stop: 'optimum' };
      }
      const { wasSingle } = precision;
      lbfgs.depart();
      const found =
        decrement > 0 && stepAlong(workspace, precision, weights, lbfgs.gradient, proposal, value);
      if (!found && wasSingle) {
        precision.raise();
        lbfgs.forget();
        value = precision.evaluate(weights, lbfgs.gradient);
        continue;
      }
      if (!found)
        return { value, stop: Math.abs(decrement) <= ROUNDING * (value + unit) ? 'optimum' : 'no-progress' };
      value = found.value;
      preconditioner.stepped(found.length);
      lbfgs.learn(found.length);
      closest = Math.min(closest, gap);
      const progress = Math.log(closest) / Math.log(tolerance);
      effort.onProgress?.(progress);
      if (paced && step >= STEPS_TO_PACE && progress < step / mostSteps) break;
    }
    return { value, stop: 'step-limit' };
  });
}

/** Starts from `weights` and leaves the result there. */
export function minimise(objective: Objective, weights: Float64Array, effort: Effort = {}): Solution {
  const { sooner, head, later } = planHeads(objective);
  const forTexts = textTolerances(objective.encoded);
  if (forTexts) {
    const tolerance = effort.tolerance ?? (effort.heldOut ? forTexts.heldOut : forTexts.final);
    return descend(objective, weights, { ...effort, tolerance }, { head });
  }
  const tolerance = effort.tolerance ?? (effort.heldOut ? WINDOW_TOLERANCE : UNCOUPLED_TOLERANCE);
  for (const stage of [sooner, later && { head, steps: later.steps }]) {
    const solution = stage && descend(objective, weights, { ...effort, tolerance }, stage);
    if (solution?.stop === 'optimum') return solution;
  }
  return descend(objective, weights, effort, { head: later?.head ?? head });
}
