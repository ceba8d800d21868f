/** Training rows in, models out. */
import type { Workspace } from '../kernel/workspace';
import { Problem } from '../problem';
import { encodeTraining } from './encoded';
import type { Method, Model } from './model';
import { choosePenalty, type PenaltyChoice } from './penalty';
import { solve } from './solve';
import { reweighted, type Training } from './training';

export interface FitOptions {
  methods: readonly Method[];
  /** 'auto' is chosen for each method from the training rows alone. */
  penalty: number | 'auto';
  /** Models to start from, of any encoding and classes. They change the time that a fit takes, not its result. */
  start?: readonly Model[];
  /** Parallel to the training rows: the penalty search holds rows with one number out together. -1 is no group. */
  groups?: Int32Array | null;
  seed?: number;
  /** Hears a share from 0 to 1, many times a second. */
  onProgress?: (share: number) => void;
  /** Hears how long it took to turn columns into features, and those into weights. */
  onSeconds?: (seconds: { encode: number; fit: number }) => void;
}

/** One model for each of `options.methods`, in their order. */
export function fitModels(workspace: Workspace, training: Training, options: FitOptions): Model[] {
  const { methods, penalty, seed = 0, onProgress } = options;
  if (penalty !== 'auto' && !(penalty >= 0 && penalty < Infinity))
    throw new Problem('bad-penalty', 'The penalty must be a number of 0 or more, or automatic.');
  const began = performance.now();
  const weighted = reweighted(training, options.groups ?? null);
  if (weighted.rows.length === 0)
    throw new Problem('no-training-rows', 'There are no labelled rows to learn from. Label some rows first.');

  return workspace.scoped(() => {
    const encoded = encodeTraining(workspace, weighted);
    const encodedAt = performance.now();
    const models: Model[] = [];
    for (const method of methods) {
      // With two categories the methods are one model.
      if (models.length > 0 && encoded.learned.length <= 2) {
        models.push({ ...models[0], method, weights: models[0].weights.slice() });
        continue;
      }
      const report = (from: number, to: number) => (share: number) =>
        onProgress?.((models.length + from + share * (to - from)) / methods.length);
      const searchShare = penalty === 'auto' ? 0.5 : 0;
      const choice: PenaltyChoice =
        penalty === 'auto' ? choosePenalty(encoded, method, seed, report(0, searchShare)) : { penalty };
      const start = options.start?.find((model) => model.method === method) ?? choice.start;
      models.push(solve(encoded, method, choice.penalty, start, { onProgress: report(searchShare, 1) }));
    }
    onProgress?.(1);
    options.onSeconds?.({ encode: (encodedAt - began) / 1000, fit: (performance.now() - encodedAt) / 1000 });
    return models;
  });
}
