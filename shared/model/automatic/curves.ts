/** Bends the straight lines, one axis after another, for as long as held-out rows gain by it. */
import type { Round } from '../../kernel/booster';
import { sum } from '../../sum';
import type { Boosting, Checkpoint, Ensemble } from './ensemble';

const RATE = 0.4;
const RIDGE = 2;
const MOST_SWEEPS = 40;
const PATIENCE = 2;
/** What a round gains on noise, for each score. */
const CHANCE_GAIN = 2.5;
/** To bend at all, an axis must exceed that by so many standard deviations. */
const ENTRY = 3;
/** It is left alone once it gains less than this share of that. */
const STAY = 0.7;
/** The held-out loss must fall by so many standard errors, or the lines stay straight. */
const LEAD = 1;

const curveRound = (axis: number, rate: number): Round => {
  return {
    mostLeaves: 0,
    axes: [axis],
    rate,
    ridge: RIDGE,
    share: 1,
    seed: 0,
    forced: false,
    stride: 1,
    leastGain: 0,
    axisFee: 0,
    directions: null,
  };
};

/** Leaves the ensemble at the checkpoint that it returns. */
export function* boostCurves(ensemble: Ensemble, start: Checkpoint): Boosting<Checkpoint> {
  const { binCounts, unordered, scoreCount } = ensemble.table;
  const chance = CHANCE_GAIN * scoreCount;

  /** The axes whose round gained more than `least`, on average over the boosters. */
  function* sweep(axes: number[], rate: number, least: number): Boosting<number[]> {
    if (axes.length === 0) return [];
    const done = yield* ensemble.take(
      ensemble.boosters.map(() => axes.map((axis) => curveRound(axis, rate))),
    );
    return axes.filter((_, at) => sum(done.map((steps) => steps[at].gain)) > least * done.length);
  }

  // Two values, besides the blank, are a straight line.
  const ordered = [...binCounts.keys()].filter((axis) => !unordered[axis] && binCounts[axis] > 3);
  let bending = yield* sweep(ordered, 0, chance + ENTRY * Math.sqrt(2 * chance));
  let best = start;
  for (let sweeps = 0, idle = 0; bending.length > 0 && sweeps < MOST_SWEEPS && idle < PATIENCE; sweeps++) {
    bending = yield* sweep(bending, RATE, STAY * chance);
    yield* ensemble.stretchSolverTerms();
    const judged = ensemble.heldOutLoss();
    idle = judged.loss < best.loss * (1 - 1e-3) ? 0 : idle + 1;
    if (judged.loss < best.loss) best = ensemble.checkpoint(judged);
  }
  if (ensemble.lead(start, best) < LEAD) best = start;
  yield* ensemble.restore(best);
  return best;
}
