/** Predictions for rows that the model, its encoding and its automatic penalty never saw. */
import type { Workspace } from '../kernel/workspace';
import { type FitOptions, fitModels } from './fit';
import type { Model } from './model';
import { predictProbabilities } from './predict';
import type { Training } from './training';

export interface HeldOutSplit {
  /** Parallel to the training rows; 0 is not trained on. A counted row can be on both sides. */
  trainWeights: Float64Array;
  /** Positions among the training rows. */
  test: Int32Array;
}

export interface HeldOutPrediction {
  /** An index into the splits. */
  split: number;
  /** Fitted on the split's training side. */
  model: Model;
  /** The split's test positions × classes, row-major. */
  probabilities: Float64Array;
}

/** Yields split by split, and within a split in the order of `options.methods`. Each fit runs to its own optimum. */
export function* predictHeldOut(
  workspace: Workspace,
  training: Training,
  splits: readonly HeldOutSplit[],
  options: FitOptions,
): Generator<HeldOutPrediction> {
  let { start } = options;
  for (const [split, { trainWeights, test }] of splits.entries()) {
    const onProgress = (share: number) => options.onProgress?.((split + share) / splits.length);
    const models = fitModels(
      workspace,
      { ...training, weights: trainWeights },
      { ...options, start, onProgress },
    );
    const rows = test.map((position) => training.rows[position]);
    for (const model of models)
      yield { split, model, probabilities: predictProbabilities(workspace, model, training.columns, rows) };
    // The fit on all rows is closer to each split's than they are to one another.
    start = options.start?.length ? options.start : models;
  }
}
