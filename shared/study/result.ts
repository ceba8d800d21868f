/** The statistical table as plain JSON. */
import type { Weighting } from '../project/schemas/fit';
import type { Note } from '../note';
import type { DateUnit } from './design/units';

/**
 * A line of each equation. `column` is its term's name, and null for the intercept. `level` is its feature's name,
 * and null for a number or date.
 */
export interface Line {
  column: string | null;
  level: string | null;
}

export interface Coefficient extends Line {
  class: string;
  estimate: number;
  standardError: number;
  z: number;
  /** z², as SPSS prints it. */
  wald: number;
  p: number;
  /** These three overflow past an estimate of 709, which JSON then shows as null. */
  oddsRatio: number;
  low: number;
  high: number;
}

export interface Test {
  kind: 'likelihood-ratio' | 'penalised-likelihood-ratio' | 'wald';
  chiSquare: number;
  df: number;
  p: number;
}

export interface ColumnTest extends Test {
  column: string;
}

export interface AverageChange {
  column: string;
  level: string | null;
  /** In the order of `classes`. They add up to 0. */
  changes: number[];
}

export type TableTerm =
  /** Sentences and the plot speak of `step` units, since one unit can be far too little or too much. */
  | { name: string; kind: 'number'; step: number }
  | { name: string; kind: 'date'; unit: DateUnit }
  | { name: string; kind: 'category'; levels: string[]; baseline: string }
  /** No main effect. Its name is its shape's phrase. */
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

export interface StatisticalTable {
  method: 'maximum-likelihood' | 'firth';
  target: string;
  /** Those that the complete rows hold, the reference among them. */
  classes: string[];
  reference: string;
  columns: TableTerm[];
  weighting: Weighting;
  observations: number;
  completeRows: number;
  incompleteRows: number;
  /** Category by category, each starting with its intercept. */
  coefficients: Coefficient[];
  /** Null under survey weights, which give no likelihood. */
  fit: FitFigures | null;
  /** All columns together. Null, and `tests` short, while the table is still being computed. */
  modelTest: Test | null;
  tests: ColumnTest[];
  averageChanges: AverageChange[];
  notes: Note[];
}
