import type { Given, Line } from '../result';

/** Each list is in the order of the study's `classes`. All but the estimates are NaN where they would take too long. */
export interface ByCategory {
  standardErrors: number[];
  /** The 95% interval. */
  low: number[];
  high: number[];
}

export interface AverageChange extends Line, ByCategory {
  column: string;
  given: Given | null;
  /** They add up to 0. */
  changes: number[];
}

/** The mean probabilities if every row had one value and kept all its others. */
export interface PredictedPoint extends ByCategory {
  /** A number, a date's day since 1970, or a category's name. */
  value: number | string;
  label: string;
  /** The value of the prediction's `across` column. */
  given: string | null;
  probabilities: number[];
}

export interface Prediction {
  column: string;
  kind: 'number' | 'date' | 'category';
  /** The other column of an interaction. */
  across: string | null;
  points: PredictedPoint[];
}
