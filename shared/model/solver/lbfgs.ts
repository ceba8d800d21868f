/**
 * L-BFGS on top of a preconditioner that is renewed as the weights move: factors of the Hessian, for all features
 * if that is affordable, and otherwise for a head of them with a diagonal tail.
 */
import { passOperations } from '../../kernel/pass';
import { combine, dot } from '../../kernel/vectors';
import type { Objective } from '../objective';
import { Factors } from './factors';
import type { Head } from './plan';
import { Tail } from './tail';

/** Remembered steps. Each costs ten sweeps through a vector, so long vectors get few. */
const FEWEST_STEPS = 2;
const MOST_STEPS = 50;
/** With good factors of the whole Hessian, each step shrinks the decrement to less than this share. */
const GOOD_PROGRESS = 0.1;
/** A tail is renewed after this many steps if they have lowered the objective by this share, and always after the last number. */
const TAIL_PATIENCE = 4;
const TAIL_FALL = 0.002;
const TAIL_AGE = 40;

interface Memory {
  step: Float64Array;
  /** Of the gradient, over that step. */
  change: Float64Array;
  /** step · change */
  curvature: number;
}

export class Lbfgs {
  /** Whether the factors stand for the whole Hessian. */
  readonly whole: boolean;
  /** For the caller to fill before `propose`, and again before `learn`. */
  gradient: Float64Array;
  private readonly factors: Factors;
  private readonly tail: Tail | null;
  /** The first is for the step in hand. */
  private readonly spare: Memory[];
  /** Newest first. */
  private readonly history: Memory[] = [];
  /** Renewing waits for this many steps, so that it never costs much more than they do. */
  private readonly patience: number;
  private age = Infinity;
  private lastDecrement = 0;
  private renewedValue = Infinity;

  constructor(
    private readonly objective: Objective,
    head: Head,
  ) {
    const operations = passOperations(objective.encoded.matrix, objective.pass.width);
    const steps = Math.max(
      FEWEST_STEPS,
      Math.min(MOST_STEPS, operations / (100 * objective.length) + 2e4 / objective.length),
    );
    this.whole = head.whole;
    this.factors = new Factors(objective, head);
    this.tail = head.whole ? null : new Tail(objective, this.factors, head.size);
    this.spare = Array.from({ length: steps + 1 }, () => ({
      step: objective.vector(),
      change: objective.vector(),
      curvature: 0,
    }));
    this.gradient = objective.vector();
    this.patience = (head.whole ? 1 : TAIL_PATIENCE) + Math.floor(head.operations / operations / 4);
  }

  /** A direction d ≈ −H⁻¹ g from the point last evaluated, and its decrement −g · d. */
  propose(value: number): { direction: Float64Array; decrement: number } {
    const due = this.age >= this.patience;
    const moved = this.age >= TAIL_AGE || value < (1 - TAIL_FALL) * this.renewedValue;
    if (this.age === Infinity || (due && this.tail && moved)) this.renew(value);
    let decrement = this.recurse();
    if (!this.tail && due && this.age > 0 && decrement > GOOD_PROGRESS * this.lastDecrement) {
      // The Hessian has hardly changed since the last factors, so it was their sample that fell short.
      if (this.renewedValue - value < this.objective.rowWeight) this.factors.refine();
      this.renew(value);
      decrement = this.recurse();
    }
    this.lastDecrement = decrement;
    const [pending] = this.spare;
    [pending.change, this.gradient] = [this.gradient, pending.change];
    return { direction: pending.step, decrement };
  }

  /** Hears that `length` times the direction was taken. */
  learn(length: number): void {
    const { spare, history } = this;
    const [pending] = spare;
    if (length < 1 && this.age === 0 && !this.tail) this.factors.refine();
    this.age++;
    // A step and its change may be scaled together, so the direction itself serves as the step.
    const { change, step } = pending;
    pending.curvature = combine(
      this.objective.workspace,
      change,
      1 / length,
      this.gradient,
      -1 / length,
      change,
      step,
    );
    if (!(pending.curvature > 0)) return;
    history.unshift(...spare.splice(0, 1));
    if (spare.length === 0) spare.push(...history.splice(-1));
  }

  private renew(value: number): void {
    this.factors.refresh();
    if (this.tail) this.tail.refresh();
    else this.spare.push(...this.history.splice(0));
    this.age = 0;
    this.renewedValue = value;
  }

  /** The two-loop recursion. Each sweep also takes the product that the next one needs. Returns the decrement. */
  private recurse(): number {
    const { history, gradient, tail } = this;
    const { workspace } = this.objective;
    const direction = this.spare[0].step;
    const [newest] = history;
    let product = newest
      ? -dot(workspace, newest.step, gradient)
      : combine(workspace, direction, -1, gradient);
    const shares = history.map(({ change, curvature }, at) => {
      const share = product / curvature;
      const [sign, from] = at === 0 ? [-1, gradient] : [1, direction];
      product = combine(workspace, direction, sign, from, -share, change, history[at + 1]?.step);
      return share;
    });

    // A diagonal knows the features' scales but not the Hessian's size, which the newest step shows.
    let scale = 1;
    if (!tail) this.factors.solve(direction, direction);
    else if (newest) scale = newest.curvature / tail.solve(direction, newest.change);
    else tail.solve(direction, gradient);

    product = scale * dot(workspace, direction, history.at(-1)?.change ?? gradient);
    for (let at = history.length - 1; at >= 0; at--, scale = 1) {
      const { step, curvature } = history[at];
      product = combine(
        workspace,
        direction,
        scale,
        direction,
        shares[at] - product / curvature,
        step,
        history[at - 1]?.change ?? gradient,
      );
    }
    return -product;
  }
}
