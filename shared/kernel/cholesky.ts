/** One symmetric matrix, factored by the kernel. */
import { taskCount, type Workspace } from './workspace';

/** Keeps pivots above rounding without moving a standard error's first eight digits. */
const DAMPING = 1e-15;

/** The kernel works on four rows at a time. */
export const strideOf = (order: number): number => Math.ceil(order / 4) * 4;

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
    const { workspace, factor, order, stride, values } = this;
    values.fill(0).set(vector);
    workspace.kernel.solveBlocks(factor.byteOffset, 1, order, stride, values.byteOffset);
    return values.slice();
  }

  inverse(): Float64Array {
    const { workspace, factor, order, stride } = this;
    return workspace.scoped(() => {
      const lower = workspace.floats(stride * stride);
      workspace.run(
        'invertFactor',
        taskCount(order ** 3 / 2),
        factor.byteOffset,
        order,
        stride,
        lower.byteOffset,
      );
      return mirrored(lower, order, stride);
    });
  }
}
