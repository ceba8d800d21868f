/** What the fits, tests and checks need of a log-likelihood. Its weights start with features × equations, row-major. */
import type { Workspace } from '../../kernel/workspace';
import type { StudyMatrix } from '../design/matrix';
import type { Point } from './maximise';

/** Rows × `width`, good until the likelihood is next used. */
export interface Answers {
  values: Float64Array;
  width: number;
}

export interface Likelihood {
  readonly workspace: Workspace;
  readonly matrix: StudyMatrix;
  /** The number of weights. */
  readonly size: number;
  /** Multiplications in one information matrix. */
  readonly cost: number;
  /** The best weights that use no column. */
  interceptsAlone(): Float64Array;
  /** By category, in the order of the matrix's labels. Call `at` again before taking a derivative. */
  probabilities(weights: Float64Array): Answers;
  /** Visits what a step adds to each row's lead of its own category over another. Call `at` again afterwards. */
  eachMargin(step: Float64Array, visit: (margin: number, own: number, other: number) => void): void;
  /** The log-likelihood. The derivatives below are taken at the weights that were last given here. */
  at(weights: Float64Array): Point;
  /** Minus the Hessian. */
  information(): Float64Array;
  /** The same at `interceptsAlone`, where there is a quicker way to it. */
  informationAtIntercepts?(): Float64Array;
  /** Near enough to that to guide a step. */
  roughInformation(): Float64Array;
  /** Adds one row's gradient, by its weight. */
  addRowGradient(row: number, to: Float64Array): void;
}
