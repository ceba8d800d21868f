/** The probability from which a row is given a class, where it can have several. One serves all classes. */
import { indexOfLargest } from '../arrays/positions';
import { sum } from '../sum';
import { NONE_OF_THESE } from '../table/picks';
import type { Portion } from './deal';
import type { Objective } from './objective';
import { sigmoid } from './probability';
import { decideSet } from './sets';
import { labelSets, setsOf } from './training';

/** With true probabilities the best threshold is half of the F1 that it reaches (Lipton and others, 2014). */
export const USUAL_THRESHOLD = 0.4;
/** The usual one comes first, and so wins a tie. */
const THRESHOLDS = [USUAL_THRESHOLD, 0.35, 0.45, 0.3, 0.5, 0.25, 0.55, 0.2, 0.6, 0.15];
/** In log odds, and as many on each side, or the lowest and highest thresholds would be judged by better ones alone. */
const NEIGHBOURS = [-0.6, -0.3, 0, 0.3, 0.6];

/** A held-out row. */
export interface ScoredRow {
  /** By class. −Infinity for one that was not learned. */
  scores: Float64Array;
  members: readonly number[];
  weight: number;
}

export function scoredRows(
  { pass, encoded, totals }: Objective,
  weights: Float64Array,
  heldOut: Portion,
): ScoredRow[] {
  const { training, learned } = encoded;
  const [sets, labels] = [setsOf(training), labelSets(training)];
  pass.predict('scores', weights);
  return Array.from(heldOut.positions, (row, at) => {
    const scores = new Float64Array(training.classes.length).fill(-Infinity);
    for (const [score, own] of learned.entries())
      if (totals[score] > 0) scores[own] = pass.answers[row * pass.width + score];
    return { scores, members: sets[labels[row]], weight: heldOut.weights[at] };
  });
}

/** Σ −w · log p over every learned class's yes or no. */
export function lossOfScored(rows: readonly ScoredRow[]): number {
  let loss = 0;
  for (const { scores, members, weight } of rows)
    for (let own = 0; own < scores.length; own++)
      if (scores[own] > -Infinity)
        loss -=
          weight * Math.log(Math.max(sigmoid(members.includes(own) ? scores[own] : -scores[own]), 1e-15));
  return loss;
}

type AnsweredRow = ScoredRow & { probabilities: Float64Array };

function microF1(rows: readonly AnsweredRow[], classes: readonly string[], threshold: number): number {
  const isReal = (member: number) => classes[member] !== NONE_OF_THESE;
  let [found, all] = [0, 0];
  for (const { probabilities, members, weight } of rows) {
    const given = decideSet(probabilities, classes, threshold).filter(isReal);
    found += weight * given.filter((member) => members.includes(member)).length;
    all += weight * (given.length + members.filter(isReal).length);
  }
  return all > 0 ? (2 * found) / all : 0;
}

/** By the micro F1 of held-out rows. Each threshold is judged together with its neighbours, which evens out luck. */
export function bestThreshold(scored: readonly ScoredRow[], classes: readonly string[], stretch = 1): number {
  const rows = scored.map((row) => ({
    ...row,
    probabilities: row.scores.map((score) => sigmoid(stretch * score)),
  }));
  const smoothed = THRESHOLDS.map((threshold) => {
    const logOdds = Math.log(threshold / (1 - threshold));
    return sum(NEIGHBOURS.map((apart) => microF1(rows, classes, sigmoid(logOdds + apart))));
  });
  return THRESHOLDS[indexOfLargest(smoothed)];
}
