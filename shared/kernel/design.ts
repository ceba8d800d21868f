/**
 * Rows as the kernel reads them. Features stand in this order: the intercept, numbers, category values, text.
 * No kind is expanded: a category is one code, and a word's character pieces are stored once for all its rows.
 */
import type { Sparse } from './sparse';
import type { Workspace } from './workspace';

/** Rows in a block. The last block is filled up with empty rows. */
export const BLOCK = 64;

export const paddedRows = (rows: number): number => Math.ceil(rows / BLOCK) * BLOCK;

export interface DesignShape {
  rows: number;
  /** With the intercept. */
  numberCount: number;
  /** Category columns. */
  codeCount: number;
  firstTextFeature: number;
  featureCount: number;
}

/** The text features of the rows are: the first `paddedRows` rows of `terms`, plus `words` times the rest of it. */
export interface TextDesign {
  /** The word pairs of each row, and below them the spelling of each distinct word. */
  terms: Sparse;
  /** Rows × distinct words. */
  words: Sparse;
  wordCount: number;
}

export interface Design extends DesignShape {
  /** See `numberPlace`. */
  numbers: Float64Array;
  /** Rows × `codeCount` features, rising within a row. `featureCount` stands for none, when predicting only. */
  codes: Int32Array;
  text: TextDesign | null;
}

/** A block holds one run of `BLOCK` values for each number feature. */
export function numberPlace(numberCount: number, row: number, feature: number): number {
  const within = row % BLOCK;
  return (row - within) * numberCount + feature * BLOCK + within;
}

export function allocateDesign(workspace: Workspace, shape: DesignShape, text: TextDesign | null): Design {
  const rows = paddedRows(shape.rows);
  const numbers = workspace.floats(rows * shape.numberCount);
  for (let at = 0; at < numbers.length; at += BLOCK * shape.numberCount) numbers.fill(1, at, at + BLOCK);
  return { ...shape, numbers, codes: workspace.integers(rows * shape.codeCount), text };
}

/** One row written out as feature → value, without its zeros. */
export function expandRow(design: Design, row: number): Map<number, number> {
  const features = new Map<number, number>();
  const add = (feature: number, value: number) => {
    if (value !== 0 && feature < design.featureCount)
      features.set(feature, (features.get(feature) ?? 0) + value);
  };
  for (let feature = 0; feature < design.numberCount; feature++)
    add(feature, design.numbers[numberPlace(design.numberCount, row, feature)]);
  for (let column = 0; column < design.codeCount; column++)
    add(design.codes[row * design.codeCount + column], 1);
  if (!design.text) return features;

  const { terms, words } = design.text;
  const addTerms = (line: number, factor: number) => {
    for (let at = terms.starts[line]; at < terms.starts[line + 1]; at++)
      add(terms.indexes[at], factor * terms.values[at]);
  };
  addTerms(row, 1);
  for (let at = words.starts[row]; at < words.starts[row + 1]; at++)
    addTerms(paddedRows(design.rows) + words.indexes[at], words.values[at]);
  return features;
}
