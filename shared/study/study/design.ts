/**
 * The study as the kernel reads it. Features are the intercept, the number and date terms, then the category terms.
 *
 * Numbers are fitted on a common scale, and one that other terms nearly repeat is replaced by what they leave
 * unexplained. That changes no probability, and it keeps the digits that the information matrix, which squares the
 * condition number, would lose. `contrasts` lead back to the columns' own units.
 */
import { allocateMatrix, BLOCK, type DesignMatrix, numberPlace } from '../../kernel/design-matrix';
import type { Workspace } from '../../kernel/workspace';
import type { Contrast } from '../fit/matrix';
import { type Factor, isFactor, type Measure, type Study } from './study';
import { dateScale, daysIn, predictorsOf, type Term } from './terms';

export interface TableDesign extends DesignMatrix {
  /** One for each category but the reference. */
  equations: number;
  /** The kernel has one more, which baselines set and whose weights stay 0. */
  features: number;
  /** Each row's equation. The reference category comes last. */
  labels: Int32Array;
  weights: Float64Array;
  terms: Term[];
  featureOf: Map<Term, number>;
  /** What gives a term's estimate in the first equation, in its column's own units. Null is the intercept. */
  contrasts: Map<Term | null, Contrast>;
}

export const contrastOf = (design: TableDesign, term: Term | null, equation: number): Contrast =>
  (design.contrasts.get(term) ?? []).map(([feature, factor]) => [
    equation * design.features + feature,
    factor,
  ]);

/** Of each feature, over the rows by their weights. */
export function meanSquaresOf(design: TableDesign): Float64Array {
  const { rows, numberCount, numbers, codeCount, codes, weights } = design;
  const squares = new Float64Array(design.featureCount);
  for (let row = 0; row < rows; row++) {
    const first = numberPlace(numberCount, row, 0);
    for (let at = 0; at < numberCount; at++) squares[at] += weights[row] * numbers[first + at * BLOCK] ** 2;
    for (let at = row * codeCount; at < (row + 1) * codeCount; at++) squares[codes[at]] += weights[row];
  }
  return squares.map((square) => square / squares[0]);
}

/** For a number that earlier terms nearly repeat: how much of each to subtract, on their common scale. */
export type Overlaps = Map<Term, [Term | null, number][]>;

/** Median and typical distance from it, from at most 200 rows. One wild value moves neither. */
function centreAndSpread(values: Float64Array) {
  const stride = Math.ceil(values.length / 200);
  const some = new Float64Array(Math.ceil(values.length / stride)).map((_, at) => values[at * stride]);
  const middle = (items: Float64Array) => items.sort()[items.length >> 1];
  const centre = middle(some);
  const gapsIn = (items: Float64Array) =>
    items.filter((value) => value !== centre).map((value) => Math.abs(value - centre));
  const gaps = gapsIn(some);
  // In a column that is nearly constant, the sample holds too few of the other values, or none.
  return { centre, spread: middle(gaps.length >= 7 ? gaps : gapsIn(values)) };
}

/** The category of each equation, then the reference. */
export const equationOrder = ({ levels, baseline }: Factor): number[] => [
  ...[...levels.keys()].filter((level) => level !== baseline),
  baseline,
];

function writeCodes(design: TableDesign, factors: Factor[]): void {
  const features = new Map(
    factors.map((factor) => [factor, new Int32Array(factor.levels.length).fill(design.features)]),
  );
  for (const [term, feature] of design.featureOf)
    if ('level' in term) features.get(term.predictor)?.fill(feature, term.level, term.level + 1);
  for (const [at, [{ codes }, featureOfLevel]] of [...features].entries())
    for (let row = 0; row < design.rows; row++)
      design.codes[row * factors.length + at] = featureOfLevel[codes[row]];
}

/** Fills in the numbers, and gives each feature as a sum of terms in their own units (features × features). */
function writeNumbers(design: TableDesign, measures: Measure[], overlaps: Overlaps): Float64Array[] {
  const { rows, numberCount, numbers, codeCount, codes, features, featureOf } = design;
  const recipes = Array.from({ length: features }, (_, at) => new Float64Array(features).fill(1, at, at + 1));
  for (const [at, measure] of measures.entries()) {
    const { centre, spread } = centreAndSpread(measure.values);
    for (let row = 0; row < rows; row++)
      numbers[numberPlace(numberCount, row, at + 1)] = (measure.values[row] - centre) / spread;
    const date = measure.kind === 'date' ? dateScale(measure) : null;
    recipes[at + 1][at + 1] = (date ? daysIn[date.unit] : 1) / spread;
    recipes[at + 1][0] = ((date?.firstDay ?? 0) - centre) / spread;
  }
  // Last to first, so that each subtracts earlier numbers as they were before their own turn.
  for (const [term, feature] of [...featureOf].reverse()) {
    const overlap = overlaps.get(term);
    if (!overlap) continue;
    const mix = new Float64Array(features).fill(1, feature, feature + 1);
    for (const [other, amount] of overlap) mix[(other && featureOf.get(other)) ?? 0] -= amount;
    const rest = new Float64Array(rows).map((_, row) => {
      let sum = 0;
      for (let at = 0; at <= feature; at++) sum += mix[at] * numbers[numberPlace(numberCount, row, at)];
      for (let at = row * codeCount; at < (row + 1) * codeCount; at++)
        if (codes[at] < features) sum += mix[codes[at]];
      return sum;
    });
    const scale = Math.sqrt(rest.reduce((sum, value) => sum + value * value, 0) / rows);
    for (let row = 0; row < rows; row++) numbers[numberPlace(numberCount, row, feature)] = rest[row] / scale;
    recipes[feature] = mix.map(
      (_, own) => mix.reduce((sum, part, at) => sum + part * recipes[at][own], 0) / scale,
    );
  }
  return recipes;
}

export function designOf(
  workspace: Workspace,
  { outcome, weights }: Study,
  terms: Term[],
  overlaps: Overlaps = new Map(),
): TableDesign {
  const rows = weights.length;
  const factors = predictorsOf(terms).filter(isFactor);
  const measures = terms.flatMap((term) => ('level' in term ? [] : term.predictor));
  const ordered = [...terms.filter((term) => !('level' in term)), ...terms.filter((term) => 'level' in term)];
  const order = equationOrder(outcome);
  const equationOf = outcome.levels.map((_, level) => order.indexOf(level));
  const features = terms.length + 1;
  const counts = { numberCount: measures.length + 1, codeCount: factors.length };
  const shape = { rows, ...counts, featureCount: features + 1, firstTextFeature: features + 1 };
  const design: TableDesign = {
    ...allocateMatrix(workspace, shape, null),
    equations: order.length - 1,
    features,
    labels: outcome.codes.map((level) => equationOf[level]),
    weights,
    terms,
    featureOf: new Map(ordered.map((term, at) => [term, at + 1])),
    contrasts: new Map(),
  };
  writeCodes(design, factors);
  const recipes = writeNumbers(design, measures, overlaps);
  for (const [own, term] of [null, ...ordered].entries()) {
    const contrast: Contrast = recipes.map((recipe, feature) => [feature, recipe[own]]);
    design.contrasts.set(
      term,
      contrast.filter(([, factor]) => factor !== 0),
    );
  }
  return design;
}
