/** Sorts points into clusters. bench/themes/themes.ts measures how well, beside the peers. */
import { clamp } from '../clamp';
import type { Workspace } from '../kernel/workspace';
import { nearestOf, normalise, type Points, sumsOf } from '../likeness/points';
import { smoothed } from './smooth';
import { cut, type Merge, renumbered, wardMerges } from './ward';

const [FEWEST_NEIGHBOURS, MOST_NEIGHBOURS] = [3, 15];
const SETTLING_ROUNDS = 3;
/** Cells are about this many. */
const CELLS = 400;

/** The number of clusters is chosen from this range. */
export type ClusterCountRange = readonly [fewest: number, most: number];

export interface Clusters {
  count: number;
  /** By point. */
  groups: Int32Array;
  /** Small parts of the clusters, which follow their shape. Any further point belongs where its nearest cell does. */
  cells: { centres: Points; groups: Int32Array };
}

/** Stops before the merge whose cost jumps most above the one before. Among more clusters, any jump is smaller. */
function naturalCount(merges: readonly Merge[], [fewest, most]: ClusterCountRange): number {
  const costOfLeaving = (clusters: number) => (merges[merges.length - clusters]?.cost ?? 0) + 1e-6;
  const jump = (clusters: number) =>
    clusters * Math.log(costOfLeaving(clusters - 1) / costOfLeaving(clusters));
  let best = Math.min(fewest, merges.length + 1);
  for (let count = best + 1; count <= Math.min(most, merges.length); count++)
    if (jump(count) > jump(best)) best = count;
  return best;
}

/** Rounds of k-means mend the borders that early merges drew. A round that would empty a cluster is not taken. */
function settled(workspace: Workspace, points: Points, start: Int32Array, count: number): Int32Array {
  let groups = start;
  for (let round = 0; round < SETTLING_ROUNDS; round++) {
    const { places } = nearestOf(workspace, points, normalise(sumsOf(points, groups, count)));
    if (new Set(places).size < count) break;
    groups = places;
  }
  return groups;
}

/** `weights` are how many rows each point stands for. */
export function treeOf(workspace: Workspace, points: Points, weights: Float64Array, neighbours: number) {
  const moved = smoothed(workspace, points, weights, neighbours);
  return { moved, merges: wardMerges(workspace, moved, weights) };
}

export function cellsOf(points: Points, merges: readonly Merge[], groups: Int32Array): Clusters['cells'] {
  const cells = renumbered(cut(merges, CELLS).map((part, at) => groups[at] * CELLS + part));
  const cellGroups = new Int32Array(cells.count);
  cells.groups.forEach((cell, at) => (cellGroups[cell] = groups[at]));
  return { centres: normalise(sumsOf(points, cells.groups, cells.count)), groups: cellGroups };
}

/** There must be a point. */
export function clustersOf(
  workspace: Workspace,
  points: Points,
  weights: Float64Array,
  range: ClusterCountRange,
): Clusters {
  const usualSize = Math.round(points.count / range[1]);
  const neighbours = clamp(usualSize, FEWEST_NEIGHBOURS, MOST_NEIGHBOURS);
  const { moved, merges } = treeOf(workspace, points, weights, neighbours);
  const count = naturalCount(merges, range);
  const groups = settled(workspace, moved, cut(merges, count), count);
  return { count, groups, cells: cellsOf(points, merges, groups) };
}
