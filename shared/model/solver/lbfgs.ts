/** L-BFGS on top of a factored estimate of the whole Hessian, which is renewed when progress slows. */
import { passOperations } from '../../kernel/pass';
import { combine, dot } from '../../kernel/vectors';
import type { Objective } from '../objective';
import type { Directions } from './directions';
import { Factors } from './factors';
import type { Head } from './plan';

const MEMORY = 10;
/** With good factors each step shrinks the decrement to less than this share. */
const GOOD_PROGRESS = 0.1;

interface Memory {
  step: Float64Array;
  change: Float64Array;
  /** step · change */
  curvature: number;
}

export class Lbfgs implements Directions {
  readonly tolerance = 1e-12;
  private readonly factors: Factors;
  private readonly spare: Memory[];
  /** Newest first. */
  private readonly history: Memory[] = [];
  private readonly lastGradient: Float64Array;
  /** Renewing waits for this many steps, so that it never costs much more than they do. */
  private readonly patience: number;
  private age = Infinity;
  private lastDecrement = 0;

  constructor(
    private readonly objective: Objective,
    head: Head,
  ) {
    this.factors = new Factors(objective, head);
    this.spare = Array.from({ length: MEMORY }, () => ({
      step: objective.vector(),
      change: objective.vector(),
      curvature: 0,
    }));
    this.lastGradient = objective.vector();
    this.patience =
      1 + head.factorOperations / passOperations(objective.encoded.design, objective.pass.width) / 2;
  }

  find(gradient: Float64Array, direction: Float64Array): void {
    const slow =
      this.age === Infinity || this.recurse(gradient, direction) > GOOD_PROGRESS * this.lastDecrement;
    if (slow && this.age >= this.patience) {
      this.factors.refresh();
      this.spare.push(...this.history.splice(0));
      this.age = 0;
      this.recurse(gradient, direction);
    }
    this.lastDecrement = -dot(this.objective.workspace, gradient, direction);
    this.lastGradient.set(gradient);
  }

  stepped(direction: Float64Array, length: number, gradient: Float64Array): void {
    const { workspace } = this.objective;
    if (length < 1 && this.age === 0) this.factors.refine();
    this.age++;
    const memory = this.spare.pop() ?? this.history.splice(-1)[0];
    combine(workspace, memory.step, length, direction);
    combine(workspace, memory.change, 1, gradient, -1, this.lastGradient);
    memory.curvature = dot(workspace, memory.step, memory.change);
    (memory.curvature > 0 ? this.history : this.spare).unshift(memory);
  }

  /** The two-loop recursion. Returns the decrement. */
  private recurse(gradient: Float64Array, direction: Float64Array): number {
    const { workspace } = this.objective;
    combine(workspace, direction, -1, gradient);
    const shares = this.history.map(({ step, change, curvature }) => {
      const share = dot(workspace, step, direction) / curvature;
      combine(workspace, direction, 1, direction, -share, change);
      return share;
    });
    this.factors.solve(direction, direction);
    for (let at = shares.length - 1; at >= 0; at--) {
      const { step, change, curvature } = this.history[at];
      combine(
        workspace,
        direction,
        1,
        direction,
        shares[at] - dot(workspace, change, direction) / curvature,
        step,
      );
    }
    return -dot(workspace, gradient, direction);
  }
}
