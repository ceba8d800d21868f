/**
 * A model's scores, regrouped from terms into effects: a main effect for each input, and a pure interaction for each
 * set of inputs that act together. Each effect averages 0 over the learned rows. A row's effects add up, exactly,
 * to how far its scores stand from the average row's.
 */
import { clamp } from '../clamp';
import type { Workspace } from '../kernel/workspace';
import { type Model, scoreCountOf } from '../model/model';
import { predictProbabilities } from '../model/predict';
import { termScores, type Weighted } from '../model/term-scores';
import type { Column } from '../table/column';
import { writeBins } from '../terms/axis';
import { type Design, layoutOf } from '../terms/design';
import { columnFinder } from '../terms/matrix';
import { bandCellsOf, cellSums } from './bands';
import { type Input, inputsOf, risingOnce } from './inputs';
import { type LearnedRows, sampled, type SampledRows } from './learned-rows';
import { addPart, type Part, purify, meanSquare } from './purify';
import { twinsAmong } from './twins';

/** A part that is taken from one effect and given to another. */
interface Transfer extends Part {
  from: number;
  to: number;
}

export interface Effects {
  inputs: Input[];
  /** Each effect's inputs, rising. The main effects come first, in the order of the inputs. */
  sets: number[][];
  /** The effect that each of the model's terms goes to. */
  ofTerm: number[];
  transfers: Transfer[];
  /** Effects × scores: what is taken off each to centre it. */
  means: Float64Array;
  /** Each class's mean probability. */
  shares: number[];
}

/** The effects, with their values for the rows that they were found on. */
export interface MeasuredEffects {
  effects: Effects;
  sample: SampledRows;
  /** For each effect, the sample's rows × the model's scores. */
  scores: Float64Array[];
}

const [FEWEST_ROWS, MOST_ROWS] = [500, 4000];
/** The sample is smaller where its terms' scores would hold more values than this. */
const MOST_VALUES = 3e6;
/** And smaller still, past this many: 400 MB, and a few seconds to rank the columns. */
const VALUES_AT_ALL = 5e7;
/** The smallest combinations, with together this share of all their variance, are left as they are. */
const NEGLIGIBLE = 0.01;

export const weightedOf = ({ design, weights, learned }: Model): Weighted => ({
  design,
  weights,
  width: scoreCountOf(learned),
});

/** How many rows' terms can be scored at once. */
export function sampleSizeFor(model: Model): number {
  const { numberCount } = layoutOf(model.design);
  const values = Math.max(numberCount, model.design.terms.length) * scoreCountOf(model.learned);
  const fewest = Math.min(FEWEST_ROWS, Math.ceil(VALUES_AT_ALL / values));
  return clamp(MOST_VALUES / values, fewest, MOST_ROWS);
}

/** For each of the design's axes, the rows' bins. */
export function binsOf(workspace: Workspace, design: Design, columns: readonly Column[], rows: Int32Array) {
  const cells = { workspace, rows, column: columnFinder(workspace, design, columns) };
  return design.axes.map((axis) => writeBins(axis, cells, new Uint8Array(rows.length)));
}

function gathered(terms: Float64Array[], { sets, ofTerm }: Pick<Effects, 'sets' | 'ofTerm'>, length: number) {
  const scores: (Float64Array | undefined)[] = sets.map(() => undefined);
  terms.forEach((values, term) => {
    const own = scores[ofTerm[term]];
    if (!own) scores[ofTerm[term]] = values;
    else for (let at = 0; at < length; at++) own[at] += values[at];
  });
  return scores.map((own) => own ?? new Float64Array(length));
}

function centre(scores: Float64Array[], means: Float64Array, width: number): void {
  scores.forEach((own, effect) => {
    for (let first = 0; first < own.length; first += width)
      for (let score = 0; score < width; score++) own[first + score] -= means[effect * width + score];
  });
}

/** The combination terms that are worth taking apart. */
function sizeable({ terms }: Design, variances: number[]): number[] {
  const smallestFirst = [...terms.keys()]
    .filter((term) => terms[term].shape === 'combination')
    .sort((a, b) => variances[a] - variances[b]);
  let spare = NEGLIGIBLE * smallestFirst.reduce((total, term) => total + variances[term], 0);
  return smallestFirst.filter((term) => (spare -= variances[term]) < 0);
}

