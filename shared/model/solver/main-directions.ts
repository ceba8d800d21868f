/**
 * Hundreds of number columns are too many to factor, but they mostly vary along a few main directions, and those are
 * what slows a fit. Shrinking them to the size of the rest leaves numbers that a diagonal describes well.
 */
import type { DesignMatrix } from '../../kernel/design-matrix';
import { Pass } from '../../kernel/pass';
import type { Workspace } from '../../kernel/workspace';
import { seededRandom } from '../../random/random';

const DIRECTIONS = 24;
const ROUNDS = 3;
const MOST_ROWS = 1024;
/** A main direction has this many times the variance of the rest. */
const STANDS_OUT = 1.5;

interface Direction {
  /** Of length 1, over the number features. The intercept has no part in it. */
  unit: Float64Array;
  variance: number;
}

function product(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at] * b[at];
  return sum;
}

/** Gram–Schmidt. Each variance becomes the length that was left of its vector, or 0 if that was only rounding. */
function orthonormalise(directions: Direction[]): void {
  directions.forEach((direction, index) => {
    const { unit } = direction;
    unit[0] = 0;
    for (const { unit: earlier } of directions.slice(0, index)) {
      const overlap = product(unit, earlier);
      for (let at = 0; at < unit.length; at++) unit[at] -= overlap * earlier[at];
    }
    const length = Math.sqrt(product(unit, unit));
    direction.variance = length > 1e-6 ? length : 0;
    for (let at = 0; at < unit.length; at++) unit[at] = direction.variance > 0 ? unit[at] / length : 0;
  });
}

/** Subspace iteration on the first rows. */
function findDirections(workspace: Workspace, matrix: DesignMatrix, count: number): Direction[] {
  const { numberCount } = matrix;
  const rows = Math.min(matrix.rows, MOST_ROWS);
  const numbers = {
    ...matrix,
    rows,
    codeCount: 0,
    text: null,
    firstTextFeature: numberCount,
    featureCount: numberCount,
  };
  const pass = new Pass(workspace, numbers, { scoreCount: count, softmax: false }, 'fitting');
  const vectors = workspace.floats(numberCount * count);
  const random = seededRandom(0);
  const directions = Array.from({ length: count }, () => ({
    unit: new Float64Array(numberCount).map(() => random() - 0.5),
    variance: 0,
  }));
  orthonormalise(directions);
  for (let round = 0; round < ROUNDS; round++) {
    directions.forEach(({ unit }, index) =>
      unit.forEach((part, at) => (vectors[at * count + index] = part / rows)),
    );
    pass.predict('scores', vectors);
    pass.sumAnswers(vectors);
    directions.forEach(({ unit }, index) =>
      unit.forEach((_, at) => (unit[at] = vectors[at * count + index])),
    );
    orthonormalise(directions);
  }
  return directions;
}

/** None where a quick look finds no more variance than unrelated columns show by chance (Marchenko and Pastur's edge). */
function mainDirectionsOf(workspace: Workspace, matrix: DesignMatrix): Direction[] {
  const byChance = (1 + Math.sqrt(matrix.numberCount / Math.min(matrix.rows, MOST_ROWS))) ** 2;
  const glimpsed = findDirections(workspace, matrix, 2);
  return glimpsed.some(({ variance }) => variance > byChance)
    ? findDirections(workspace, matrix, DIRECTIONS)
    : [];
}

export class MainDirections {
  private readonly directions: Direction[];
  /** The variance that the main directions are shrunk to: that of the least of them, but never next to nothing. */
  private readonly rest: number;
  private shrinks: number[] = [];

  constructor(
    workspace: Workspace,
    matrix: DesignMatrix,
    private readonly width: number,
  ) {
    const found = workspace.remember(matrix, () =>
      workspace.scoped(() => mainDirectionsOf(workspace, matrix)),
    );
    this.rest = Math.max(1e-3, Math.min(...found.map(({ variance }) => variance)));
    this.directions = found.filter(({ variance }) => variance > STANDS_OUT * this.rest);
  }

  /** `curvature` is a score's usual Σ w · p · (1 − p). */
  fit(curvature: number, penalty: number): void {
    const stiffness = (variance: number) => penalty + curvature * variance;
    this.shrinks = this.directions.map(
      ({ variance }) => 1 - Math.sqrt(stiffness(this.rest) / stiffness(variance)),
    );
  }

  /** In place, on a vector of weights. */
  shrink(vector: Float64Array): void {
    const { width } = this;
    this.directions.forEach(({ unit }, index) => {
      for (let score = 0; score < width; score++) {
        let along = 0;
        for (let at = 1; at < unit.length; at++) along += unit[at] * vector[at * width + score];
        along *= this.shrinks[index];
        for (let at = 1; at < unit.length; at++) vector[at * width + score] -= along * unit[at];
      }
    });
  }
}
