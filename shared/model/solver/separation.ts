/**
 * Without a penalty, separated categories have no optimum: the objective levels off while the weights keep growing.
 * So the fit is run in two stages. At a true optimum the second moves no score by more than a trace. Under
 * separation each step moves the closest separated rows by about 1, however little that gains.
 */
import { combine } from '../../kernel/vectors';
import type { Objective } from '../objective';
import { type Effort, minimise, type Solution } from './minimise';

const [NEAR, NEARER] = [1e-8, 1e-12];
const RUNAWAY_SCORE = 0.5;

export function minimiseUnpenalised(objective: Objective, weights: Float64Array, effort: Effort): Solution {
  const { workspace, pass } = objective;
  const first = minimise(objective, weights, { ...effort, tolerance: NEAR });
  if (first.stop !== 'optimum') return first;
  return workspace.scoped(() => {
    const drift = objective.vector();
    drift.set(weights);
    const second = minimise(objective, weights, { tolerance: NEARER });
    combine(workspace, drift, 1, weights, -1, drift);
    pass.predict('scores', drift);
    const scores = pass.answers.subarray(0, objective.encoded.design.rows * pass.width);
    return scores.some((score) => Math.abs(score) > RUNAWAY_SCORE)
      ? { ...second, stop: 'separation' }
      : second;
  });
}
