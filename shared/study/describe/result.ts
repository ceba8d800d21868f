/** Table 1. Each list by category has one more entry at its end, for all rows together. */

export interface LineTest {
  kind:
    | 'welch-t'
    | 'welch-anova'
    | 'mann-whitney'
    | 'kruskal-wallis'
    | 'chi-square'
    | 'fisher'
    | 'fisher-simulated'
    /** Of the column's crude model, where survey weights or groups rule out the others. */
    | 'wald';
  /** t, F or chi-square. Null for Fisher's test. */
  statistic: number | null;
  /** Two for F, and none for Fisher's test. */
  df: number[];
  p: number;
}

export interface NumberFigures {
  observations: number;
  mean: number;
  sd: number;
  median: number;
  lowerQuartile: number;
  upperQuartile: number;
}

interface Described {
  column: string;
  blanks: number[];
  test: LineTest | null;
}

export interface DescribedNumber extends Described {
  kind: 'number' | 'date';
  /** Which figures suit the column: the median where it is skewed. */
  summary: 'mean' | 'median';
  figures: NumberFigures[];
}

/** A number with only two values is described as one of these. */
export interface DescribedCategory extends Described {
  kind: 'category';
  levels: string[];
  /** By level, then by category. */
  counts: number[][];
}

export type DescribedColumn = DescribedNumber | DescribedCategory;

/** Each row that the model does not use is counted under the first reason that applies. */
export interface RowStep {
  reason: 'left-out' | 'no-outcome' | 'no-weight' | 'blank';
  /** For a blank. */
  column: string | null;
  rows: number;
}

export interface Description {
  /** Those that the rows with an outcome hold. */
  classes: string[];
  observations: number[];
  columns: DescribedColumn[];
  sheetRows: number;
  steps: RowStep[];
}
