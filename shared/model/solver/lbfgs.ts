/**
 * L-BFGS for minimising: turns a gradient into a direction, by a preconditioner and the corrections that past steps
 * give. The caller owns the weights, the preconditioner and the rule for stopping. All vectors lie in the workspace.
 */
import { combine, dot } from '../../kernel/vectors';
import type { Workspace } from '../../kernel/workspace';

export interface Correction {
  step: Float64Array;
  /** Of the gradient, over that step. */
  change: Float64Array;
  /** step · change */
  curvature: number;
}

/** Multiplies `vector` in place by a guess at H⁻¹. Returns a factor that the result is still to be scaled by. */
export type Precondition = (vector: Float64Array, newest: Correction | undefined) => number;

export interface Proposal {
  /** d ≈ −H⁻¹ g */
  direction: Float64Array;
  /** −g · d */
  decrement: number;
}

/** One round: `propose`, `depart`, a line search that fills `gradient`, then `learn`. */
export class Lbfgs {
  /** For the caller to fill before the first `propose`, and before each `learn`. */
  gradient: Float64Array;
  /** The first is for the step in hand. */
  private readonly spare: Correction[];
  /** Newest first. */
  private readonly history: Correction[] = [];

  constructor(
    private readonly workspace: Workspace,
    length: number,
    corrections: number,
  ) {
    this.spare = Array.from({ length: corrections + 1 }, () => ({
      step: workspace.floats(length),
      change: workspace.floats(length),
      curvature: 0,
    }));
    this.gradient = workspace.floats(length);
  }

  /** The two-loop recursion. Each sweep also takes the product that the next one needs. */
  propose(precondition: Precondition): Proposal {
    const { workspace, history, gradient } = this;
    const direction = this.spare[0].step;
    const newest = history.at(0);
    let product = newest
      ? -dot(workspace, newest.step, gradient)
      : combine(workspace, direction, -1, gradient);
    const shares = history.map(({ change, curvature }, at) => {
      const share = product / curvature;
      const [sign, from] = at === 0 ? [-1, gradient] : [1, direction];
      product = combine(workspace, direction, sign, from, -share, change, history[at + 1]?.step);
      return share;
    });

    let scale = precondition(direction, newest);

    product = scale * dot(workspace, direction, history.at(-1)?.change ?? gradient);
    for (let at = history.length - 1; at >= 0; at--, scale = 1) {
      const { step, curvature } = history[at];
      const share = shares[at] - product / curvature;
      const next = history[at - 1]?.change ?? gradient;
      product = combine(workspace, direction, scale, direction, share, step, next);
    }
    return { direction, decrement: -product };
  }

  /** Puts the gradient aside for `learn`. From here on `gradient` is another array. */
  depart(): void {
    const [pending] = this.spare;
    [pending.change, this.gradient] = [this.gradient, pending.change];
  }

  /** Hears that `length` times the direction was taken. False, and nothing is kept, if the objective did not curve up. */
  learn(length: number): boolean {
    const { workspace, spare, history, gradient } = this;
    const [pending] = spare;
    // A step and its change may be scaled together, so the direction itself serves as the step.
    const { change, step } = pending;
    pending.curvature = combine(workspace, change, 1 / length, gradient, -1 / length, change, step);
    if (!(pending.curvature > 0)) return false;
    history.unshift(...spare.splice(0, 1));
    if (spare.length === 0) spare.push(...history.splice(-1));
    return true;
  }

  forget(): void {
    this.spare.push(...this.history.splice(0));
  }
}
