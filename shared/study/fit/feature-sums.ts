import type { DesignMatrix } from '../../kernel/design-matrix';
import { Pass } from '../../kernel/pass';
import type { Workspace } from '../../kernel/workspace';

/** Xᵀ · A by the kernel, for a matrix A with `count` figures for each row. */
export class FeatureSums {
  /** Of a line of A, and of the sums. */
  readonly width: number;
  /** A, for the caller to fill. */
  readonly figures: Float64Array;
  private readonly pass: Pass;
  private readonly sums: Float64Array;

  constructor(workspace: Workspace, matrix: DesignMatrix, count: number) {
    this.pass = new Pass(workspace, matrix, { scoreCount: count, softmax: false }, 'fitting');
    this.width = this.pass.width;
    this.figures = this.pass.answers;
    this.sums = workspace.floats(matrix.featureCount * this.width);
  }

  /** Features × width, good until the next call. */
  summed(): Float64Array {
    this.pass.sumAnswers(this.sums);
    return this.sums;
  }
}
