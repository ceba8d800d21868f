/** What is checked of every model, unasked. */

export interface ChiSquare {
  chiSquare: number;
  df: number;
  p: number;
}

/** One click. `rows` are positions in the project. */
export type Mend =
  | { action: 'add-curve' | 'remove-column'; column: string }
  | { action: 'leave-out'; rows: number[] }
  | { action: 'drop-order' | 'choose-columns' | 'choose-interaction' };

export interface Verdict {
  verdict: 'fine' | 'concern' | 'not-run';
  message: string;
  mends: Mend[];
}

/** A score test of a column's spline against its straight line. */
export interface Bend extends ChiSquare {
  column: string;
  /** Allowing for the number of columns that were tested. */
  bent: boolean;
  /** For a bent column, in words: "the probability of “ill” falls and then rises". */
  course: string | null;
}

export interface Inflation {
  column: string;
  df: number;
  gvif: number;
  /** The df-th root, which reads as an ordinary VIF does. */
  perEstimate: number;
}

export interface SheetRow {
  /** Its position in the project. */
  index: number;
  /** As a spreadsheet shows it. */
  row: number;
  /** Named where the project has several. */
  file: string | null;
  /** Its cell in the column in question. */
  value: string | null;
}

/** Rows without which an estimate is another. */
export interface Influence {
  rows: SheetRow[];
  /** The term that they move most. */
  column: string;
  /** In standard errors of the fit without them. */
  shift: number;
  /** Their share of all that is known of that estimate. */
  share: number;
  /** That term's test without them. */
  without: ChiSquare;
}

/** Values far from all others of their column, on which no estimate was found to rest. */
export type Stray = Pick<Influence, 'rows' | 'column'>;

export interface FitGroup {
  observations: number;
  /** In the order of the study's `classes`. */
  observed: number[];
  expected: number[];
}

export type Check = Verdict &
  (
    | { name: 'straightness'; columns: Bend[] }
    | { name: 'collinearity'; columns: Inflation[] }
    | { name: 'influence'; found: Influence[]; strays: Stray[] }
    /** Hosmer and Lemeshow's test, or its multinomial or ordinal form. */
    | { name: 'goodness-of-fit'; test: ChiSquare | null; groups: FitGroup[] }
    | { name: 'rows-per-estimate'; observations: number; estimates: number }
    /** Brant's test, over so many of the cuts between categories. */
    | {
        name: 'proportional-odds';
        test: ChiSquare | null;
        cuts: number;
        columns: (ChiSquare & { column: string })[];
      }
  );

export type CheckOf<Name extends Check['name']> = Extract<Check, { name: Name }>;
