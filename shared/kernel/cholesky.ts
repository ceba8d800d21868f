/** One symmetric matrix, factored by the kernel. */
import type { Workspace } from './workspace';

/** Keeps pivots above rounding without moving a standard error's first eight digits. */
const DAMPING = 1e-15;

/** The kernel works on four rows at a time. */
export const strideOf = (order: number): number => Math.ceil(order / 4) * 4;

/** Lives in the workspace, so only within the scope in which it was made. */
export class Cholesky {
  private readonly order: number;
  private readonly stride: number;
  private readonly factor: Float64Array;
  private readonly values: Float64Array;

  /** Only the lower triangle of `matrix` is read. `ridge` is added to the diagonal. */
  constructor(
    private readonly workspace: Workspace,
    matrix: Float64Array,
    ridge = 0,
  ) {
    const order = (this.order = Math.sqrt(matrix.length));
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

  /** An entry of the lower triangular L, where the matrix is L Lᵀ. */
  lower(row: number, column: number): number {
    return this.factor[column * this.stride + row];
  }

  solve(vector: Float64Array): Float64Array {
    this.values.fill(0).set(vector);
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
