/** Where a row can have several categories: how each category fared, as a yes or no of its own. */
import type { Sets } from '../model/sets';
import type { HeldOut } from '../project/schemas/held-out';
import { mean, sum } from '../sum';
import { NONE_OF_THESE } from '../table/picks';

/** Weights of rows. `f1` is null for a category that was neither held nor given. */
export interface CategoryTally {
  found: number;
  missed: number;
  falseAlarms: number;
  f1: number | null;
}

export interface SetReport {
  /** One for each class. */
  categories: CategoryTally[];
  /** The F1 of all categories' tallies together, and the mean of their own. "None of these" is no part of either. */
  microF1: number;
  macroF1: number;
}

function f1Of({ found, missed, falseAlarms }: Omit<CategoryTally, 'f1'>): number | null {
  const all = 2 * found + missed + falseAlarms;
  return all > 0 ? (2 * found) / all : null;
}

/** Of the first candidate's answers. */
export function setReportOf(
  { labels, weights, answers: [{ predicted }] }: Pick<HeldOut, 'labels' | 'weights' | 'answers'>,
  sets: Sets,
  classes: readonly string[],
): SetReport {
  const tallies = classes.map(() => ({ found: 0, missed: 0, falseAlarms: 0 }));
  for (let at = 0; at < labels.length; at++) {
    const [held, given] = [sets[labels[at]], sets[predicted[at]]];
    for (const member of held) tallies[member][given.includes(member) ? 'found' : 'missed'] += weights[at];
    for (const member of given) if (!held.includes(member)) tallies[member].falseAlarms += weights[at];
  }
  const real = tallies.filter((_, at) => classes[at] !== NONE_OF_THESE);
  const total = (figure: keyof (typeof real)[number]) => sum(real.map((tally) => tally[figure]));
  const own = real.flatMap((tally) => f1Of(tally) ?? []);
  return {
    categories: tallies.map((tally) => ({ ...tally, f1: f1Of(tally) })),
    microF1: f1Of({ found: total('found'), missed: total('missed'), falseAlarms: total('falseAlarms') }) ?? 0,
    macroF1: own.length > 0 ? mean(own) : 0,
  };
}
