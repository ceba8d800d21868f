/**
 * Hundreds of numbers in a row make a pass long, and in single floats it takes half the time. Their rounding moves a
 * gradient far less than a step does until the very end, so only a fit's last passes are in doubles.
 */
import type { SingleNumbers } from '../../kernel/pass';
import type { Objective } from '../objective';

/** With fewer numbers, the loss takes most of a pass. */
const FEWEST_NUMBERS = 64;
/** A smaller matrix is passed over in no time, and the copy of a larger one would need more than 250 MB. */
const [FEWEST_CELLS, MOST_CELLS] = [1e5, 6e7];
/** How far rounding can move the objective, as a share of it. */
const NOISE = { doubles: 1e-12, singles: 1e-5 };
/** A fit to this tolerance or a looser one may end in singles. */
const ROUGH = 1e-8;
/** Any other turns to doubles at this many times its tolerance, or where rounding starts to tell, */
const [NEARLY, SINGLES_REACH] = [3, 1e-12];
/** or after so many steps without coming closer, since large weights that cancel round worse. */
const PATIENCE = 8;

export class Precision {
  /** Of the last evaluation. */
  wasSingle = false;
  /** For the next. */
  singles: SingleNumbers | undefined;
  private lowest = Infinity;
  private idleSteps = 0;

  constructor(
    private readonly objective: Objective,
    private readonly tolerance: number,
  ) {
    const { rows, numberCount, text } = objective.encoded.matrix;
    const cells = rows * numberCount;
    const pays = !text && numberCount >= FEWEST_NUMBERS && cells >= FEWEST_CELLS && cells <= MOST_CELLS;
    // Without a penalty, the least of slopes decide whether there is an optimum.
    if (pays && objective.penalty > 0) this.singles = objective.pass.singleNumbers();
  }

  /** Of the value last evaluated. */
  get noise(): number {
    return this.wasSingle || this.objective.encoded.matrix.text?.vectors ? NOISE.singles : NOISE.doubles;
  }

  /** Whether the fit may end on the gradient last evaluated. */
  get suffices(): boolean {
    return !this.wasSingle || this.tolerance >= ROUGH;
  }

  evaluate(weights: Float64Array, gradient: Float64Array): number {
    this.wasSingle = this.singles !== undefined;
    return this.objective.evaluate(weights, gradient, this.singles);
  }

  /** Hears how far the fit seems from its optimum, as a share of the objective. */
  reached(gap: number): void {
    this.idleSteps = gap < this.lowest ? 0 : this.idleSteps + 1;
    this.lowest = Math.min(this.lowest, gap);
    const isNear = this.tolerance < ROUGH && gap <= Math.max(NEARLY * this.tolerance, SINGLES_REACH);
    if (isNear || this.idleSteps >= PATIENCE) this.raise();
  }

  /** From here on, doubles. */
  raise(): void {
    this.singles = undefined;
  }
}
