/**
 * Moves each point towards its neighbours, a few times over. Texts on one subject then gather even where they lie
 * along a chain of rewordings, which a method that looks for round clusters would cut.
 */
import type { Workspace } from '../kernel/workspace';
import { type Neighbours, neighboursOf } from '../likeness/neighbours';
import { mixed, type Mixture, normalise, type Points } from '../likeness/points';

const STEPS = 4;
/** Beside the 1 of its nearest neighbour, and of each further row that has the same text. */
const OWN_WEIGHT = 0.5;

/** As in UMAP: the nearest has weight 1, and the others fall off so fast that all add up to log₂(each + 1). */
function weightsOf(likeness: Float32Array): Float32Array {
  const weight = (value: number, width: number) => Math.exp((value - likeness[0]) / width);
  let [low, high] = [0, 2];
  for (let halving = 0; halving < 12; halving++) {
    const width = (low + high) / 2;
    let total = 0;
    for (const value of likeness) total += weight(value, width);
    if (total > Math.log2(likeness.length + 1)) high = width;
    else low = width;
  }
  // A point of which nothing is known has no true neighbour.
  return likeness.map((value) => (value > 0 ? weight(value, high) : 0));
}

/** Two points are tied if either has the other for a neighbour: by a + b − ab. */
function tiesOf({ each, places, likeness }: Neighbours, copies: Float64Array): Mixture {
  const count = copies.length;
  const ties = Array.from({ length: count }, (_, own) => new Map([[own, OWN_WEIGHT + copies[own] - 1]]));
  for (let own = 0; own < count; own++)
    weightsOf(likeness.subarray(own * each, (own + 1) * each)).forEach((weight, at) => {
      const other = places[own * each + at];
      const back = ties[own].get(other) ?? 0;
      ties[own].set(other, weight + back - weight * back);
      ties[other].set(own, weight + back - weight * back);
    });
  const starts = [0];
  for (const { size } of ties) starts.push(starts[starts.length - 1] + size);
  return {
    starts,
    indexes: ties.flatMap((own) => [...own.keys()]),
    weights: ties.flatMap((own) => [...own.values()]),
  };
}

export function smoothed(
  workspace: Workspace,
  points: Points,
  copies: Float64Array,
  neighbours: number,
): Points {
  const ties = tiesOf(neighboursOf(workspace, points, neighbours), copies);
  let moved = points;
  for (let step = 0; step < STEPS; step++) moved = normalise(mixed(workspace, ties, moved));
  return moved;
}
