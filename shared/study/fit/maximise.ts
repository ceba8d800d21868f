/**
 * Maximises by the models' L-BFGS and line search, which minimise and so see every value and gradient negated. The
 * preconditioner is a covariance matrix. It serves where an exact Hessian at every step costs too much.
 */
import type { Workspace } from '../../kernel/workspace';
import { Lbfgs } from '../../model/solver/lbfgs';
import { byThirds, lineSearch } from '../../model/solver/line-search';
import { dot } from './algebra';

/** Weights with the value and the gradient there of what is being maximised. */
export interface Point {
  weights: Float64Array;
  value: number;
  gradient: Float64Array;
}

export interface PreconditionedPoint extends Point {
  /** Turns a gradient into a first guess at the step. */
  precondition(gradient: Float64Array): Float64Array;
}

/** May answer with the value alone, and so spare itself the gradient, where that is below `needed`. */
export type Evaluate<P extends Point> = (weights: Float64Array, needed: number) => P | number;

/** A sum of a million logarithms is good to about this share of itself. */
const ROUNDING = 1e-12;
const CORRECTIONS = 30;
/** Where rounding stops the search short of its tolerance, this is still within 0.0001 standard errors of the maximum. */
const CLOSE_ENOUGH = 1e-8;
const LONGEST_STEP = 1e6;

/** The point that a line search along `direction` ends on. Null if no length gains. */
export function stepFrom<P extends Point>(
  from: Point,
  direction: Float64Array,
  evaluate: Evaluate<P>,
  firstLength = 1,
): { point: P; length: number } | null {
  let last = -Infinity as P | number;
  const found = lineSearch(
    {
      start: -from.value,
      decrement: dot(from.gradient, direction),
      noise: ROUNDING * (1 + Math.abs(from.value)),
      valueAt(length, ceiling) {
        const weights = from.weights.map((weight, at) => weight + length * direction[at]);
        last = evaluate(weights, -ceiling);
        return typeof last === 'number' ? -last : -last.value;
      },
      slope: () => (typeof last === 'number' ? NaN : -dot(last.gradient, direction)),
    },
    firstLength,
    byThirds,
  );
  return found && typeof last !== 'number' ? { point: last, length: found.length } : null;
}

export interface Stopping {
  /** Stops once the decrement, about twice what a step can gain, is less than this. */
  tolerance: number | ((point: Point) => number);
  mostSteps: number;
  /** The preconditioner is made afresh at each point, so far from the maximum it knows better than past steps do. */
  freshPreconditioner?: boolean;
}

export function maximise<P extends PreconditionedPoint>(
  workspace: Workspace,
  evaluate: Evaluate<P>,
  start: P,
  { tolerance, mostSteps, freshPreconditioner }: Stopping,
): { point: P; converged: boolean } {
  return workspace.scoped(() => {
    const lbfgs = new Lbfgs(workspace, start.weights.length, CORRECTIONS);
    let point = start;
    let firstLength = 1;
    let decrement = Infinity;
    const loadGradient = () => point.gradient.forEach((slope, at) => (lbfgs.gradient[at] = -slope));
    loadGradient();
    for (let steps = 0; steps < mostSteps; steps++) {
      const proposal = lbfgs.propose((vector) => {
        vector.set(point.precondition(vector));
        return 1;
      });
      decrement = Math.abs(proposal.decrement);
      if (decrement < (typeof tolerance === 'number' ? tolerance : tolerance(point)))
        return { point, converged: true };
      lbfgs.depart();
      const next = stepFrom(point, proposal.direction, evaluate, firstLength);
      if (!next) break;
      point = next.point;
      loadGradient();
      const concave = lbfgs.learn(next.length);
      // Firth's objective can curve upwards, and such a stretch is crossed in ever longer steps.
      firstLength = concave ? 1 : Math.min(2 * firstLength, LONGEST_STEP);
      if (!concave || (freshPreconditioner && decrement > 1)) lbfgs.forget();
    }
    return { point, converged: decrement < CLOSE_ENOUGH };
  });
}
