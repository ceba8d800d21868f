/** From the boosters' steps to terms and weights, which join those that the solver fitted. */
import { boosterWidth, SPLIT_BYTES, type Step } from '../../kernel/booster';
import { sum } from '../../sum';
import { type Axis, binCountOf } from '../../terms/axis';
import { layoutOf } from '../../terms/design';
import type { Term } from '../../terms/shapes';
import { type Model, scoreCountOf } from '../model';

/** A step, and the share of it that the model takes. */
export interface WeighedStep extends Step {
  share: number;
}

interface Found {
  term: Term;
  /** Features × scores. */
  weights: Float64Array;
}

/** Leaves × scores, less their mean over the rows, which goes to the intercepts. So an average row adds nothing. */
function centredValues({ values, leafWeights, share }: WeighedStep, intercepts: Float64Array): Float64Array {
  const scoreCount = intercepts.length;
  const width = boosterWidth(scoreCount);
  const total = sum(leafWeights);
  const centred = new Float64Array(leafWeights.length * scoreCount);
  for (let score = 0; score < scoreCount; score++) {
    let mean = 0;
    for (let leaf = 0; leaf < leafWeights.length; leaf++)
      mean += (leafWeights[leaf] * values[leaf * width + score]) / total;
    for (let leaf = 0; leaf < leafWeights.length; leaf++)
      centred[leaf * scoreCount + score] = share * (values[leaf * width + score] - mean);
    intercepts[score] += share * mean;
  }
  return centred;
}

/** As kernel/assembly/boost/leaves.ts, for a tree on one axis. */
function leafOfBin(splits: Uint8Array, bin: number): number {
  let leaf = 0;
  for (let at = 0; at < splits.length; at += SPLIT_BYTES)
    if (splits[at] === leaf && (splits[at + 2 + (bin >> 3)] >> (bin & 7)) & 1) leaf = 1 + at / SPLIT_BYTES;
  return leaf;
}

function curveOf(steps: WeighedStep[], axis: Axis, place: number, intercepts: Float64Array): Found {
  const scoreCount = intercepts.length;
  const binCount = binCountOf(axis);
  const weights = new Float64Array(binCount * scoreCount);
  for (const step of steps) {
    const values = centredValues(step, intercepts);
    for (let bin = 0; bin < binCount; bin++) {
      const leaf = step.splits ? leafOfBin(step.splits, bin) : bin;
      for (let score = 0; score < scoreCount; score++)
        weights[bin * scoreCount + score] += values[leaf * scoreCount + score];
    }
  }
  return { term: { shape: 'curve', columns: [axis.column], axis: place, binCount }, weights };
}

function combinationOf(
  steps: WeighedStep[],
  own: number[],
  axes: Axis[],
  places: number[],
  intercepts: Float64Array,
): Found {
  const leafCounts = Int32Array.from(steps, ({ leafWeights }) => leafWeights.length);
  const splits = new Uint8Array((sum(leafCounts) - steps.length) * SPLIT_BYTES);
  const weights = new Float64Array(sum(leafCounts) * intercepts.length);
  let leaves = 0;
  for (const [tree, step] of steps.entries()) {
    const first = (leaves - tree) * SPLIT_BYTES;
    splits.set(step.splits ?? [], first);
    for (let at = first + 1; at < first + (leafCounts[tree] - 1) * SPLIT_BYTES; at += SPLIT_BYTES)
      splits[at] = own.indexOf(step.axes[splits[at]]);
    weights.set(centredValues(step, intercepts), leaves * intercepts.length);
    leaves += leafCounts[tree];
  }
  const columns = [...new Set(own.map((axis) => axes[axis].column))];
  return { term: { shape: 'combination', columns, axes: places, leafCounts, splits }, weights };
}

/** The model's own weights count by `ownShare`. */
export function withSteps(model: Model, ownShare: number, steps: WeighedStep[], axes: Axis[]): Model {
  if (steps.length === 0) return model;
  const scoreCount = scoreCountOf(model.learned);
  const ownWeights = model.weights.map((weight) => ownShare * weight);
  const intercepts = ownWeights.subarray(0, scoreCount);
  const used = [...new Set(steps.flatMap((step) => step.axes))].sort((a, b) => a - b);
  const groups = new Map<string, { own: number[]; steps: WeighedStep[] }>();
  for (const step of steps) {
    const own = [...step.axes].sort((a, b) => a - b);
    const group = groups.get(own.join()) ?? { own, steps: [] };
    groups.set(own.join(), group);
    group.steps.push(step);
  }
  const found = [...groups.values()]
    .sort((a, b) => a.own.length - b.own.length)
    .map(({ own, steps }) => {
      const places = own.map((axis) => used.indexOf(axis));
      if (own.length === 1) return curveOf(steps, axes[own[0]], places[0], intercepts);
      return combinationOf(steps, own, axes, places, intercepts);
    });

  // The found terms write codes, which stand before the sparse features.
  const { placed, firstTextFeature } = layoutOf(model.design);
  const terms = [...model.design.terms];
  terms.splice(
    placed.filter(({ first }) => first < firstTextFeature).length,
    0,
    ...found.map(({ term }) => term),
  );
  const cut = firstTextFeature * scoreCount;
  const pieces = [
    ownWeights.subarray(0, cut),
    ...found.map(({ weights }) => weights),
    ownWeights.subarray(cut),
  ];
  const weights = new Float64Array(sum(pieces.map(({ length }) => length)));
  pieces.reduce((at, piece) => (weights.set(piece, at), at + piece.length), 0);
  return { ...model, design: { ...model.design, axes: used.map((axis) => axes[axis]), terms }, weights };
}
