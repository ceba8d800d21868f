/** Each booster's rows, and the scores that it starts from. */
import { seededRandom } from '../../random/random';
import { sum } from '../../sum';
import { writeColdStart } from '../cold-start';
import { deal, type Portion, unitsOf, weightsWithout } from '../deal';
import type { Model } from '../model';
import { type Encoded, Objective } from '../objective';
import { ownScores } from '../predict';
import { minimise } from '../solver/minimise';
import type { WeightedTraining } from '../training';
import type { Effort } from './effort';

const ROUGH = 5e-3;
/** With so many rows for each weight, a model answers its own rows no better than new ones. */
const ROWS_A_WEIGHT = 200;

export interface Bag {
  /** Parallel to the rows. */
  train: Float64Array;
  heldOut: Portion;
  /** Rows × scores: those of the solver's terms, as they are for rows that they were not fitted to. */
  offsets: Float64Array;
}

export const isCounted = ({ weights }: WeightedTraining): boolean => weights.every(Number.isInteger);

/** None if the rows are tied into too few groups. */
export function heldOutPortions(
  training: WeightedTraining,
  { portions, bags }: Effort,
  seed: number,
): Portion[] {
  const population = { training, groups: training.groups, counted: isCounted(training) };
  const units = unitsOf(population);
  if (units.sizes.length < 2 * portions) return [];
  return deal(population, units, new Array<number>(portions).fill(1), seededRandom(seed)).slice(0, bags);
}

function refitted(encoded: Encoded, model: Model, portions: Portion[]): Bag[] {
  const { training, matrix } = encoded;
  const objective = new Objective(encoded, model.method, model.penalty);
  const weights = objective.vector();
  const { answers, width, loss } = objective.pass;
  return portions.map((heldOut) => {
    const train = weightsWithout(training, heldOut);
    objective.weigh(train);
    // A rough fit keeps traces of its start, so the fit of all rows will not do for one.
    writeColdStart(objective, weights);
    minimise(objective, weights, { tolerance: ROUGH });
    objective.pass.predict('scores', weights);
    const offsets = new Float64Array(matrix.rows * loss.scoreCount);
    for (let row = 0, to = 0; row < matrix.rows; row++)
      for (let score = 0; score < loss.scoreCount; score++) offsets[to++] = answers[row * width + score];
    return { train, heldOut, offsets };
  });
}

/** `boosted` are the encoded rows, or a sample of them. */
export function bagsFor(
  encoded: Encoded,
  boosted: WeightedTraining,
  model: Model,
  portions: Portion[],
): Bag[] {
  const { workspace, training } = encoded;
  if (boosted === training && sum(training.weights) < ROWS_A_WEIGHT * model.weights.length)
    return workspace.scoped(() => refitted(encoded, model, portions));
  const offsets = ownScores(workspace, model, boosted.columns, boosted.rows);
  return portions.map((heldOut) => ({ train: weightsWithout(boosted, heldOut), heldOut, offsets }));
}
