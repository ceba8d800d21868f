/** A whole study as plain JSON. NaN, which JSON shows as null, stands for a figure that the rows cannot give. */
import type { Note } from '../note';
import type { Weighting } from '../project/schemas/fit';
import type { Check } from './checks/result';
import type { Description } from './describe/result';
import type { DateUnit } from './design/units';
import type { AverageChange, Prediction } from './show/result';

/**
 * A line of each equation. `column` is its term's name, and null for the intercept. `level` is its feature's name,
 * and null for a number or date. An interaction is called `A:B`, and its level joins those of A and B likewise.
 */
export interface Line {
  column: string | null;
  level: string | null;
}

/** A log odds ratio. */
export interface Effect {
  estimate: number;
  standardError: number;
  z: number;
  /** z², as SPSS prints it. */
  wald: number;
  /** Of z. */
  p: number;
  /** These three overflow past an estimate of 709. The limits are Wald's, but in Firth's fit those of `interval`. */
  oddsRatio: number;
  low: number;
  high: number;
  /** The 95% interval of the estimate that the tables print, with the p that agrees with it. */
  interval: { kind: 'wald' | 'likelihood'; low: number; high: number; p: number };
}

export interface Coefficient extends Line, Effect {
  /** Null in an ordered model, which has one equation. */
  class: string | null;
}

/** One value of another column, as it is printed. */
export interface Given {
  column: string;
  value: string;
}

/** An odds ratio that takes several coefficients: along a curve, or at one value of the other column of an interaction. */
export interface Comparison extends Coefficient {
  column: string;
  /** What `level` is set against. Both are null for one more unit of a number. */
  against: string | null;
  given: Given | null;
}

/** θ in logit P(Y ≤ below) = θ − x·β. */
export interface Threshold {
  below: string;
  above: string;
  estimate: number;
  standardError: number;
}

export interface Test {
  kind: 'likelihood-ratio' | 'penalised-likelihood-ratio' | 'wald';
  chiSquare: number;
  df: number;
  /** NaN where there are no more groups than degrees of freedom. */
  p: number;
}

export interface ColumnTest extends Test {
  /** A term's name. A column is tested with its curve, and without its interactions; a curve against the straight line. */
  column: string;
}

export type TableTerm =
  /** Sentences and the plot speak of `step` units, since one unit can be far too little or too much. */
  | { name: string; kind: 'number'; step: number }
  | { name: string; kind: 'date'; unit: DateUnit; firstDay: number }
  | { name: string; kind: 'category'; levels: string[]; baseline: string }
  /** A column that holds several values in a cell. Each has a line: with it against without it. */
  | { name: string; kind: 'picks' }
  /** What a natural cubic spline adds to its column's line. A date's knots are days since 1970. */
  | { name: string; kind: 'curve'; column: string; knots: number[] }
  | { name: string; kind: 'interaction'; columns: [string, string] }
  /** Any further shape. Its name is its phrase. */
  | { name: string; kind: 'other'; baseline: string | null };

export interface FitFigures {
  logLikelihood: number;
  nullLogLikelihood: number;
  deviance: number;
  aic: number;
  bic: number;
  mcFadden: number;
  coxSnell: number;
  nagelkerke: number;
}

export type Method = 'maximum-likelihood' | 'firth';

/** One model's estimates. */
export interface Estimates {
  method: Method;
  /** Category by category, each starting with its intercept. An ordered model has `thresholds` in place of that. */
  coefficients: Coefficient[];
  comparisons: Comparison[];
}

/** The model of a block and all before it. Its test is against the model before it. */
export interface Block extends Estimates, Test {
  /** The terms that the block adds. Interactions come last, in a block of their own. */
  columns: string[];
  fit: FitFigures | null;
}

/** The whole model, before any refit. */
export interface StatisticalTable extends Estimates {
  target: string;
  /** Those that the complete rows hold, the reference among them. In an ordered model, lowest first. */
  classes: string[];
  ordered: boolean;
  /** Null in an ordered model. */
  reference: string | null;
  columns: TableTerm[];
  weighting: Weighting;
  weight: string | null;
  /** The column that the standard errors allow for. */
  group: { column: string; count: number } | null;
  observations: number;
  completeRows: number;
  incompleteRows: number;
  thresholds: Threshold[];
  /** Null under survey weights, which give no likelihood. */
  fit: FitFigures | null;
  notes: Note[];
}

export interface StudyResult extends StatisticalTable {
  description: Description;
  /** All columns together. */
  modelTest: Test;
  tests: ColumnTest[];
  /** Each column alone with its curve, on the same rows. Without intercepts, and empty where it would take too long. */
  crude: (Coefficient & { method: Method })[];
  crudeComparisons: Comparison[];
  /** One, where the person made none and there is no interaction. */
  blocks: Block[];
  averageChanges: AverageChange[];
  /** One column's changes at values of the other, for each interaction. */
  changesAcross: AverageChange[];
  predictions: Prediction[];
  checks: Check[];
}
