/** Ways to hold rows out. Both methods get the same splits. */
import {
  ALONE,
  deal,
  type Portion,
  portionOf,
  type Population,
  unitsOf,
  weightsWithout,
} from '../model/deal';
import type { HeldOutSplit } from '../model/held-out';
import type { Training } from '../model/training';
import { seededRandom } from '../random/random';
import { sum } from '../sum';

export interface Split extends HeldOutSplit {
  /** Parallel to `test`. */
  testWeights: Float64Array;
}

/** Folds are dealt again until about this many answers are scored, up to `MOST_ROUNDS` times. */
const ENOUGH_ANSWERS = 2_000;
const MOST_ROUNDS = 10;

/**
 * With fewer rows a category than this, folds are dealt without regard to category. A fold with its exact share of each
 * would hold the categories just as the other folds taught them, which new rows will not, and flatter by several points.
 */
const FEWEST_TO_STRATIFY = 30;

function asDealt(population: Population): Population {
  const { training, counted } = population;
  const rows = counted && training.weights ? sum(training.weights) : training.rows.length;
  if (isStratified(rows, training.classes.length)) return population;
  return { ...population, training: { ...training, labels: new Int32Array(training.rows.length) } };
}

export const isStratified = (rows: number, classCount: number): boolean =>
  rows >= FEWEST_TO_STRATIFY * classCount;

const splitOff = (training: Training, part: Portion): Split => ({
  test: part.positions,
  testWeights: part.weights,
  trainWeights: () => weightsWithout(training, part),
});

const hasBothSides = ({ test, trainWeights }: Split) =>
  test.length > 0 && trainWeights().some((weight) => weight > 0);

/**
 * Rounds of folds; each round holds every row out once. There are fewer folds where there are fewer
 * rows or groups, and no round where there is only one. By default, few rows get more rounds.
 */
export function foldRounds(population: Population, folds: number, seed: number, rounds?: number): Split[][] {
  const units = unitsOf(population);
  const shares = new Array<number>(Math.min(folds, units.sizes.length)).fill(1);
  if (shares.length < 2) return [];
  const rows = sum(units.sizes);
  const random = seededRandom(seed);
  const dealt = asDealt(population);
  return Array.from({ length: rounds ?? Math.min(MOST_ROUNDS, Math.ceil(ENOUGH_ANSWERS / rows)) }, () =>
    deal(dealt, units, shares, random).map((part) => splitOff(population.training, part)),
  );
}

/** One split that holds out `share` of the rows. Null if either side would be empty. */
export function randomSplit(population: Population, share: number, seed: number): Split | null {
  const [, heldOut] = deal(asDealt(population), unitsOf(population), [1 - share, share], seededRandom(seed));
  const split = splitOff(population.training, heldOut);
  return hasBothSides(split) ? split : null;
}

/** A group is as old as its oldest row, so that it stays on one side. A row without a time is the oldest. */
function groupTimes({ groups }: Population, times: Float64Array): Float64Array {
  const own = times.map((time) => (Number.isNaN(time) ? -Infinity : time));
  if (!groups) return own;
  const oldest = new Float64Array(times.length).fill(Infinity);
  groups.forEach((group, at) => {
    if (group !== ALONE) oldest[group] = Math.min(oldest[group], own[at]);
  });
  return own.map((time, at) => (groups[at] === ALONE ? time : oldest[groups[at]]));
}

/** Holds out the rows whose time is `start` or later. `times` is parallel to the training rows. */
export function splitFrom(population: Population, times: Float64Array, start: number): Split | null {
  const { training } = population;
  const heldOut = groupTimes(population, times).map((time, at) =>
    time >= start ? (training.weights?.[at] ?? 1) : 0,
  );
  const split = splitOff(training, portionOf(heldOut));
  return hasBothSides(split) ? split : null;
}

/** Holds out about the newest `share` of the rows. Rows of one moment stay on one side. */
export function newestSplit(population: Population, times: Float64Array, share: number): Split | null {
  const sorted = groupTimes(population, times).sort();
  const atShare = sorted[Math.min(sorted.length - 1, Math.round(sorted.length * (1 - share)))];
  const start = sorted.find((time) => time >= atShare && time > sorted[0]);
  return start === undefined ? null : splitFrom(population, times, start);
}
