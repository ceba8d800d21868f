/**
 * Newton's method with conjugate gradients, for text and other tables whose Hessian is too large to factor.
 * The preconditioner has the head's factors, and a softened diagonal for the other features.
 */
import { combine, dot, vectorTasks } from '../../kernel/vectors';
import type { Objective } from '../objective';
import type { Directions } from './directions';
import { Factors } from './factors';
import type { Head } from './plan';

/** A Newton step is solved until the squared residual has shrunk to this share. */
const FORCING = 0.02;
const MOST_PRODUCTS = 500;
/** The diagonal overrates features that move together, as a text's do, so it counts for less beside the penalty. */
const DIAGONAL_SHARE = 1;

export class NewtonCg implements Directions {
  readonly tolerance = 1e-9;
  private readonly factors: Factors;
  private readonly inverses: Float64Array;
  private readonly residual: Float64Array;
  private readonly search: Float64Array;
  /** Holds the preconditioned residual and the Hessian's product in turn. */
  private readonly work: Float64Array;

  constructor(
    private readonly objective: Objective,
    private readonly head: Head,
  ) {
    this.factors = new Factors(objective, head);
    this.inverses = objective.vector();
    this.residual = objective.vector();
    this.search = objective.vector();
    this.work = objective.vector();
  }

  find(gradient: Float64Array, direction: Float64Array): void {
    const { objective, residual, search, work } = this;
    const { workspace, pass, penalty } = objective;
    this.refresh();
    combine(workspace, residual, -1, gradient);
    direction.fill(0);
    let size = this.precondition(search);
    const target = FORCING * size;
    for (let products = 0; products < MOST_PRODUCTS && size > 0; products++) {
      pass.hessianProduct(search, penalty, work);
      const curvature = dot(workspace, search, work);
      if (!(curvature > 0)) {
        if (products === 0) direction.set(search);
        return;
      }
      combine(workspace, direction, 1, direction, size / curvature, search);
      combine(workspace, residual, 1, residual, -size / curvature, work);
      const next = this.precondition(work);
      if (next <= target) return;
      combine(workspace, search, 1, work, next / size, search);
      size = next;
    }
  }

  stepped(): void {
    // Each Newton step starts afresh.
  }

  private refresh(): void {
    const { objective, inverses } = this;
    const floor = objective.penalty + 1e-18 * objective.totalWeight;
    this.factors.refresh();
    objective.pass.hessianDiagonal(inverses);
    objective.workspace.run(
      'invertCurvatures',
      vectorTasks(inverses.length),
      inverses.byteOffset,
      inverses.length,
      DIAGONAL_SHARE,
      floor,
    );
  }

  /** Writes M⁻¹ · residual, and returns its product with the residual. */
  private precondition(to: Float64Array): number {
    const { objective, residual, inverses } = this;
    const { width, loss } = objective.pass;
    const tail = 8 * this.head.size * width;
    objective.workspace.run(
      'precondition',
      vectorTasks(to.length),
      ...[to.byteOffset + tail, residual.byteOffset + tail, inverses.byteOffset + tail],
      ...[to.length / width - this.head.size, width, loss.softmax ? loss.scoreCount : 0],
    );
    this.factors.solve(residual, to);
    return dot(objective.workspace, residual, to);
  }
}
