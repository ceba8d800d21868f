/** Training rows in, models out. */
import type { Workspace } from '../kernel/workspace';
import { Problem } from '../problem';
import { encodeTraining } from './encoded';
import type { Method, Model } from './model';
import { choosePenalties, type Penalties, type SearchOptions } from './penalty';
import { withRowSpan } from './row-span';
import { solve } from './solve';
import type { Effort } from './solver/minimise';
import { reweighted, type Training } from './training';

export interface FitOptions extends SearchOptions, Pick<Effort, 'heldOut'> {
  /** One for both methods, or one for each. 'auto' is chosen for each from the training rows alone. */
  penalty: number | 'auto' | Record<Method, number>;
  /** Models to start from, of any encoding and classes. They change the time that a fit takes, not its result. */
  start?: readonly Model[];
  /** Parallel to the training rows: the penalty search holds rows with one number out together. -1 is no group. */
  groups?: Int32Array | null;
  /** Hears how long it took to turn columns into features, and those into weights. */
  onSeconds?: (seconds: { encode: number; fit: number }) => void;
}

/** One model for each of `options.methods`, in their order. */
export function fitModels(workspace: Workspace, training: Training, options: FitOptions): Model[] {
  const { methods, penalty, onProgress } = options;
  if (typeof penalty === 'number' && !(penalty >= 0 && penalty < Infinity))
    throw new Problem('bad-penalty', 'The penalty must be a number of 0 or more, or automatic.');
  const began = performance.now();
  const weighted = reweighted(training, options.groups ?? null);
  if (weighted.rows.length === 0)
    throw new Problem('no-training-rows', 'There are no labelled rows to learn from. Label some rows first.');

  return workspace.scoped(() => {
    const features = encodeTraining(workspace, weighted);
    const encodedAt = performance.now();
    const encoded = withRowSpan(features);
    const searchShare = penalty === 'auto' ? Math.min(0.5, 20_000 / weighted.rows.length) : 0;
    const onSearch = (share: number) => onProgress?.(share * searchShare);
    const chosen: Penalties =
      penalty === 'auto'
        ? choosePenalties(workspace, weighted, { ...options, onProgress: onSearch }, encoded)
        : {
            penalty: typeof penalty === 'number' ? { multinomial: penalty, oneVsRest: penalty } : penalty,
            start: [],
          };

    const models: Model[] = [];
    for (const [at, method] of methods.entries()) {
      const [first] = models;
      // With two categories the methods are one model.
      if (encoded.learned.length <= 2 && first?.penalty === chosen.penalty[method]) {
        models.push({ ...first, method, weights: first.weights.slice() });
        continue;
      }
      const start = [...(options.start ?? []), ...chosen.start].find((model) => model.method === method);
      const onSolve = (share: number) =>
        onProgress?.(searchShare + ((1 - searchShare) * (at + share)) / methods.length);
      models.push(
        solve(encoded, method, chosen.penalty[method], start, {
          heldOut: options.heldOut,
          onProgress: onSolve,
        }),
      );
    }
    onProgress?.(1);
    options.onSeconds?.({ encode: (encodedAt - began) / 1000, fit: (performance.now() - encodedAt) / 1000 });
    return models;
  });
}
