/** The study as the kernel reads it: what the models' builder writes, less the features that have no line. */
import { codesAt } from '../../arrays/positions';
import { BLOCK, type DesignMatrix, numberPlace, paddedRows } from '../../kernel/design-matrix';
import type { Workspace } from '../../kernel/workspace';
import { inKernelOrder, layoutOf } from '../../terms/design';
import { designMatrix } from '../../terms/matrix';
import type { Contrast } from '../fit/algebra';
import { equationCount, equationOrder, type Study } from '../study';
import { contrastsOf, type Contrasts } from './contrasts';
import { type Overlaps, residualise } from './residualise';
import { type Regressor, type StudyTerm, termsOf } from './terms';

export interface StudyMatrix extends DesignMatrix {
  categories: number;
  /** One for each category but the reference, or one in all for an ordered outcome. */
  equations: number;
  /** The kernel has one more, which baselines set and whose weights stay 0. */
  features: number;
  /** Each row's category, in the order of `equationOrder`. */
  labels: Int32Array;
  weights: Float64Array;
  /** In the table's order. */
  regressors: Regressor[];
  featureOf: Map<Regressor, number>;
  contrasts: Contrasts;
}

/** What gives an estimate from the weights, which are features × equations. Null is the intercept. */
export function contrastOf(
  { contrasts, equations }: StudyMatrix,
  regressor: Regressor | null,
  equation: number,
  scale: keyof Contrasts = 'ownUnits',
): Contrast {
  const overFeatures = contrasts[scale].get(regressor) ?? [];
  return overFeatures.map(([feature, factor]) => [feature * equations + equation, factor]);
}

/** Adds a row's features, times a factor, to one equation's part of a vector of weights. */
export function addFeatures(
  matrix: StudyMatrix,
  row: number,
  factor: number,
  to: Float64Array,
  equation: number,
): void {
  const { numberCount, numbers, codeCount, codes, features, equations } = matrix;
  const first = numberPlace(numberCount, row, 0);
  for (let at = 0; at < numberCount; at++)
    to[at * equations + equation] += factor * numbers[first + at * BLOCK];
  for (let at = row * codeCount; at < (row + 1) * codeCount; at++)
    if (codes[at] < features) to[codes[at] * equations + equation] += factor;
}

/** Of each feature, over the rows by their weights. */
export function meanSquaresOf(matrix: StudyMatrix): Float64Array {
  const { rows, numberCount, numbers, codeCount, codes, weights } = matrix;
  const squares = new Float64Array(matrix.featureCount);
  for (let row = 0; row < rows; row++) {
    const first = numberPlace(numberCount, row, 0);
    for (let at = 0; at < numberCount; at++) squares[at] += weights[row] * numbers[first + at * BLOCK] ** 2;
    for (let at = row * codeCount; at < (row + 1) * codeCount; at++) squares[codes[at]] += weights[row];
  }
  return squares.map((square) => square / squares[0]);
}

/** Every feature of the terms, baselines too, and where each regressor stands among them. */
export function writeTerms(workspace: Workspace, study: Pick<Study, 'columns' | 'rows'>, terms: StudyTerm[]) {
  const design = {
    columns: terms.flatMap(({ summaries }) => summaries),
    axes: [],
    terms: inKernelOrder(terms.map(({ learned }) => learned)),
  };
  const firsts = new Map(layoutOf(design).placed.map(({ term, first }) => [term, first]));
  return {
    written: designMatrix(workspace, design, study.columns, study.rows),
    placeOf: ({ term, feature }: Regressor) => (firsts.get(term.learned) ?? 0) + feature,
  };
}

/** By row, which of a factor's features it has. A row with none has their number. */
export function levelsOf(workspace: Workspace, study: Study, factor: StudyTerm): Int32Array {
  return workspace.scoped(() => {
    const levels = writeTerms(workspace, study, [factor]).written.codes.slice(0, study.rows.length);
    for (let row = 0; row < levels.length; row++) levels[row]--;
    return levels;
  });
}

function renumber(codes: Int32Array, to: Int32Array): void {
  for (let at = 0; at < codes.length; at++) codes[at] = to[codes[at]];
}

/** Closes up the matrix in place to the `kept` features, which rise. Every other code becomes one spare feature. */
function keepFeatures(written: DesignMatrix, kept: number[]): DesignMatrix {
  const { numbers, codes } = written;
  const dense = kept.filter((feature) => feature < written.numberCount);
  if (dense.length < written.numberCount)
    for (let row = 0; row < written.rows; row += BLOCK)
      for (const [to, from] of dense.entries()) {
        const start = numberPlace(written.numberCount, row, from);
        numbers.copyWithin(numberPlace(dense.length, row, to), start, start + BLOCK);
      }

  const renumbered = new Int32Array(written.featureCount + 1).fill(kept.length);
  for (const [to, from] of kept.entries()) renumbered[from] = to;
  renumber(codes, renumbered);
  return {
    ...written,
    numbers: numbers.subarray(0, paddedRows(written.rows) * dense.length),
    numberCount: dense.length,
    featureCount: kept.length + 1,
    firstTextFeature: kept.length + 1,
  };
}

/** In place: keeps the regressors' features, wherever `placeOf` finds them, and residualises those that overlap. */
function arrange(
  written: DesignMatrix,
  placeOf: (regressor: Regressor) => number,
  regressors: Regressor[],
  overlaps: Overlaps,
) {
  const ordered = [...regressors].sort((a, b) => placeOf(a) - placeOf(b));
  const matrix = keepFeatures(written, [0, ...ordered.map(placeOf)]);
  const featureOf = new Map(ordered.map((regressor, at) => [regressor, at + 1]));
  const contrasts = contrastsOf(featureOf, residualise(matrix, featureOf, overlaps));
  return { ...matrix, features: regressors.length + 1, regressors, featureOf, contrasts };
}

export function studyMatrix(
  workspace: Workspace,
  study: Study,
  regressors: Regressor[],
  overlaps: Overlaps = new Map(),
): StudyMatrix {
  const { written, placeOf } = writeTerms(workspace, study, termsOf(regressors));
  const { response, weights } = study;
  const order = equationOrder(response);
  const equationOf = Int32Array.from(response.levels, (_, level) => order.indexOf(level));
  const labels = codesAt(equationOf, response.codes);
  return {
    ...arrange(written, placeOf, regressors, overlaps),
    categories: order.length,
    equations: equationCount(response),
    labels,
    weights,
  };
}

/** Uses up a matrix that was made without overlaps, which spares writing the rows again. */
export function reducedMatrix(whole: StudyMatrix, regressors: Regressor[], overlaps: Overlaps): StudyMatrix {
  if (regressors.length === whole.regressors.length && overlaps.size === 0) return whole;
  const placeOf = (regressor: Regressor) => whole.featureOf.get(regressor) ?? 0;
  return { ...whole, ...arrange(whole, placeOf, regressors, overlaps) };
}
