/** Texts as points: rows of single floats that live outside the workspace, and their products through the kernel. */
import { taskCount, type Workspace } from '../kernel/workspace';

/** Row after row. */
export interface Points {
  count: number;
  size: number;
  values: Float32Array;
}

/** Row r mixes the rows `indexes`, by `weights`, from starts[r] up to starts[r + 1]. */
export interface Mixture {
  starts: ArrayLike<number>;
  indexes: ArrayLike<number>;
  weights: ArrayLike<number>;
}

/** Products are worked out for so many rows at a time, so their memory does not grow with the rows. */
const BLOCK = 128;

const byFours = (count: number): number => Math.ceil(count / 4) * 4;

export const zeroPoints = (count: number, size: number): Points => ({
  count,
  size,
  values: new Float32Array(count * size),
});

/** A view, not a copy. */
export const pointAt = ({ size, values }: Points, at: number): Float32Array =>
  values.subarray(at * size, (at + 1) * size);

export function pointsAt(points: Points, places: ArrayLike<number>): Points {
  const chosen = zeroPoints(places.length, points.size);
  for (let at = 0; at < places.length; at++) chosen.values.set(pointAt(points, places[at]), at * points.size);
  return chosen;
}

export function dotProduct(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at] * b[at];
  return sum;
}

/** In place. A point at 0 stays there. */
export function normalise(points: Points): Points {
  for (let at = 0; at < points.count; at++) {
    const point = pointAt(points, at);
    const length = Math.sqrt(dotProduct(point, point));
    if (length > 1e-6) for (let part = 0; part < point.length; part++) point[part] /= length;
  }
  return points;
}

export function transposed({ count, size, values }: Points): Points {
  const turned = zeroPoints(size, count);
  for (let row = 0; row < count; row++)
    for (let part = 0; part < size; part++) turned.values[part * count + row] = values[row * size + part];
  return turned;
}

function copyIn(to: Float32Array, points: Points, first = 0, count = points.count): Float32Array {
  const stride = byFours(points.size);
  for (let at = 0; at < count; at++) to.set(pointAt(points, first + at), at * stride);
  return to;
}

/** Gives `visit` each point of `a`'s products with all of `b`. It may change them, and must not keep them. */
export function eachProducts(
  workspace: Workspace,
  a: Points,
  b: Points,
  visit: (products: Float32Array, at: number) => void,
): void {
  workspace.scoped(() => {
    const [stride, columns] = [byFours(a.size), byFours(b.count)];
    const others = copyIn(workspace.singles(columns * stride), b);
    const block = workspace.singles(BLOCK * stride);
    const products = workspace.singles(BLOCK * columns);
    for (let first = 0; first < a.count; first += BLOCK) {
      const count = Math.min(BLOCK, a.count - first);
      copyIn(block, a, first, count);
      workspace.run(
        'multiplyRows',
        taskCount((count * columns * stride) / 4, 8),
        block.byteOffset,
        byFours(count),
        others.byteOffset,
        columns,
        4 * stride,
        products.byteOffset,
      );
      for (let at = 0; at < count; at++)
        visit(products.subarray(at * columns, at * columns + b.count), first + at);
    }
  });
}

/** A Bᵀ. */
export function productsOf(workspace: Workspace, a: Points, b: Points): Points {
  const all = zeroPoints(a.count, b.count);
  eachProducts(workspace, a, b, (products, at) => all.values.set(products, at * b.count));
  return all;
}

/** For each point of `a`: the point of `b` with the highest product, and that product. `b` must have one. */
export function nearestOf(workspace: Workspace, a: Points, b: Points) {
  const [places, likeness] = [new Int32Array(a.count), new Float32Array(a.count)];
  eachProducts(workspace, a, b, (products, at) => {
    let best = 0;
    for (let other = 1; other < products.length; other++) if (products[other] > products[best]) best = other;
    [places[at], likeness[at]] = [best, products[best]];
  });
  return { places, likeness };
}

export function mixed(workspace: Workspace, mixture: Mixture, points: Points): Points {
  const [count, entries, stride] = [mixture.starts.length - 1, mixture.indexes.length, byFours(points.size)];
  const result = zeroPoints(count, points.size);
  workspace.scoped(() => {
    const [starts, indexes] = [workspace.integers(count + 1), workspace.integers(entries)];
    const weights = workspace.singles(entries);
    starts.set(mixture.starts);
    indexes.set(mixture.indexes);
    weights.set(mixture.weights);
    const from = copyIn(workspace.singles(points.count * stride), points);
    const to = workspace.singles(count * stride);
    workspace.run(
      'mixRows',
      taskCount((entries * stride) / 4),
      count,
      ...[starts, indexes, weights, from].map(({ byteOffset }) => byteOffset),
      4 * stride,
      to.byteOffset,
    );
    for (let at = 0; at < count; at++)
      result.values.set(to.subarray(at * stride, at * stride + points.size), at * points.size);
  });
  return result;
}

export function transposedMixture({ starts, indexes, weights }: Mixture, columns: number): Mixture {
  const turned = {
    starts: new Int32Array(columns + 1),
    indexes: new Int32Array(indexes.length),
    weights: new Float32Array(indexes.length),
  };
  for (let entry = 0; entry < indexes.length; entry++) turned.starts[indexes[entry] + 1]++;
  for (let column = 0; column < columns; column++) turned.starts[column + 1] += turned.starts[column];
  const next = turned.starts.slice();
  for (let row = 0; row < starts.length - 1; row++)
    for (let entry = starts[row]; entry < starts[row + 1]; entry++) {
      const place = next[indexes[entry]]++;
      turned.indexes[place] = row;
      turned.weights[place] = weights[entry];
    }
  return turned;
}

/** The sum of each group's points. The group −1 is left out. */
export function sumsOf(
  points: Points,
  groups: ArrayLike<number>,
  groupCount: number,
  weights?: Float64Array,
): Points {
  const { count, size, values } = points;
  const sums = zeroPoints(groupCount, size);
  for (let at = 0; at < count; at++) {
    if (groups[at] < 0) continue;
    const [to, weight] = [groups[at] * size, weights?.[at] ?? 1];
    for (let part = 0; part < size; part++) sums.values[to + part] += weight * values[at * size + part];
  }
  return sums;
}
