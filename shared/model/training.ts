import type { InputColumn } from '../table/column';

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
  /** Numbers enter as straight lines and in no other shape. */
  mainEffectsOnly?: boolean;
}

/** Training whose rows all have a weight above 0. */
export interface WeightedTraining extends Training {
  weights: Float64Array;
  /** Parallel to `rows`: rows with one number here are held out together. -1 ties a row to no other. */
  groups: Int32Array | null;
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

/** The weight of each class. */
export function classTotals({ classes, labels }: Training, weights: Float64Array): Float64Array {
  const totals = new Float64Array(classes.length);
  for (let at = 0; at < labels.length; at++) totals[labels[at]] += weights[at];
  return totals;
}
