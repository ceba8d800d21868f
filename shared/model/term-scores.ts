/** What each of a design's terms adds to rows' scores. With the intercepts, the terms add up to the scores exactly. */
import {
  type DesignMatrix,
  numberPlace,
  paddedRows,
  type TextMatrix,
  type Vectors,
} from '../kernel/design-matrix';
import type { Sparse } from '../kernel/sparse';
import type { Workspace } from '../kernel/workspace';
import { sum } from '../sum';
import type { Column } from '../table/column';
import { type Design, layoutOf, type Placed } from '../terms/design';
import { designMatrix } from '../terms/matrix';
import { shapeOf } from '../terms/shapes';

/** A model's own weights, or those of a contrast between its scores. */
export interface Weighted {
  design: Design;
  /** Features × `width`. */
  weights: Float64Array;
  width: number;
}

/** Rows are encoded a batch at a time, of about this many values. */
const BATCH_VALUES = 500_000;

function addDense(
  to: Float64Array,
  matrix: DesignMatrix,
  { first, size }: Placed,
  { weights, width }: Weighted,
) {
  for (let feature = first; feature < first + size; feature++)
    for (let row = 0; row < matrix.rows; row++) {
      const value = matrix.numbers[numberPlace(matrix.numberCount, row, feature)];
      for (let score = 0; score < width; score++)
        to[row * width + score] += value * weights[feature * width + score];
    }
}

function addCodes(to: Float64Array, matrix: DesignMatrix, first: number, slots: number, weighted: Weighted) {
  const { codes, codeCount, featureCount, rows } = matrix;
  const { weights, width } = weighted;
  for (let row = 0; row < rows; row++)
    for (let at = row * codeCount + first, end = at + slots; at < end; at++) {
      const feature = codes[at];
      if (feature === featureCount) continue;
      for (let score = 0; score < width; score++) to[row * width + score] += weights[feature * width + score];
    }
}

function addSparse(to: Float64Array, rows: number, text: TextMatrix, place: Placed, weighted: Weighted) {
  const { weights, width } = weighted;
  const addLine = (sums: Float64Array, offset: number, { starts, indexes, values }: Sparse, line: number) => {
    for (let at = starts[line]; at < starts[line + 1]; at++) {
      if (indexes[at] < place.first || indexes[at] >= place.first + place.size) continue;
      for (let score = 0; score < width; score++)
        sums[offset + score] += values[at] * weights[indexes[at] * width + score];
    }
  };
  const { ngrams, words, wordCount } = text;
  const ofWord = new Float64Array(wordCount * width);
  for (let word = 0; word < wordCount; word++) addLine(ofWord, word * width, ngrams, paddedRows(rows) + word);
  for (let row = 0; row < rows; row++) {
    addLine(to, row * width, ngrams, row);
    for (let at = words.starts[row]; at < words.starts[row + 1]; at++)
      for (let score = 0; score < width; score++)
        to[row * width + score] += words.values[at] * ofWord[words.indexes[at] * width + score];
  }
}

function addVectors(
  to: Float64Array,
  rows: number,
  vectors: Vectors,
  place: Placed,
  { weights, width }: Weighted,
) {
  for (let row = 0; row < rows; row++)
    for (let feature = place.first; feature < place.first + place.size; feature++) {
      const value = vectors.values[row * vectors.count + feature - vectors.firstFeature];
      for (let score = 0; score < width; score++)
        to[row * width + score] += value * weights[feature * width + score];
    }
}

/** For each term, rows × `width`. */
export function termScores(
  workspace: Workspace,
  weighted: Weighted,
  columns: readonly Column[],
  rows: Int32Array,
): Float64Array[] {
  const { design, width } = weighted;
  const { placed, numberCount, codeCount } = layoutOf(design);
  const scores = placed.map(() => new Float64Array(rows.length * width));
  const inVectors = sum(placed.map(({ term, size }) => (shapeOf(term).storage === 'vectors' ? size : 0)));
  const batch = Math.max(256, Math.ceil(BATCH_VALUES / (numberCount + codeCount + inVectors)));
  for (let start = 0; start < rows.length; start += batch)
    workspace.scoped(() => {
      const matrix = designMatrix(workspace, design, columns, rows.subarray(start, start + batch));
      for (const [term, place] of placed.entries()) {
        const to = scores[term].subarray(start * width);
        const shape = shapeOf(place.term);
        if (shape.storage === 'dense') addDense(to, matrix, place, weighted);
        else if (shape.storage === 'codes')
          addCodes(to, matrix, place.slot, shape.slots(place.term), weighted);
        else if (shape.storage === 'vectors' && matrix.text?.vectors)
          addVectors(to, matrix.rows, matrix.text.vectors, place, weighted);
        else if (matrix.text) addSparse(to, matrix.rows, matrix.text, place, weighted);
      }
    });
  return scores;
}
