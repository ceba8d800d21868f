/**
 * Without a penalty, separated categories have no optimum: the objective levels off while the weights grow for ever.
 * So once it is level, a tiny penalty is tried. At a true optimum that moves no score by more than a trace.
 * Under separation nothing holds the runaway weights up, and the separated rows' scores fall back by a large part.
 */
import { dot } from '../../kernel/vectors';
import type { Objective } from '../objective';
import { type Effort, minimise, type Solution } from './minimise';

const LEVEL = { tolerance: 1e-12 };
/** The tiny penalty adds this share of the objective, and this share of one row's weight. */
const [OF_OBJECTIVE, OF_ROW] = [1e-8, 1e-5];
/** For weights that have run so far that the tiny penalty would be lost in rounding. */
const LEAST_PENALTY = 1e-14;
/** A score has fallen back if it moved by this much and by this share of itself. */
const [LEAST_MOVE, LEAST_SHARE] = [1, 0.02];

function scoresAt({ pass, encoded }: Objective, weights: Float64Array): Float64Array {
  pass.predict('scores', weights);
  return pass.answers.subarray(0, encoded.matrix.rows * pass.width);
}

export function minimiseUnpenalised(objective: Objective, weights: Float64Array, effort: Effort): Solution {
  const { workspace, pass } = objective;
  const first = minimise(objective, weights, { ...effort, ...LEVEL });
  // Curvature fades fast along a runaway, so only fresh factors can confirm that the objective is level.
  const solution = first.stop === 'optimum' ? minimise(objective, weights, LEVEL) : first;
  const slopes = weights.subarray(pass.width);
  const squares = dot(workspace, slopes, slopes);
  if (squares === 0) return solution;

  return workspace.scoped(() => {
    const before = scoresAt(objective, weights).slice();
    const probe = objective.vector();
    probe.set(weights);
    const tinyPenalty = (OF_OBJECTIVE * solution.value + OF_ROW * objective.rowWeight) / squares;
    objective.penalty = Math.max(tinyPenalty, LEAST_PENALTY * objective.rowWeight);
    minimise(objective, probe, LEVEL);
    objective.penalty = 0;
    const fellBack = (score: number, at: number) =>
      Math.abs(score - before[at]) > Math.max(LEAST_MOVE, LEAST_SHARE * Math.abs(before[at]));
    return scoresAt(objective, probe).some(fellBack) ? { ...solution, stop: 'separation' } : solution;
  });
}
