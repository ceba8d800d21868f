/** L-BFGS that starts each step from a covariance matrix, for where an exact Hessian at every step is too dear. */
import { addScaled, dot } from './matrix';

/** Weights with the value and the gradient there of what is being maximised. */
export interface Point {
  weights: Float64Array;
  value: number;
  gradient: Float64Array;
}

export interface GuidedPoint extends Point {
  /** Turns a gradient into a first guess at the step. */
  guide(gradient: Float64Array): Float64Array;
}

/** May answer null, and so spare itself the gradient, where the value is below `needed`. */
export type Evaluate<P extends Point> = (weights: Float64Array, needed: number) => P | null;

/** A sum of a million logarithms is good to about this share of itself. */
const ROUNDING = 1e-12;
const REMEMBERED = 30;
/** Where rounding stops the climb short of its tolerance, this is still within 0.0001 standard errors of the top. */
const CLOSE_ENOUGH = 1e-8;

/** Shortens a step until it gains a fair part of what its slope promises. Null if no length does. */
export function stepFrom<P extends Point>(from: Point, step: Float64Array, evaluate: Evaluate<P>) {
  const slope = dot(from.gradient, step);
  const noise = ROUNDING * (1 + Math.abs(from.value));
  for (let length = 1; length > 1e-12; length /= 3) {
    const needed = from.value + 1e-4 * length * slope - noise;
    const point = evaluate(
      from.weights.map((weight, at) => weight + length * step[at]),
      needed,
    );
    if (point && point.value >= needed) return point;
  }
  return null;
}

interface Past {
  moved: Float64Array;
  /** The fall in the gradient. */
  turned: Float64Array;
  curvature: number;
}

function direction(point: GuidedPoint, newestFirst: Past[]): Float64Array {
  const rest = point.gradient.slice();
  const shares = newestFirst.map(({ moved, turned, curvature }) => {
    const share = dot(moved, rest) / curvature;
    addScaled(rest, turned, -share);
    return share;
  });
  const step = point.guide(rest);
  for (const [at, { moved, turned, curvature }] of [...newestFirst.entries()].reverse())
    addScaled(step, moved, shares[at] - dot(turned, step) / curvature);
  return step;
}

export interface Effort {
  /** Stops once a step promises to gain less than this. */
  tolerance: number | ((point: Point) => number);
  mostSteps: number;
  /** The guide is made afresh at each point, so far from the top it knows better than past steps do. */
  freshGuide?: boolean;
}

export function climb<P extends GuidedPoint>(evaluate: Evaluate<P>, start: P, effort: Effort) {
  let point = start;
  let history: Past[] = [];
  let stretch = 1;
  let promise = Infinity;
  for (let steps = 0; steps < effort.mostSteps; steps++) {
    const step = direction(point, history);
    promise = Math.abs(dot(point.gradient, step));
    const tolerance = typeof effort.tolerance === 'number' ? effort.tolerance : effort.tolerance(point);
    if (promise < tolerance) return { point, settled: true };
    const next = stepFrom(
      point,
      step.map((move) => stretch * move),
      evaluate,
    );
    if (!next) break;
    const { weights, gradient } = point;
    point = next;
    const moved = point.weights.map((weight, at) => weight - weights[at]);
    const turned = point.gradient.map((slope, at) => gradient[at] - slope);
    const curvature = dot(moved, turned);
    // Firth's objective can curve upwards, and such a stretch is crossed in ever longer steps.
    stretch = curvature > 0 ? 1 : Math.min(2 * stretch, 1e6);
    const misleading = !(curvature > 0) || (effort.freshGuide && promise > 1);
    history = misleading ? [] : [{ moved, turned, curvature }, ...history].slice(0, REMEMBERED);
  }
  return { point, settled: promise < CLOSE_ENOUGH };
}
