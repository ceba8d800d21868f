/**
 * Preconditions the features after the head, which are too many to factor: words, mostly, or a column's many values.
 * Such features are never negative, so together they mimic the intercept, which alone would slow a fit tenfold.
 * Each is therefore measured from its mean m, weighted by the score's curvature, and then scaled by the diagonal D:
 *
 *   tail ← D⁻¹ (tail − m · intercept);  head ← H⁻¹ head;  intercept ← intercept − m · tail
 */
import type { SingleNumbers } from '../../kernel/pass';
import { vectorTasks } from '../../kernel/vectors';
import { sum } from '../../sum';
import type { Objective } from '../objective';
import type { Factors } from './factors';
import { MainDirections } from './main-directions';

/**
 * A diagonal overrates words, which move together and can cancel between categories. With text, the loss's curvature
 * therefore counts for only these shares beside the penalty.
 */
const SHARES_WITH_TEXT = { head: 0.1, tail: 0.03 };
/** With fewer rows, shrinking the main directions costs more than the passes that it saves. */
const ROWS_FOR_DIRECTIONS = 256;

export class Tail {
  private readonly means: Float64Array;
  private readonly inverses: Float64Array;
  private readonly parts: Float64Array;
  private readonly head: Float64Array;
  /** Only where the numbers are in the tail, with room for a second vector to shrink. */
  private readonly main: { directions: MainDirections; spare: Float64Array } | null;
  private readonly shares: { head: number; tail: number };
  private readonly tasks: number;
  private readonly shape: [first: number, count: number, width: number];

  constructor(
    private readonly objective: Objective,
    private readonly factors: Factors,
    headSize: number,
  ) {
    const { workspace, pass, length } = objective;
    this.shares = objective.encoded.matrix.text ? SHARES_WITH_TEXT : { head: 1, tail: 1 };
    const { matrix } = objective.encoded;
    this.main =
      headSize < matrix.numberCount && matrix.rows >= ROWS_FOR_DIRECTIONS
        ? { directions: new MainDirections(workspace, matrix, pass.width), spare: objective.vector() }
        : null;
    this.means = objective.vector();
    this.inverses = objective.vector();
    this.tasks = vectorTasks(length);
    this.parts = workspace.floats(this.tasks * (pass.width + 16));
    this.head = new Float64Array(headSize * pass.width);
    this.shape = [headSize, length / pass.width - headSize, pass.width];
  }

  refresh(singles?: SingleNumbers): void {
    const { objective, means, inverses } = this;
    const floor = objective.penalty + objective.leastCurvature;
    objective.pass.curvatures(means, inverses, singles);
    const { scoreCount } = objective.pass.loss;
    const [first, , width] = this.shape;
    const { extraPenalties = [] } = objective.encoded;
    for (let at = first * width; at < extraPenalties.length * width; at++)
      inverses[at] += extraPenalties[Math.floor(at / width)] / this.shares.tail;
    this.main?.directions.fit(sum(means.subarray(0, scoreCount)) / scoreCount, floor);
    this.main?.directions.shrink(means);
    objective.workspace.run(
      'prepareTail',
      this.tasks,
      ...this.shape,
      means.byteOffset,
      inverses.byteOffset,
      this.shares.tail,
      floor,
    );
  }

  /** Replaces `vector` with M⁻¹ · vector, and returns other · M⁻¹ · other. */
  solve(vector: Float64Array, other: Float64Array): number {
    if (!this.main) return this.solveCentred(vector, other);
    const { directions, spare } = this.main;
    spare.set(other);
    directions.shrink(spare);
    directions.shrink(vector);
    const size = this.solveCentred(vector, spare);
    directions.shrink(vector);
    return size;
  }

  private solveCentred(vector: Float64Array, other: Float64Array): number {
    const { objective, factors, parts, head, tasks } = this;
    const { width, loss } = objective.pass;
    objective.workspace.run(
      'solveTail',
      tasks,
      ...[
        ...this.shape,
        this.means.byteOffset,
        this.inverses.byteOffset,
        vector.byteOffset,
        other.byteOffset,
      ],
      ...[loss.softmax ? loss.scoreCount : 0, parts.byteOffset, parts.byteLength / tasks],
    );
    factors.solve(other, head);
    let size = head.reduce((sum, value, at) => sum + value * other[at], 0) / this.shares.head;
    factors.solve(vector, head);
    vector.set(head.map((value) => value / this.shares.head));
    for (let part = 0; part < parts.length; part += parts.length / tasks) {
      for (let score = 0; score < width; score++) vector[score] -= parts[part + score];
      size += parts[part + width];
    }
    objective.centre(vector, 1);
    return size;
  }
}
