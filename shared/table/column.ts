/** Typed columns: what the sheet's cells mean. All hold one entry per row and are never changed once built. */

export const columnKinds = ['number', 'category', 'text', 'date', 'id'] as const;
export type ColumnKind = (typeof columnKinds)[number];

/** The code of a blank cell. */
export const BLANK = -1;

/** NaN is blank. A date is days since 1970-01-01, with the time of day as the fraction and no time zone. */
export interface ValueColumn<Kind extends 'number' | 'date' = 'number' | 'date'> {
  kind: Kind;
  name: string;
  values: Float64Array;
}

/** Where a cell can hold several categories; see picks.ts. */
export interface Picks {
  separator: string;
  /** The categories, in the order in which they are shown. The last is "None of these". */
  names: string[];
  /** For each of the column's levels, its places among `names`. */
  members: number[][];
}

/** `codes` index the distinct `levels`. A category's levels stand in the order in which they are shown. */
export interface CodedColumn<Kind extends 'category' | 'text' | 'id' = 'category' | 'text' | 'id'> {
  kind: Kind;
  name: string;
  codes: Int32Array;
  levels: string[];
  picks?: Picks;
}

export type NumberColumn = ValueColumn<'number'>;
export type DateColumn = ValueColumn<'date'>;
export type CategoryColumn = CodedColumn<'category'>;
export type TextColumn = CodedColumn<'text'>;
export type IdColumn = CodedColumn<'id'>;

/** A column that a model can learn from. */
export type InputColumn = NumberColumn | DateColumn | CategoryColumn | TextColumn;
export type Column = InputColumn | IdColumn;

export function isBlank(column: Column, row: number): boolean {
  return 'values' in column ? Number.isNaN(column.values[row]) : column.codes[row] === BLANK;
}

/** A number for each row, which is equal where the cells are. */
export const valuesOrCodes = (column: Column): Float64Array | Int32Array =>
  'values' in column ? column.values : column.codes;
