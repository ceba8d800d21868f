/** Predictions for rows that the model, its encoding and its automatic penalty never saw. */
import type { Workspace } from '../kernel/workspace';
import { type FitOptions, fitModels } from './fit';
import type { Model } from './model';
import { choosePenalties } from './penalty';
import { predictProbabilities } from './predict';
import { reweighted, type Training } from './training';

export interface HeldOutSplit {
  /**
   * Parallel to the training rows; 0 is not trained on. A counted row can be on both sides. They are written out
   * when asked for, since those of all folds together would be large.
   */
  trainWeights: () => Float64Array;
  /** Positions among the training rows. */
  test: Int32Array;
}

interface HeldOutPrediction {
  /** An index into the splits. */
  split: number;
  /** Fitted on the split's training side. */
  model: Model;
  /** The split's test positions × classes, row-major. */
  probabilities: Float64Array;
}

/** Splits share one penalty search while this many rows are on the training side of them all. */
const ENOUGH_TO_SEARCH = 3000;

/** How many of the splits, from the first on, can share a search, and the weights that none of them holds out. */
function commonRows(
  { weights }: Training,
  splits: readonly HeldOutSplit[],
): { count: number; weights: Float64Array } {
  let common = splits[0].trainWeights();
  let count = 1;
  for (; count < splits.length; count++) {
    const trainWeights = splits[count].trainWeights();
    const fewer = new Float64Array(common.length);
    let rows = 0;
    for (let at = 0; at < common.length; at++) {
      if (trainWeights[at] > 0)
        fewer[at] = Math.max(0, common[at] - ((weights?.[at] ?? 1) - trainWeights[at]));
      if (fewer[at] > 0) rows++;
    }
    if (rows < Math.max(ENOUGH_TO_SEARCH, common.length / 3)) break;
    common = fewer;
  }
  return { count, weights: common };
}

/** Yields split by split, and within a split in the order of `options.methods`. */
export function* predictHeldOut(
  workspace: Workspace,
  training: Training,
  splits: readonly HeldOutSplit[],
  options: FitOptions,
): Generator<HeldOutPrediction> {
  let { start, penalty, stretch, threshold } = options;
  // A fit of texts stops early and keeps traces of its start, which must therefore not know the rows that test it.
  if (training.texts) start = [];
  let searchedUpTo = options.penalty === 'auto' ? 0 : splits.length;
  for (const [split, { trainWeights, test }] of splits.entries()) {
    const report = (from: number, to: number) => (share: number) =>
      options.onProgress?.((split + from + share * (to - from)) / splits.length);
    let searchShare = 0;
    if (split === searchedUpTo) {
      const { count, weights } = commonRows(training, splits.slice(split));
      searchedUpTo += count;
      penalty = 'auto';
      if (training.texts) start = [];
      if (count > 1) {
        searchShare = 0.4;
        const common = reweighted(training, options.groups ?? null, weights);
        const chosen = choosePenalties(workspace, common, { ...options, onProgress: report(0, searchShare) });
        ({ penalty, stretch, threshold } = chosen);
        if (!start?.length) start = chosen.start;
      }
    }
    const onProgress = report(searchShare, 1);
    const models = fitModels(
      workspace,
      { ...training, weights: trainWeights() },
      { ...options, penalty, stretch, threshold, start, onProgress, heldOut: true },
    );
    const rows = test.map((position) => training.rows[position]);
    for (const model of models)
      yield { split, model, probabilities: predictProbabilities(workspace, model, training.columns, rows) };
    // The fit on all rows is closer to each split's than they are to one another.
    if (!training.texts) start = options.start?.length ? options.start : models;
  }
}
