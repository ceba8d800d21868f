/** Plain gradient ascent on the log-likelihood, from all weights 0, through the objective that real fits use. */
import type { Workspace } from '../../kernel/workspace';
import { encodeTraining } from '../../model/encoded';
import type { Model } from '../../model/model';
import { Objective } from '../../model/objective';
import type { WeightedTraining } from '../../model/training';

const STEPS = 1000;
/** Each kept step is this much later than the last, since the early ones move most. */
const THINNING = 1.15;

/** `like` is a multinomial model of the same training, which lends each step its design. */
export function gradientAscent(workspace: Workspace, training: WeightedTraining, like: Model) {
  return workspace.scoped(() => {
    const objective = new Objective(encodeTraining(workspace, training), 'multinomial', 0);
    const { width, loss } = objective.pass;
    const [weights, gradient] = [objective.vector(), objective.vector()];
    // Two standardised columns curve the loss by at most the rows' weight, so a step of this size never descends.
    const rate = 1 / objective.totalWeight;
    const kept: { step: number; logLikelihood: number; model: Model }[] = [];
    for (let step = 0, next = 0; step <= STEPS; step++) {
      const logLikelihood = -objective.evaluate(weights, gradient);
      if (step >= next || step === STEPS) {
        const model = { ...like, weights: weights.filter((_, at) => at % width < loss.scoreCount) };
        kept.push({ step, logLikelihood, model });
        next = step * THINNING;
      }
      for (let at = 0; at < weights.length; at++) weights[at] -= rate * gradient[at];
    }
    return kept;
  });
}
