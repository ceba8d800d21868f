/** Without an earlier model, a tall table starts from a rough fit on a sample, which takes the costly first steps. */
import { designMatrix } from '../terms/matrix';
import { Objective } from './objective';
import { subsample } from './subsample';
import { minimise } from './solver/minimise';
import { classTotals } from './training';

const SHARE = 1 / 8;
/** A smaller sample says too little, or saves too little. */
const FEWEST_ROWS = 1000;
const ROWS_PER_WEIGHT = 3;
/** With more, writing the sample's features takes longer than the passes that it saves. */
const NUMBERS_PER_SCORE = 100;
/** Between the table's penalty, which would shrink the weights too far, and its share, which would overfit. */
const PENALTY_SHARE = 0.4;
/** The sample's optimum is itself about one unit of objective for each weight from the table's. */
const DECREMENT_PER_WEIGHT = 0.3;

export function writeColdStart(objective: Objective, weights: Float64Array): void {
  const { workspace, encoded, method, penalty } = objective;
  const rows = SHARE * encoded.matrix.rows;
  objective.writeGuess(weights);
  if (penalty === 0 || rows < Math.max(FEWEST_ROWS, ROWS_PER_WEIGHT * objective.length)) return;
  if (encoded.matrix.numberCount > NUMBERS_PER_SCORE * objective.pass.width) return;
  const rowWeights = objective.pass.rowWeights.subarray(0, encoded.matrix.rows);
  const training = subsample(
    { ...encoded.training, weights: rowWeights, groups: null },
    SHARE,
    encoded.matrix.rows,
  );
  const totals = classTotals(training, training.weights);
  if (encoded.learned.some((index) => totals[index] === 0)) return;
  workspace.scoped(() => {
    const matrix = designMatrix(workspace, encoded.design, training.columns, training.rows);
    const sample = new Objective({ ...encoded, training, matrix }, method, penalty * PENALTY_SHARE);
    writeColdStart(sample, weights);
    minimise(sample, weights, { tolerance: (DECREMENT_PER_WEIGHT * objective.length) / rows });
  });
}
