/** Vectors, and symmetric matrices held whole and row by row. The kernel factors them. */
import type { Workspace } from '../../kernel/workspace';

/** Keeps pivots above rounding without moving a standard error's first eight digits. */
const DAMPING = 1e-15;

const orderOf = (matrix: Float64Array): number => Math.sqrt(matrix.length);

/** The kernel works on four rows at a time. */
export const strideOf = (order: number): number => Math.ceil(order / 4) * 4;

export function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at] * b[at];
  return sum;
}

export function addScaled(to: Float64Array, from: Float64Array, factor: number): void {
  for (let at = 0; at < to.length; at++) to[at] += factor * from[at];
}

export function multiply(matrix: Float64Array, vector: Float64Array): Float64Array {
  const order = vector.length;
  return vector.map((_, row) => dot(matrix.subarray(row * order, (row + 1) * order), vector));
}

/** A weighted sum of a vector's entries, as [position, factor]. */
export type Contrast = [number, number][];

export const applyContrast = (contrast: Contrast, vector: Float64Array): number =>
  contrast.reduce((sum, [at, factor]) => sum + factor * vector[at], 0);

export function timesContrast(matrix: Float64Array, contrast: Contrast): Float64Array {
  const order = orderOf(matrix);
  const product = new Float64Array(order);
  for (const [row, factor] of contrast)
    addScaled(product, matrix.subarray(row * order, (row + 1) * order), factor);
  return product;
}

/** Copies the lower triangle of a matrix with any stride into a whole one. */
export function mirrored(lower: Float64Array, order: number, stride: number): Float64Array {
  const whole = new Float64Array(order * order);
  for (let row = 0; row < order; row++)
    for (let column = 0; column <= row; column++)
      whole[row * order + column] = whole[column * order + row] = lower[row * stride + column];
  return whole;
}

/** Lives in the workspace, so only within the scope in which it was made. */
export class Cholesky {
  private readonly order: number;
  private readonly stride: number;
  private readonly factor: Float64Array;
  private readonly values: Float64Array;

  /** `ridge` is added to the diagonal. */
  constructor(
    private readonly workspace: Workspace,
    matrix: Float64Array,
    ridge = 0,
  ) {
    const order = (this.order = orderOf(matrix));
    const stride = (this.stride = strideOf(order));
    this.factor = workspace.floats(stride * stride);
    this.values = workspace.floats(order);
    for (let row = 0; row < order; row++) {
      this.factor.set(matrix.subarray(row * order, row * order + row + 1), row * stride);
      this.factor[row * (stride + 1)] += ridge;
    }
    workspace.run('factorBlocks', 1, this.factor.byteOffset, 1, order, stride, DAMPING);
  }

  /** Each variable's variance that the ones before it leave unexplained. Their product is the determinant. */
  get pivots(): Float64Array {
    return this.values.map((_, at) => this.factor[at * (this.stride + 1)] ** 2);
  }

  solve(vector: Float64Array): Float64Array {
    this.values.set(vector);
    this.solveFrom(0);
    return this.values.slice();
  }

  /** The inverse's lower right corner depends only on the factor's, which saves two thirds of the work. */
  inverse(): Float64Array {
    const { order, values } = this;
    const inverse = new Float64Array(order * order);
    for (let column = 0; column < order; column++) {
      values.fill(0)[column] = 1;
      this.solveFrom(column);
      for (let row = column; row < order; row++)
        inverse[row * order + column] = inverse[column * order + row] = values[row];
    }
    return inverse;
  }

  private solveFrom(first: number): void {
    const corner = this.factor.byteOffset + 8 * first * (this.stride + 1);
    this.workspace.kernel.solveBlocks(
      corner,
      1,
      this.order - first,
      this.stride,
      this.values.byteOffset + 8 * first,
    );
  }
}
