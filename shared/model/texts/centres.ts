/** A category's centre is the sum of its rows' features, at length 1. It takes one pass to find, where a fit takes dozens. */
import type { DesignMatrix } from '../../kernel/design-matrix';
import { Pass } from '../../kernel/pass';
import type { Workspace } from '../../kernel/workspace';

/** Sums and centres are features × `width` in the workspace, with a score for every class and no use for the intercept's line. */
export class Centres {
  readonly width: number;
  private readonly pass: Pass;

  constructor(
    private readonly workspace: Workspace,
    private readonly matrix: DesignMatrix,
    classCount: number,
  ) {
    this.pass = new Pass(workspace, matrix, { scoreCount: classCount, softmax: false }, 'fitting');
    this.width = this.pass.width;
  }

  vector(): Float64Array {
    return this.workspace.floats(this.matrix.featureCount * this.width);
  }

  /** `fill` writes rows × width: how much of each row goes to each class. */
  sum(to: Float64Array, fill: (amounts: Float64Array) => void): void {
    fill(this.pass.answers.fill(0));
    this.pass.sumAnswers(to);
    to.fill(0, 0, this.width);
  }

  /** Rows × width: each row's product with each centre. The next call overwrites it. */
  likeness(sums: Float64Array): Float64Array {
    this.pass.predict('scores', sums);
    const { width } = this;
    const { answers } = this.pass;
    const factors = inverseLengths(sums, width);
    for (let line = 0; line < answers.length; line += width)
      for (let score = 0; score < width; score++) answers[line + score] *= factors[score];
    return answers;
  }
}

/** For each column of `sums`; 0 for one of zeros. */
export function inverseLengths(sums: Float64Array, width: number): Float64Array {
  const squares = new Float64Array(width);
  for (let line = 0; line < sums.length; line += width)
    for (let score = 0; score < width; score++) squares[score] += sums[line + score] ** 2;
  return squares.map((square) => (square > 0 ? 1 / Math.sqrt(square) : 0));
}
