/** Training rows in, models out. */
import type { Workspace } from '../kernel/workspace';
import { Problem } from '../problem';
import { withFoundTerms } from './automatic/boost';
import { encodeFirstTerms } from './automatic/first-terms';
import { encodeTraining } from './encoded';
import type { Method, Model } from './model';
import type { Encoded } from './objective';
import { choosePenalties, type Penalties, type SearchOptions } from './penalty';
import { withRowSpan } from './row-span';
import { solve } from './solve';
import type { Effort } from './solver/minimise';
import { hasCostlyTexts } from './texts/effort';
import { withMeaning } from './texts/with-meaning';
import { reweighted, type Training } from './training';

export interface FitOptions extends SearchOptions, Pick<Effort, 'heldOut'> {
  /** One for both methods, or one for each. 'auto' is chosen for each from the training rows alone. */
  penalty: number | 'auto' | Record<Method, number>;
  /** With penalties that were searched for elsewhere. */
  stretch?: Penalties['stretch'];
  threshold?: Penalties['threshold'];
  /** Models to start from, of any encoding and classes. They change the time that a fit takes, not its result. */
  start?: readonly Model[];
  /** Parallel to the training rows: the penalty search holds rows with one number out together. -1 is no group. */
  groups?: Int32Array | null;
  /** Finds curves and combinations with less care, as it does for held-out rows. */
  quick?: boolean;
  /** Hears how long it took to turn columns into features, and those into weights. */
  onSeconds?: (seconds: { encode: number; fit: number }) => void;
}

/** Of an automatic fit's progress, the share that comes before boosting. */
const SOLVER_SHARE = 0.4;

/** The solver's models, with the penalties that were given or are chosen here. */
function solveAll(encoded: Encoded, methods: readonly Method[], options: FitOptions): Model[] {
  const { workspace, training } = encoded;
  const { penalty, onProgress, heldOut } = options;
  const searchShare = penalty === 'auto' ? Math.min(0.5, 20_000 / training.rows.length) : 0;
  const onSearch = (share: number) => onProgress?.(share * searchShare);
  const chosen: Penalties =
    penalty === 'auto'
      ? choosePenalties(workspace, training, { ...options, methods, onProgress: onSearch }, encoded)
      : {
          penalty: typeof penalty === 'number' ? { multinomial: penalty, oneVsRest: penalty } : penalty,
          start: [],
          stretch: options.stretch,
          threshold: options.threshold,
        };
  let multinomial: Model | undefined;
  return methods.map((method, at) => {
    const start =
      [...(options.start ?? []), ...chosen.start].find((model) => model.method === method) ?? multinomial;
    const onSolve = (share: number) =>
      onProgress?.(searchShare + ((1 - searchShare) * (at + share)) / methods.length);
    const model = solve(encoded, method, chosen.penalty[method], start, { heldOut, onProgress: onSolve });
    if (method === 'multinomial' && encoded.learned.length > 2 && hasCostlyTexts(encoded))
      multinomial = model;
    if (model.several && chosen.threshold) model.several = { threshold: chosen.threshold };
    const stretch = chosen.stretch?.[method];
    return stretch ? { ...model, weights: model.weights.map((weight) => stretch * weight) } : model;
  });
}

/** One model for each of `options.methods`, in their order. */
export function fitModels(workspace: Workspace, training: Training, options: FitOptions): Model[] {
  const { methods, penalty, automatic, heldOut = false, seed = 0, onProgress } = options;
  if (typeof penalty === 'number' && !(penalty >= 0 && penalty < Infinity))
    throw new Problem('bad-penalty', 'The penalty must be a number of 0 or more, or automatic.');
  const began = performance.now();
  const weighted = reweighted(training, options.groups ?? null);
  if (weighted.rows.length === 0)
    throw new Problem('no-training-rows', 'There are no labelled rows to learn from. Label some rows first.');

  return workspace.scoped(() => {
    const weighed = withMeaning(workspace, weighted, seed);
    const encoded = automatic
      ? encodeFirstTerms(workspace, weighed, heldOut)
      : encodeTraining(workspace, weighed);
    const encodedAt = performance.now();
    // With two categories the methods are one model.
    const isOne =
      encoded.learned.length <= 2 &&
      (typeof penalty !== 'object' || penalty.multinomial === penalty.oneVsRest);
    const solverShare = automatic ? SOLVER_SHARE : 1;
    let models = solveAll(withRowSpan(encoded), isOne ? methods.slice(0, 1) : methods, {
      ...options,
      onProgress: (share) => onProgress?.(share * solverShare),
    });
    if (automatic)
      models = withFoundTerms(encoded, models, {
        seed,
        quick: options.quick ?? heldOut,
        onProgress: (share) => onProgress?.(solverShare + share * (1 - solverShare)),
      });
    onProgress?.(1);
    options.onSeconds?.({ encode: (encodedAt - began) / 1000, fit: (performance.now() - encodedAt) / 1000 });
    return methods.map(
      (method, at) => models[at] ?? { ...models[0], method, weights: models[0].weights.slice() },
    );
  });
}
