/**
 * Each category's probability along one column: the mean prediction if rows had that value and kept all their others.
 * Beside it stand the categories' real shares among the rows that have about that value.
 */
import type { Workspace } from '../kernel/workspace';
import type { Model } from '../model/model';
import { predictProbabilities } from '../model/predict';
import { reweighted, type Training, type WeightedTraining } from '../model/training';
import { Problem } from '../problem';
import { sum } from '../sum';
import { BLANK, type CategoryColumn, type InputColumn, type ValueColumn } from '../table/column';
import { quoted } from '../words/format';

const POINTS = 61;
const MOST_VALUES = 20;
const MOST_BANDS = 12;
const FEWEST_IN_A_BAND = 25;
/** The rows that are averaged over, fewer where so many would hold more than `MOST_CELLS`. */
const MOST_ROWS = 1_000;
const MOST_CELLS = 2_000_000;
const MOST_MARKS = 300;

export interface CurvesInput {
  model: Model;
  /** The current categories, and the columns as the model learned them. */
  training: Training;
  /** For each of the model's classes, its place among the current ones. */
  ofClass: number[];
  column: string;
}

export interface Curves {
  column: string;
  kind: 'number' | 'date' | 'category';
  classes: string[];
  /** For a category column, its commonest values in their order. `x` is then a place among them. */
  levels: string[];
  /** How many rarer values are not shown. */
  rarerLevels: number;
  predicted: { x: number; shares: number[] }[];
  observed: { x: number; shares: number[]; rows: number }[];
  /** Some single rows, with their class. */
  marks: { x: number; label: number }[];
}

/** Positions at even steps through the total weight, so that a row of weight 2 is twice as likely. */
function evenSample(weights: Float64Array, size: number): Map<number, number> {
  if (weights.length <= size) return new Map(weights.entries());
  const step = sum(weights) / size;
  const picked = new Map<number, number>();
  let reached = step / 2;
  for (let at = 0; at < weights.length; at++) {
    reached += weights[at];
    const times = Math.floor(reached / step);
    if (times > 0) picked.set(at, times);
    reached -= times * step;
  }
  return picked;
}

/** A column whose cells are those of `rows`. */
function picked(column: InputColumn, rows: Int32Array): InputColumn {
  if ('values' in column) return { ...column, values: Float64Array.from(rows, (row) => column.values[row]) };
  return { ...column, codes: rows.map((row) => column.codes[row]) };
}

/** `column` with every cell set to `value`. Dates that span months keep their weekday, which would make the curve jump. */
function setTo(column: InputColumn, value: number, keepWeekday: boolean): InputColumn {
  if (!('values' in column)) return { ...column, codes: column.codes.map(() => value) };
  const near = (own: number) =>
    keepWeekday && !Number.isNaN(own) ? own + 7 * Math.round((value - own) / 7) : value;
  return { ...column, values: column.values.map(near) };
}

function meanPredictions(
  workspace: Workspace,
  model: Model,
  training: WeightedTraining,
  name: string,
  values: number[],
) {
  const { columns } = training;
  const { classes } = model;
  const breadth = columns.reduce((sum, { kind }) => sum + (kind === 'text' ? 100 : 1), classes.length);
  const sample = evenSample(
    training.weights,
    Math.max(30, Math.min(MOST_ROWS, MOST_CELLS / values.length / breadth)),
  );
  const rows = Int32Array.from(sample.keys(), (at) => training.rows[at]);
  const weights = [...sample.values()];
  const total = sum(weights);
  const base = columns.map((column) => picked(column, rows));
  const longSpan = values[values.length - 1] - values[0] > 7 * 8;
  return values.map((value) => {
    const changed = base.map((column) =>
      column.name === name ? setTo(column, value, column.kind === 'date' && longSpan) : column,
    );
    const probabilities = predictProbabilities(workspace, model, changed);
    return classes.map(
      (_, index) =>
        weights.reduce((sum, weight, row) => sum + weight * probabilities[row * classes.length + index], 0) /
        total,
    );
  });
}

