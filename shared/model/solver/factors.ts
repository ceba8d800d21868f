/** Cholesky factors of the head's Hessian, estimated from a sample of its summands (see kernel/assembly/gram.ts). */
import { meanSquares } from '../../terms/design';
import { strideOf } from '../../kernel/cholesky';
import { summandRates, summandRoom } from '../../kernel/grams';
import { passOperations } from '../../kernel/pass';
import { vectorTasks } from '../../kernel/vectors';
import { taskCount } from '../../kernel/workspace';
import type { Objective } from '../objective';
import type { Head } from './plan';

/** Each pivot gains this share of its diagonal entry, so that features which repeat each other stay solvable. */
const DAMPING = 1e-11;
/**
 * A category that the weights all but rule out has much doubt, but so little curvature that the sample may miss it all.
 * Beside a tail, whose one scale must suit every score, its intercept counts as having this share of its doubt.
 */
const LEAST_SHARE_OF_DOUBT = 0.05;

export class Factors {
  /** Summands to take for each score. */
  private summands: number;
  private readonly tasks: number;
  /** The length of a slice's Gram matrices. */
  private readonly summed: number;
  private readonly slices: Float64Array;
  private readonly rarities: Float64Array;
  private readonly rates: Float64Array;
  private readonly matrices: Float64Array;
  /** The head's part of a vector, one score after another. */
  private readonly values: Float64Array;
  private readonly shape: [count: number, order: number, stride: number];

  constructor(
    private readonly objective: Objective,
    private readonly head: Head,
  ) {
    const { workspace, pass, encoded } = objective;
    const { scoreCount } = pass.loss;
    const operations = passOperations(encoded.matrix, pass.width);
    const { grams } = head;
    const stride = strideOf(head.size);
    this.summed = grams * stride ** 2;
    const sliceLength = Math.ceil((this.summed + grams + summandRoom(head.numberCount)) / 16) * 16;
    const order = head.coupled ? head.size * scoreCount : head.size;
    this.shape = [head.coupled ? 1 : scoreCount, order, strideOf(order)];
    // Without a penalty nothing stands in for a missed summand, so the sample is larger.
    this.summands = head.summands * (objective.penalty > 0 ? 1 : 16);
    this.tasks = taskCount(operations, Math.min(8, operations / (50 * this.summed)));
    this.slices = workspace.floats(this.tasks * sliceLength);
    this.matrices = head.coupled ? workspace.floats(strideOf(order) ** 2) : this.slices;
    this.values = workspace.floats(head.size * scoreCount);
    this.rates = workspace.floats(grams);
    this.rarities = workspace.floats(head.size);
    this.writeRarities();
  }

  /** For when the sample has proved too coarse. In the end every summand is taken. */
  refine(): void {
    this.summands *= 3;
  }

  /** Factors the Hessian at the weights that were last evaluated. */
  refresh(): void {
    const { objective, head, slices, tasks, matrices } = this;
    const { workspace, pass, penalty } = objective;
    const { extraPenalties } = objective.encoded;
    const [count, order, stride] = this.shape;
    const gramStride = strideOf(head.size);
    const sliceBytes = slices.byteLength / tasks;
    this.rates.set(summandRates(pass.doubts, objective.totalWeight, this.summands, head.coupled));
    workspace.run(
      'sumGrams',
      tasks,
      ...[pass.address, Number(head.coupled), head.numberCount, head.codeCount, gramStride],
      ...[this.rarities.byteOffset, this.rates.byteOffset, slices.byteOffset, sliceBytes],
    );
    workspace.run(
      'addSlices',
      vectorTasks(tasks * this.summed),
      slices.byteOffset,
      sliceBytes,
      tasks,
      this.summed,
    );
    if (head.coupled)
      workspace.kernel.assembleCoupled(
        matrices.byteOffset,
        stride,
        slices.byteOffset,
        pass.loss.scoreCount,
        head.size,
        gramStride,
      );
    for (let block = 0; block < count; block++)
      for (let at = 0; at < order; at++)
        matrices[block * stride ** 2 + at * (stride + 1)] +=
          objective.leastCurvature +
          (at % head.size === 0 ? 0 : penalty + (extraPenalties?.[at % head.size] ?? 0));
    if (!head.whole)
      pass.doubts.forEach((doubt, score) => {
        const intercept = score * stride ** 2;
        matrices[intercept] = Math.max(matrices[intercept], LEAST_SHARE_OF_DOUBT * doubt);
      });
    workspace.run(
      'factorBlocks',
      taskCount(head.factorOperations, count),
      matrices.byteOffset,
      ...this.shape,
      DAMPING,
    );
  }

  /** Writes H⁻¹ · from to the head's part of `to`. */
  solve(from: Float64Array, to: Float64Array): void {
    const { objective, values } = this;
    const { size } = this.head;
    const { width, loss } = objective.pass;
    for (let score = 0; score < loss.scoreCount; score++)
      for (let feature = 0; feature < size; feature++)
        values[score * size + feature] = from[feature * width + score];
    objective.workspace.kernel.solveBlocks(this.matrices.byteOffset, ...this.shape, values.byteOffset);
    for (let score = 0; score < loss.scoreCount; score++)
      for (let feature = 0; feature < size; feature++)
        to[feature * width + score] = values[score * size + feature];
    objective.centre(to, size);
  }

  /** 1 / (mean of x² · features), so that a row's leverage Σ x² · rarity averages 1. */
  private writeRarities(): void {
    const { size } = this.head;
    const squares = meanSquares(this.objective.encoded.design).subarray(0, size);
    this.rarities.fill(1 / size).set(squares.map((square) => 1 / size / square));
  }
}
