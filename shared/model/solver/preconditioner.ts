/**
 * A model's preconditioner, renewed as the weights move: factors of the Hessian, for all features if that is
 * affordable, and otherwise for a head of them with a diagonal tail.
 */
import type { Objective } from '../objective';
import { Factors } from './factors';
import type { Lbfgs, Precondition, Proposal } from './lbfgs';
import type { Head } from './plan';
import type { Precision } from './precision';
import { Tail } from './tail';

/** With good factors of the whole Hessian, each step shrinks the decrement to less than this share. */
const GOOD_PROGRESS = 0.1;
/** A tail is renewed after this many steps if they have lowered the objective by this share, and always after the last number. */
const TAIL_PATIENCE = 4;
const TAIL_FALL = 0.002;
const TAIL_AGE = 40;
/** A smaller scale makes up for one direction in which the preconditioner is far off, and hides all others. */
const LEAST_SCALE = 1e-4;

export class Preconditioner {
  private readonly factors: Factors;
  private readonly tail: Tail | null;
  /** Renewing waits for this many steps, so that it never costs much more than they do. */
  private readonly patience: number;
  private age = Infinity;
  private lastDecrement = 0;
  private renewedValue = Infinity;
  /** Of the latest proposal. */
  private scale = 1;

  constructor(
    private readonly objective: Objective,
    private readonly lbfgs: Lbfgs,
    private readonly precision: Precision,
    head: Head,
    operationsOfPass: number,
  ) {
    this.factors = new Factors(objective, head);
    this.tail = head.whole ? null : new Tail(objective, this.factors, head.size);
    this.patience = (head.whole ? 1 : TAIL_PATIENCE) + Math.floor(head.operations / operationsOfPass / 4);
  }

  /** Whether the latest decrement says how far the optimum is. */
  get isTrusted(): boolean {
    return this.scale >= LEAST_SCALE;
  }

  /** L-BFGS's direction from the point last evaluated, with the preconditioner renewed if that is due. */
  propose(value: number): Proposal {
    const due = this.age >= this.patience;
    const moved = this.age >= TAIL_AGE || value < (1 - TAIL_FALL) * this.renewedValue;
    if (this.age === Infinity || (due && this.tail && moved)) this.renew(value);
    let proposal = this.lbfgs.propose(this.solve);
    if (!this.tail && due && this.age > 0 && proposal.decrement > GOOD_PROGRESS * this.lastDecrement) {
      // The Hessian has hardly changed since the last factors, so it was their sample that fell short.
      if (this.renewedValue - value < this.objective.rowWeight) this.factors.refine();
      this.renew(value);
      proposal = this.lbfgs.propose(this.solve);
    }
    this.lastDecrement = proposal.decrement;
    return proposal;
  }

  /** Hears that `length` times the direction was taken. */
  stepped(length: number): void {
    if (length < 1 && this.age === 0 && !this.tail) this.factors.refine();
    this.age++;
  }

  private renew(value: number): void {
    this.factors.refresh();
    if (this.tail) this.tail.refresh(this.precision.singles);
    else this.lbfgs.forget();
    this.age = 0;
    this.renewedValue = value;
  }

  private readonly solve: Precondition = (vector, newest) => {
    // A diagonal knows the features' scales but not the Hessian's size, which the newest step shows.
    this.scale = 1;
    if (!this.tail) this.factors.solve(vector, vector);
    else if (!newest) this.tail.solve(vector, this.lbfgs.gradient);
    else this.scale = newest.curvature / this.tail.solve(vector, newest.change);
    return this.scale;
  };
}
