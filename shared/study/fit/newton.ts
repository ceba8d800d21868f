/**
 * Newton's method on the unpenalised likelihood, which also settles whether that has a maximum.
 *
 * It has one if a step changes no score by as much as ½: the probabilities that the step predicts are then all
 * positive and solve the likelihood equations, which separated data cannot do (Stiemke's lemma). It has none if a step
 * lowers no row's own score against any other category's, because the likelihood then rises along it for ever.
 */
import { Cholesky } from '../../kernel/cholesky';
import { dot } from './algebra';
import type { Likelihood } from './likelihood';
import { maximise, type Point, stepFrom, type Stopping } from './maximise';

export interface Estimate {
  weights: Float64Array;
  /** What was maximised. */
  value: number;
  /** The inverse of the information. */
  covariance: Float64Array;
}

export interface NoMaximum {
  finite: false;
  /** `apart[a × categories + b]` is 1 where the rise comes from telling a from b. Null if the search only ran flat. */
  apart: Uint8Array | null;
  /** For each weight, how little the rows hold it: its last step, or its variance. */
  looseness: Float64Array;
}

export type Maximum = ({ finite: true } & Estimate) | NoMaximum;

const MOST_STEPS = 60;
/** For all steps together. A model that has no maximum would otherwise take minutes to say so. */
const MOST_COST = 1.5e10;
/** Enough for a fit from the intercepts alone. A maximum that is known to exist gets as many past that cost. */
const USUAL_STEPS = 6;
/** A fit that is hard enough to lead rough steps astray needs so many. */
const STEPS_TO_RETRY = 20;
/** So many first steps are taken without a look at the rows' margins, while they promise more than `FAR`. */
const [BLIND_STEPS, FAR] = [4, 1e-10];
const SETTLED = 1e-8;
/** Rows that overlap by less than this share of a column's spread count as tied. */
const TIE = 1e-8;
/** A weight with more variance than this, on the common scale, rests on rounding. */
const MOST_VARIANCE = 1e11;

/** Keeps a step finite where probabilities have rounded to 0. */
export const RIDGE = 1e-15;
/** From this cost of an information matrix on, many plain passes over the rows are cheaper than another. */
const COSTLY_INFORMATION = 2e8;
const ROUGH_ROUNDS = 8;
/** Times the largest slope, this is a rough step's ridge. Without it, a category that one step has overshot has no curvature left to lead it back. */
const DAMPING = 0.01;
const FULL_CONVERGENCE: Stopping = { tolerance: 1e-18, mostSteps: 40 };

const largest = (values: Float64Array) => values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);

/** What a step does to each row's margins: its own category's score minus each other one's. */
function marginsOf(likelihood: Likelihood, step: Float64Array) {
  const { categories } = likelihood.matrix;
  const size = largest(step);
  const apart = new Uint8Array(categories ** 2);
  let least = 0;
  let most = 0;
  likelihood.eachMargin(step, (margin, own, other) => {
    if (margin < least) least = margin;
    if (margin > most) most = margin;
    if (margin > 1e3 * TIE * size) apart[own * categories + other] = apart[other * categories + own] = 1;
  });
  const separates = least >= -TIE * size && apart.includes(1);
  return { change: Math.max(most, -least), apart: separates ? apart : null };
}

/** L-BFGS with one factor as the preconditioner of all steps. It only saves Newton steps, which still decide everything. */
function quasiNewton(likelihood: Likelihood, from: Point, factor: Cholesky, stopping: Stopping): Point {
  const precondition = (gradient: Float64Array) => factor.solve(gradient);
  const evaluate = (weights: Float64Array) => ({ ...likelihood.at(weights), precondition });
  const { point } = maximise(likelihood.workspace, evaluate, { ...from, precondition }, stopping);
  return likelihood.at(point.weights);
}

/** Where a maximum is in sight, rough information matrices lead all the way, and one exact one confirms it. */
function roughStart(likelihood: Likelihood): Float64Array {
  const { workspace } = likelihood;
  let point = likelihood.at(likelihood.interceptsAlone());
  for (let round = 0, done = false; round < ROUGH_ROUNDS && !done; round++)
    workspace.scoped(() => {
      const ridge = RIDGE + DAMPING * largest(point.gradient);
      const factor = new Cholesky(workspace, likelihood.roughInformation(), ridge);
      const inSight = marginsOf(likelihood, factor.solve(point.gradient)).change < 0.5;
      const before = point.value;
      point = quasiNewton(
        likelihood,
        point,
        factor,
        inSight ? FULL_CONVERGENCE : { tolerance: 1e-3, mostSteps: 3 + round },
      );
      done = inSight || point.value === before;
    });
  return point.weights;
}

/** After the last step. A variance too large to trust means that the likelihood is flat there. */
function convergedAt(point: Point, step: Float64Array, factor: Cholesky): Maximum {
  const covariance = factor.inverse();
  if (largest(covariance) < MOST_VARIANCE) {
    const weights = point.weights.map((weight, at) => weight + step[at]);
    return { finite: true, weights, value: point.value, covariance };
  }
  const variances = step.map((_, at) => covariance[at * (step.length + 1)]);
  return { finite: false, apart: null, looseness: variances };
}

const affordableSteps = ({ cost, size }: Likelihood) => MOST_COST / (cost + size ** 3 / 2);

/** By default from the intercepts alone. */
function newton(likelihood: Likelihood, start?: Float64Array): Maximum {
  const { workspace } = likelihood;
  let point = likelihood.at(start ?? likelihood.interceptsAlone());
  let lastChange = Infinity;
  let step = point.gradient;
  const mostSteps = () =>
    Math.min(MOST_STEPS, affordableSteps(likelihood) + (lastChange < 0.5 ? USUAL_STEPS : 0));
  const isCostly = likelihood.cost > COSTLY_INFORMATION;
  for (let steps = 0; steps < mostSteps(); steps++) {
    const ended = workspace.scoped((): Maximum | null => {
      const known = steps === 0 && !start ? likelihood.informationAtIntercepts?.() : undefined;
      const factor = new Cholesky(workspace, known ?? likelihood.information(), RIDGE);
      step = factor.solve(point.gradient);
      const isBlind = !isCostly && steps < BLIND_STEPS && dot(point.gradient, step) > FAR;
      const { change, apart } = isBlind ? { change: Infinity, apart: null } : marginsOf(likelihood, step);
      // Steps shrink quadratically until rounding takes over.
      if (change < SETTLED || (change < 1e-4 && change > lastChange / 2))
        return convergedAt(point, step, factor);
      // Where all rows are told apart, the weights themselves show it long before a step does.
      const shown = apart ?? (point.value > -1 ? marginsOf(likelihood, point.weights).apart : null);
      const next = shown ? null : stepFrom(point, step, (weights) => likelihood.at(weights));
      if (!next) return { finite: false, apart: shown, looseness: step };
      point = next.point;
      lastChange = change;
      if (isCostly && change < 0.5) point = quasiNewton(likelihood, point, factor, FULL_CONVERGENCE);
      return null;
    });
    if (ended) return ended;
  }
  return { finite: false, apart: null, looseness: step };
}

export function maximumLikelihood(likelihood: Likelihood): Maximum {
  if (likelihood.cost <= COSTLY_INFORMATION && affordableSteps(likelihood) >= USUAL_STEPS)
    return newton(likelihood);
  const quick = newton(likelihood, roughStart(likelihood));
  // Rough steps can overshoot to where all is flat, which proves nothing either way.
  const isSettled = quick.finite || quick.apart || affordableSteps(likelihood) < STEPS_TO_RETRY;
  return isSettled ? quick : newton(likelihood);
}
