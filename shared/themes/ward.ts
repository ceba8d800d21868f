/** Ward's hierarchical clustering, by the nearest-neighbour chain. Time and memory grow with the square of the points. */
import { DisjointSets } from '../arrays/disjoint-sets';
import type { Workspace } from '../kernel/workspace';
import { dotProduct, eachProducts, pointAt, type Points } from '../likeness/points';

/** Joins the clusters that hold the points `a` and `b`, which adds `cost` to the sum of squares within clusters. */
export interface Merge {
  a: number;
  b: number;
  cost: number;
}

function firstCosts(workspace: Workspace, points: Points, weights: Float64Array): Float32Array {
  const { count } = points;
  const squares = weights.map((_, at) => dotProduct(pointAt(points, at), pointAt(points, at)));
  const costs = new Float32Array(count * count);
  eachProducts(workspace, points, points, (products, a) => {
    for (let b = 0; b < count; b++) {
      const distance = Math.max(0, squares[a] + squares[b] - 2 * products[b]);
      costs[a * count + b] = (distance * (weights[a] * weights[b])) / (weights[a] + weights[b]);
    }
  });
  return costs;
}

/** Cheapest first. */
export function wardMerges(workspace: Workspace, points: Points, pointWeights: Float64Array): Merge[] {
  const { count } = points;
  const weights = pointWeights.slice();
  const costs = firstCosts(workspace, points, weights);
  const alive = Array.from({ length: count }, (_, at) => at);
  const merges: Merge[] = [];
  const chain: number[] = [];

  while (alive.length > 1) {
    if (chain.length === 0) chain.push(alive[0]);
    const a = chain[chain.length - 1];
    // A tie goes to the link before, or else the chain could run in a circle.
    const before = chain.length > 1 ? chain[chain.length - 2] : -1;
    let [b, cost] = [before, before < 0 ? Infinity : costs[a * count + before]];
    for (let at = 0; at < alive.length; at++) {
      const other = alive[at];
      if (costs[a * count + other] < cost && other !== a) {
        b = other;
        cost = costs[a * count + other];
      }
    }
    if (b !== before) {
      chain.push(b);
      continue;
    }
    chain.length -= 2;
    merges.push({ a, b, cost });
    alive.splice(alive.indexOf(b), 1);
    // Lance and Williams's update. The joined cluster takes the place of a.
    for (let at = 0; at < alive.length; at++) {
      const other = alive[at];
      const own = weights[other];
      const sum =
        (weights[a] + own) * costs[a * count + other] + (weights[b] + own) * costs[b * count + other];
      costs[a * count + other] = costs[other * count + a] =
        (sum - own * cost) / (weights[a] + weights[b] + own);
    }
    weights[a] += weights[b];
  }
  return merges.sort((first, second) => first.cost - second.cost);
}

/** Numbers the distinct values from 0, as they first appear. */
export function renumbered(groups: Int32Array): { groups: Int32Array; count: number } {
  const numbers = new Map([...new Set(groups)].map((group, number) => [group, number]));
  return { groups: groups.map((group) => numbers.get(group) ?? 0), count: numbers.size };
}

/** Each point's cluster, when merging stops at so many. */
export function cut(merges: readonly Merge[], clusters: number): Int32Array {
  const points = merges.length + 1;
  const sets = new DisjointSets(points);
  for (const { a, b } of merges.slice(0, Math.max(0, points - clusters))) sets.join(b, a);
  return renumbered(sets.roots()).groups;
}
