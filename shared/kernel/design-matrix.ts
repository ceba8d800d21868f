/**
 * Rows as the kernel reads them. Features stand in this order: the intercept, numbers, category values, text.
 * No kind is expanded: a category is one code, and a word's character pieces are stored once for all its rows.
 */
import type { Sparse } from './sparse';
import type { Workspace } from './workspace';

/** Rows in a block. The last block is filled up with empty rows. */
export const BLOCK = 64;

export const paddedRows = (rows: number): number => Math.ceil(rows / BLOCK) * BLOCK;

export interface MatrixShape {
  rows: number;
  /** With the intercept. */
  numberCount: number;
  /** Category columns. */
  codeCount: number;
  firstTextFeature: number;
  featureCount: number;
}

/** The text features of the rows are: the first `paddedRows` rows of `ngrams`, plus `words` times the rest of it. */
export interface TextMatrix {
  /** The word pairs of each row, and below them the spelling of each distinct word. */
  ngrams: Sparse;
  /** Rows × distinct words. */
  words: Sparse;
  wordCount: number;
  vectors?: Vectors;
}

/** The last features of all, of which every row has every one: what its texts mean. */
export interface Vectors {
  /** `paddedRows` × `count`. */
  values: Float32Array;
  /** A multiple of 4. */
  count: number;
  firstFeature: number;
}

export interface DesignMatrix extends MatrixShape {
  /** See `numberPlace`. */
  numbers: Float64Array;
  /** Rows × `codeCount` features, rising within a row. `featureCount` stands for none, when predicting only. */
  codes: Int32Array;
  text: TextMatrix | null;
}

/** A block holds one run of `BLOCK` values for each number feature. */
export function numberPlace(numberCount: number, row: number, feature: number): number {
  const within = row % BLOCK;
  return (row - within) * numberCount + feature * BLOCK + within;
}

export function allocateMatrix(
  workspace: Workspace,
  shape: MatrixShape,
  text: TextMatrix | null,
): DesignMatrix {
  const rows = paddedRows(shape.rows);
  const numbers = workspace.floats(rows * shape.numberCount);
  for (let at = 0; at < numbers.length; at += BLOCK * shape.numberCount) numbers.fill(1, at, at + BLOCK);
  return { ...shape, numbers, codes: workspace.integers(rows * shape.codeCount), text };
}

/** One row written out as feature → value, without its zeros. */
export function expandRow(matrix: DesignMatrix, row: number): Map<number, number> {
  const features = new Map<number, number>();
  const add = (feature: number, value: number) => {
    if (value !== 0 && feature < matrix.featureCount)
      features.set(feature, (features.get(feature) ?? 0) + value);
  };
  for (let feature = 0; feature < matrix.numberCount; feature++)
    add(feature, matrix.numbers[numberPlace(matrix.numberCount, row, feature)]);
  for (let column = 0; column < matrix.codeCount; column++)
    add(matrix.codes[row * matrix.codeCount + column], 1);
  if (!matrix.text) return features;

  const { ngrams, words, vectors } = matrix.text;
  for (let at = 0; vectors && at < vectors.count; at++)
    add(vectors.firstFeature + at, vectors.values[row * vectors.count + at]);
  const addNgrams = (line: number, factor: number) => {
    for (let at = ngrams.starts[line]; at < ngrams.starts[line + 1]; at++)
      add(ngrams.indexes[at], factor * ngrams.values[at]);
  };
  addNgrams(row, 1);
  for (let at = words.starts[row]; at < words.starts[row + 1]; at++)
    addNgrams(paddedRows(matrix.rows) + words.indexes[at], words.values[at]);
  return features;
}
