/** What a kind of term must know. A term itself is plain data: its `shape`, its `columns` and what it learned. */
import * as z from 'zod';
import type { DesignMatrix, Vectors } from '../kernel/design-matrix';
import type { Workspace } from '../kernel/workspace';
import type { InputColumn } from '../table/column';
import type { Axis } from './axis';
import type { SparseRows } from './sparse-features';
import type { ColumnSummary } from './summary';

export const finiteFloats = z
  .custom<Float64Array>((value) => value instanceof Float64Array)
  .refine((values) => values.every(Number.isFinite));

export const integers = z.custom<Int32Array>((value) => value instanceof Int32Array);

export const oneColumn = z.tuple([z.string()]);

/** The rows that terms are learned from. No label is among what they see. */
export interface Learning {
  workspace: Workspace;
  /** All that the design is offered. */
  columns: readonly InputColumn[];
  rows: Int32Array;
  /** Parallel to `rows`, and above 0. */
  weights: Float64Array;
  /**
   * For Study, where no row has a blank, nothing is penalised and each feature gets a line. A shape may
   * then code itself in another way, or stay out. Study itself picks a baseline among 0/1 features.
   */
  forStudy?: boolean;
  /** Only shapes that are a `mainEffect` are asked. */
  mainEffectsOnly?: boolean;
  /** By text column: the part of a row's squared length that goes to its meaning. The rest goes to its words. */
  meaningShares?: ReadonlyMap<string, number>;
  /** Present where a row can have several categories. */
  several?: object;
}

/** The rows whose features are being written. */
export interface Writing {
  workspace: Workspace;
  rows: Int32Array;
  /** By name. It is of the kind that the design learned. */
  column<Kind extends InputColumn['kind']>(name: string): Extract<InputColumn, { kind: Kind }>;
  /** The rows' bins on one of the design's axes, in the workspace. */
  bins(axis: number): Uint8Array;
}

/** Where a term stands in a design matrix. */
export interface Place {
  /** The index of its first feature. */
  first: number;
  size: number;
  /** For a term that writes codes: the first of its places in each row's codes. */
  slot: number;
}

/** The new term's feature `to` takes `factor` times the weights of the old one's `from`. Null is the intercept. */
export type Carry = (from: number, to: number | null, factor: number) => void;

/** A feature is (x − centre) / spread, for an x in units that a person knows. */
export interface Scaling {
  centre: number;
  spread: number;
}

interface AnyShape<Term> {
  /** The term is simply its column, so Study calls it by the column's name. */
  mainEffect?: true;
  /** The terms of this shape that a column has before any label is seen. */
  learn?(column: InputColumn, summary: ColumnSummary, learning: Learning): Term[];
  /** Whether a stored term can read the design's columns. */
  suits(term: Term, summaryOf: (name: string) => ColumnSummary | undefined, axes: readonly Axis[]): boolean;
  /** Its number of features. */
  size(term: Term): number;
  /** The term as a phrase: "the month of “opened”". */
  phrase(term: Term): string;
  /** A feature's name within its term. Null is a column's own value. */
  featureName(term: Term, feature: number): string | null;
  /** Each feature's mean over the training rows. Without this, an average row adds nothing. */
  means?(term: Term): ArrayLike<number>;
  /** How a feature was standardised, for Study to undo. Without this it is shown as it is written. */
  scaling?(term: Term, feature: number): Scaling;
  /** Carries weights over from an earlier term of the same phrase, for a fit to start from. */
  carry?(old: Term, term: Term, carry: Carry, workspace: Workspace): void;
}

/** A value of every feature for every row. Features are standardised, or 0 or 1. */
export interface DenseShape<Term> extends AnyShape<Term> {
  storage: 'dense';
  write(term: Term, place: Place, writing: Writing, matrix: DesignMatrix): void;
}

/** Features that are 0 or 1, of which each row sets at most one for each of the term's slots. */
export interface CodesShape<Term> extends AnyShape<Term> {
  storage: 'codes';
  slots(term: Term): number;
  write(term: Term, place: Place, writing: Writing, matrix: DesignMatrix): void;
}

/** Very many features, of which a row has few. */
export interface SparseShape<Term> extends AnyShape<Term> {
  storage: 'sparse';
  rows(term: Term, place: Place, writing: Writing): SparseRows;
}

/** Hundreds of small features, of which a row has all. */
export interface VectorsShape<Term> extends AnyShape<Term> {
  storage: 'vectors';
  write(term: Term, place: Place, writing: Writing, to: Vectors): void;
}

export type Shape<Term> = DenseShape<Term> | CodesShape<Term> | SparseShape<Term> | VectorsShape<Term>;

/** Its features are too many to look at one by one. */
export const isOfText = ({ storage }: Pick<Shape<never>, 'storage'>): boolean =>
  storage === 'sparse' || storage === 'vectors';

/** In the order in which the kernel wants their features. */
export const storages = ['dense', 'codes', 'sparse', 'vectors'] as const;
