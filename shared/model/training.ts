import type { InputColumn } from '../table/column';
import { type Sets, singletons } from './sets';

/** What the automatic model knows of texts besides their labels. */
export interface Texts {
  /** Whether they may count by their meaning, beside their words. That also takes an encoder in the workspace. */
  byMeaning: boolean;
  /** Parallel to the classes: a name and description as one text, or ''. Evidence, but never a row to be tested on. */
  descriptions: string[];
  /** Rows that have no label. */
  unlabelled: Int32Array;
}

/** Where the penalty pulls the weights of a column's meaning; see texts/prior.ts. */
export interface Pull {
  strength: number;
  /** A vector's size × classes, added to the sums of the labelled rows. */
  added: Float64Array;
}

/** What a model learns from. */
export interface Training {
  /** Whole-table columns. */
  columns: InputColumn[];
  classes: string[];
  /** The table rows to learn from. */
  rows: Int32Array;
  /** Parallel to `rows`: an index into `classes`. */
  labels: Int32Array;
  /** Parallel to `rows`. Null gives every row weight 1. */
  weights: Float64Array | null;
  /**
   * Where a row can have several classes. `codes` go by the table's rows and index `sets`. `labels` then has each row's
   * rarest class, by which rows are dealt and sampled.
   */
  several?: { codes: Int32Array; sets: Sets };
  /** Numbers enter as straight lines and in no other shape. */
  mainEffectsOnly?: boolean;
  /** Absent without a text column, and for the plain model. */
  texts?: Texts;
}

/** Training whose rows all have a weight above 0. */
export interface WeightedTraining extends Training {
  weights: Float64Array;
  /** Parallel to `rows`: rows with one number here are held out together. -1 ties a row to no other. */
  groups: Int32Array | null;
  /** Both by column, once `withMeaning` has weighed its meaning against its words. */
  meaningShares?: ReadonlyMap<string, number>;
  pulls?: ReadonlyMap<string, Pull>;
}

/** Gives the rows these weights, and drops those of weight 0. */
export function reweighted(
  training: Training,
  groups: Int32Array | null,
  given = training.weights,
): WeightedTraining {
  const weights = given ?? new Float64Array(training.rows.length).fill(1);
  let count = 0;
  for (let at = 0; at < weights.length; at++) if (weights[at] > 0) count++;
  if (count === weights.length) return { ...training, weights, groups };
  const keep = <Values extends Int32Array | Float64Array>(values: Values) => {
    const kept = values.slice(0, count) as Values;
    for (let at = 0, to = 0; to < count; at++) if (weights[at] > 0) kept[to++] = values[at];
    return kept;
  };
  return {
    ...training,
    rows: keep(training.rows),
    labels: keep(training.labels),
    weights: keep(weights),
    groups: groups && keep(groups),
  };
}

/** The weight of each class. Without weights, its rows. */
export function classTotals({ classes, labels }: Training, weights: Float64Array | null): Float64Array {
  const totals = new Float64Array(classes.length);
  for (let at = 0; at < labels.length; at++) totals[labels[at]] += weights ? weights[at] : 1;
  return totals;
}

/** What a row's label can be: a class, or one of the sets. */
export const setsOf = ({ classes, several }: Training): Sets => several?.sets ?? singletons(classes.length);

/** Parallel to the rows: an index into `setsOf`. */
export function labelSets({ rows, labels, several }: Training): Int32Array {
  return several ? labels.map((label, at) => several.codes[rows[at]] ?? label) : labels;
}

/** The weight of the rows that have each class, whatever others they have. */
export function memberTotals(training: Training, weights: Float64Array | null): Float64Array {
  const [sets, codes] = [setsOf(training), labelSets(training)];
  const ofSet = new Float64Array(sets.length);
  for (let at = 0; at < codes.length; at++) ofSet[codes[at]] += weights ? weights[at] : 1;
  const totals = new Float64Array(training.classes.length);
  for (const [code, members] of sets.entries()) for (const member of members) totals[member] += ofSet[code];
  return totals;
}

/** The classes that have rows. Several to a row need a score each, and so at least three. */
export function learnedClasses(training: WeightedTraining): number[] {
  const totals = memberTotals(training, training.weights);
  const held = [...totals.keys()].filter((index) => totals[index] > 0);
  return training.several && held.length < 3 ? [...totals.keys()] : held;
}

/** The classes of the row at a position. */
export const classesAt = ({ rows, labels, several }: Training, at: number): number[] =>
  several?.sets[several.codes[rows[at]]] ?? [labels[at]];
