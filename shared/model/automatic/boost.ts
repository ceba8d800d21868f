/** Adds curves and combinations to models that the solver has fitted. It sees no rows but their training rows. */
import { seededRandom } from '../../random/random';
import { sum } from '../../sum';
import type { Axis } from '../../terms/axis';
import { columnsRead } from '../../terms/design';
import { type Model, scoreCountOf } from '../model';
import type { Encoded } from '../objective';
import { subsample } from '../subsample';
import { bagsFor, heldOutPortions, isCounted } from './bags';
import { axesOf, binnedTable } from './binned';
import { boostCombinations } from './combinations';
import { boostCurves } from './curves';
import { type Effort, effortFor } from './effort';
import { type Boosting, Ensemble, type Family, runTogether } from './ensemble';
import { withSteps } from './found-terms';
import { MOST_OFFERED } from './pool';
import { BATCH, MOST_TREE_LEAVES, Trees } from './trees';

/** Fewer rows get straight lines. */
const FEWEST_ROWS = 100;
/** A larger table is boosted on a sample, and a table of many categories on one of fewer scores in all. */
const MOST_ROWS = 100_000;
const MOST_SCORES = 1_000_000;

export interface BoostOptions {
  seed: number;
  quick: boolean;
  onProgress: (share: number) => void;
}

function familyOf({ method, learned, several }: Model): Family {
  if (several || scoreCountOf(learned) === 1) return 'independent';
  return method === 'multinomial' ? 'softmax' : 'shares';
}

function* boost(
  ensemble: Ensemble,
  model: Model,
  axes: Axis[],
  effort: Effort,
  seed: number,
): Boosting<Model> {
  yield* ensemble.refresh();
  const curved = yield* boostCurves(ensemble, ensemble.checkpoint());

  const read = columnsRead(model.design);
  const earned = new Set(curved.steps.flat().flatMap((step) => step.axes));
  axes.forEach(({ column }, axis) => read.has(column) && earned.add(axis));
  yield* boostCombinations(ensemble, curved, new Trees(ensemble, curved, earned, effort, seededRandom(seed)));

  const { steps, shares } = ensemble;
  const weighed = steps.flatMap((own, bag) =>
    own.map((step, at) => ({
      ...step,
      share: (at < shares.earlySteps[bag] ? shares.curves : 1) / steps.length,
    })),
  );
  return withSteps(model, shares.solver, weighed, axes);
}

/** One model for each that is given. */
export function withFoundTerms(
  encoded: Encoded,
  models: Model[],
  { seed, quick, onProgress }: BoostOptions,
): Model[] {
  const { workspace, training, learned } = encoded;
  if (learned.length < 2 || sum(training.weights) < FEWEST_ROWS) return models;
  const share = Math.min(MOST_ROWS, MOST_SCORES / learned.length) / training.rows.length;
  const boosted = share < 0.8 ? subsample(training, share, seed) : training;
  const axes = axesOf(encoded, boosted);
  if (axes.length === 0) return models;

  return workspace.scoped(() => {
    const table = binnedTable(encoded, boosted, axes);
    const effort = effortFor(boosted.rows.length, table.scoreCount, quick);
    const portions = heldOutPortions(boosted, effort, seed + 1);
    if (portions.length === 0) return models;
    const room = {
      rounds: Math.max(BATCH, axes.length + 1),
      histograms: Math.max(MOST_TREE_LEAVES * Math.min(axes.length, MOST_OFFERED), 3 * axes.length),
    };
    const runs = models.map((model): [Ensemble, Boosting<Model>] => {
      const bags = bagsFor(encoded, boosted, model, portions);
      const ensemble = new Ensemble(workspace, table, bags, familyOf(model), room, isCounted(boosted));
      return [ensemble, boost(ensemble, model, axes, effort, seed)];
    });
    return runTogether(workspace, runs, onProgress);
  });
}
