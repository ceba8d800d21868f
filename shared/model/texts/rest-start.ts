/** Where one-vs-rest starts on costly texts. A start that is blind to its rows' scores takes it three times the steps. */
import { combine } from '../../kernel/vectors';
import type { Model } from '../model';
import type { Objective } from '../objective';
import { writeWarmStart } from '../warm-start';

/** One-vs-rest's weights are much like multinomial's, times this. */
const SPREAD = 1.35;
const MOST_STEPS = 8;
const [CLOSE_ENOUGH, LONGEST_MOVE] = [0.1, 3];
const HIGHEST_SCORE = 100;

/** What to add to the rows' log odds, so that their chances add up to `total`. Newton's method on that sum's logarithm. */
function shiftTo(total: number, odds: Float64Array, rowWeights: Float64Array): number {
  let shift = 0;
  for (let step = 0; step < MOST_STEPS; step++) {
    const factor = Math.exp(shift);
    let [expected, slope] = [0, 0];
    for (let row = 0; row < odds.length; row++) {
      const no = 1 / (1 + factor * odds[row]);
      const yes = rowWeights[row] * factor * odds[row] * no;
      expected += yes;
      slope += yes * no;
    }
    if (!(slope > 0)) break;
    const move = (Math.log(total / expected) * expected) / slope;
    shift += Math.max(-LONGEST_MOVE, Math.min(LONGEST_MOVE, move));
    if (Math.abs(move) < CLOSE_ENOUGH) break;
  }
  return shift;
}

/** Moves each yes/no model's intercept to about its best, for the other weights as they are. */
export function levelIntercepts({ pass, totals }: Objective, weights: Float64Array): void {
  const { answers, rowWeights, width, matrix } = pass;
  pass.predict('scores', weights);
  const odds = new Float64Array(matrix.rows);
  for (let score = 0; score < totals.length; score++) {
    if (totals[score] === 0) continue;
    for (let row = 0; row < odds.length; row++)
      odds[row] = Math.exp(Math.min(answers[row * width + score], HIGHEST_SCORE));
    weights[score] += shiftTo(totals[score], odds, rowWeights);
  }
}

export function writeStartFromMultinomial(objective: Objective, model: Model, weights: Float64Array): void {
  writeWarmStart(objective, model, weights);
  combine(objective.workspace, weights, SPREAD, weights);
  levelIntercepts(objective, weights);
}