/** Each class's share within each of `count` groups of rows. `groupOf` gives BLANK for a row in none. */
function sharesBy(
  { rows, labels, weights, classes }: WeightedTraining,
  count: number,
  groupOf: (row: number) => number,
  xOf: (row: number) => number,
) {
  const groups = Array.from({ length: count }, () => ({ x: 0, rows: 0, shares: classes.map(() => 0) }));
  for (let at = 0; at < rows.length; at++) {
    const place = groupOf(rows[at]);
    if (place === BLANK) continue;
    const group = groups[place];
    group.x += weights[at] * xOf(rows[at]);
    group.rows += weights[at];
    group.shares[labels[at]] += weights[at];
  }
  return groups
    .filter((group) => group.rows > 0)
    .map(({ x, rows: total, shares }) => ({
      x: x / total,
      rows: total,
      shares: shares.map((share) => share / total),
    }));
}

function alongCategory(training: WeightedTraining, { codes, levels }: CategoryColumn) {
  const totals = new Float64Array(levels.length);
  for (const [at, row] of training.rows.entries())
    if (codes[row] !== BLANK) totals[codes[row]] += training.weights[at];
  const held = [...levels.keys()].filter((code) => totals[code] > 0).sort((a, b) => totals[b] - totals[a]);
  const values = held.slice(0, MOST_VALUES).sort((a, b) => a - b);
  const placeOf = (row: number) => values.indexOf(codes[row]);
  const observed = sharesBy(training, values.length, placeOf, placeOf).map((group) => ({
    ...group,
    x: Math.round(group.x),
  }));
  return {
    values,
    observed,
    marks: [],
    levels: values.map((code) => levels[code]),
    rarerLevels: held.length - values.length,
  };
}

function alongNumber(training: WeightedTraining, { values: cells }: ValueColumn) {
  const { rows, labels, weights } = training;
  const filled = weights.map((weight, at) => (Number.isNaN(cells[rows[at]]) ? 0 : weight));
  const some = (size: number) => [...evenSample(filled, size).keys()].filter((at) => filled[at] > 0);
  const sorted = Float64Array.from(some(20_000), (at) => cells[rows[at]]).sort();
  // Past a thousand rows the outermost few are cut off, so that one wild value does not squeeze the rest.
  const cut = Math.floor(sorted.length / 1000);
  const inner =
    sorted[cut] < sorted[sorted.length - 1 - cut] ? sorted.subarray(cut, sorted.length - cut) : sorted;
  const [low, high] = [inner[0], inner[inner.length - 1]];
  const values =
    low < high ? Array.from({ length: POINTS }, (_, at) => low + ((high - low) * at) / (POINTS - 1)) : [];

  const distinct = [...new Set(inner)];
  const bands = Math.max(2, Math.min(MOST_BANDS, Math.floor(inner.length / FEWEST_IN_A_BAND)));
  const tops =
    distinct.length <= MOST_BANDS
      ? distinct
      : Array.from({ length: bands }, (_, at) => inner[Math.ceil(((at + 1) * inner.length) / bands) - 1]);
  const bandOf = (row: number) => (cells[row] >= low ? tops.findIndex((top) => cells[row] <= top) : BLANK);
  const observed = sharesBy(training, tops.length, bandOf, (row) => cells[row]);
  const marks = some(MOST_MARKS)
    .map((at) => ({ x: cells[rows[at]], label: labels[at] }))
    .filter(({ x }) => x >= low && x <= high);
  return { values, observed, marks, levels: [], rarerLevels: 0 };
}

export function curvesOf(
  workspace: Workspace,
  { model, training, ofClass, column: name }: CurvesInput,
): Curves {
  const column = training.columns.find((each) => each.name === name);
  if (!column || column.kind === 'text')
    throw new Problem('no-curve', `The model has no number, date or category column called ${quoted(name)}.`);
  const weighted = reweighted(training, null);
  const { values, ...data } =
    column.kind === 'category' ? alongCategory(weighted, column) : alongNumber(weighted, column);
  if (values.length < 2)
    throw new Problem(
      'no-curve',
      `${quoted(name)} does not vary among the labelled rows, so it has no curve. Choose another column.`,
    );
  const predicted = meanPredictions(workspace, model, weighted, name, values).map((shares, at) => ({
    x: column.kind === 'category' ? at : values[at],
    shares: training.classes.map((_, place) => sum(shares.filter((_, index) => ofClass[index] === place))),
  }));
  return { column: name, kind: column.kind, classes: training.classes, predicted, ...data };
}