export function measureEffects(workspace: Workspace, model: Model, learned: LearnedRows): MeasuredEffects {
  const weighted = weightedOf(model);
  const { design, width } = weighted;
  const sample = sampled(learned, sampleSizeFor(model));
  const { columns, rows, weights } = sample;
  const read = new Set(design.terms.flatMap((term) => term.columns));
  const { inputs, ofAxis, ofTerm: inputsOfTerm } = inputsOf(design, twinsAmong(learned, read));

  const sets = inputs.map((_, input) => [input]);
  const places = new Map(sets.map((set, effect) => [set.join(), effect]));
  function effectOf(set: number[]): number {
    if (!places.has(set.join())) places.set(set.join(), sets.push(set) - 1);
    return places.get(set.join()) ?? 0;
  }
  const ofTerm = inputsOfTerm.map(effectOf);

  const terms = termScores(workspace, weighted, columns, rows);
  const bins = binsOf(workspace, design, columns, rows);
  const variances = terms.map((values) => meanSquare({ values, width, weights }));
  const transfers = sizeable(design, variances).flatMap((at) => {
    const term = design.terms[at];
    if (term.shape !== 'combination' || inputsOfTerm[at].length === 1) return [];
    return purify(term.axes, design.axes, bins, { values: terms[at], width, weights }).map((part) => ({
      ...part,
      from: ofTerm[at],
      to: effectOf(risingOnce(part.axes.map((axis) => ofAxis[axis]))),
    }));
  });

  const scores = gathered(terms, { sets, ofTerm }, rows.length * width);
  for (const transfer of transfers) addPart(scores[transfer.to], width, transfer, bins, 1);
  const everyRow = bandCellsOf(rows.length, [], []);
  const means = new Float64Array(sets.length * width);
  scores.forEach((values, effect) => {
    const [total, ...sums] = cellSums(everyRow, { values, width, weights });
    sums.forEach((value, score) => (means[effect * width + score] = total > 0 ? value / total : 0));
  });
  centre(scores, means, width);
  const values = predictProbabilities(workspace, model, columns, rows);
  const [total, ...shares] = cellSums(everyRow, { values, width: model.classes.length, weights });
  const effects = { inputs, sets, ofTerm, transfers, means, shares: shares.map((share) => share / total) };
  return { effects, sample, scores };
}

/** A model and its effects, seen along one contrast between its scores. */
export interface Contrasted extends Weighted, Effects {}

/** From values for each score to one along `contrast`, which has a factor for each of the model's scores. */
export function foldedAlong(contrast: ArrayLike<number>, values: Float64Array): Float64Array {
  const width = contrast.length;
  const used = [...Array.from(contrast).keys()].filter((score) => contrast[score] !== 0);
  const folded = new Float64Array(values.length / width);
  for (let at = 0; at < folded.length; at++)
    for (const score of used) folded[at] += contrast[score] * values[at * width + score];
  return folded;
}

export function contrasted(model: Model, effects: Effects, contrast: ArrayLike<number>): Contrasted {
  const along = (values: Float64Array) => foldedAlong(contrast, values);
  return {
    ...effects,
    design: model.design,
    weights: along(model.weights),
    width: 1,
    transfers: effects.transfers.map((transfer) => ({ ...transfer, values: along(transfer.values) })),
    means: along(effects.means),
  };
}

/** For each effect, its value for each of any rows. */
export function effectScores(
  workspace: Workspace,
  along: Contrasted,
  columns: readonly Column[],
  rows: Int32Array,
): Float64Array[] {
  const scores = gathered(termScores(workspace, along, columns, rows), along, rows.length);
  const bins = binsOf(workspace, along.design, columns, rows);
  for (const transfer of along.transfers) {
    addPart(scores[transfer.from], 1, transfer, bins, -1);
    addPart(scores[transfer.to], 1, transfer, bins, 1);
  }
  centre(scores, along.means, 1);
  return scores;
}
