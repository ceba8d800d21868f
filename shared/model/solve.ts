/** One method, one penalty: from encoded rows to a model. */
import { writeColdStart } from './cold-start';
import { type Method, type Model, scoreCountOf } from './model';
import { type Encoded, Objective } from './objective';
import { writeSpanStart } from './row-span';
import { type Effort, minimise, type Solution } from './solver/minimise';
import { minimiseUnpenalised } from './solver/separation';
import { hasCostlyTexts } from './texts/effort';
import { levelIntercepts, writeStartFromMultinomial } from './texts/rest-start';
import { USUAL_THRESHOLD } from './threshold';
import { writeWarmStart } from './warm-start';

export function modelOf(objective: Objective, vector: Float64Array, { value, stop }: Solution): Model {
  const { method, penalty, pass } = objective;
  const { training, learned, design, matrix } = objective.encoded;
  const scoreCount = scoreCountOf(learned);
  const weights = new Float64Array(matrix.featureCount * scoreCount);
  if (scoreCount === pass.width) weights.set(vector);
  else
    for (let feature = 0; feature < matrix.featureCount; feature++)
      weights.set(
        vector.subarray(feature * pass.width, feature * pass.width + scoreCount),
        feature * scoreCount,
      );
  const converged = stop === 'optimum';
  return {
    method,
    classes: [...training.classes],
    learned,
    design,
    weights,
    penalty,
    objective: value,
    ...(training.several && { several: { threshold: USUAL_THRESHOLD } }),
    converged,
    stop,
  };
}

/** `start` is of the same method, or else multinomial's model of three categories or more. */
export function solve(
  encoded: Encoded,
  method: Method,
  penalty: number,
  start: Model | undefined,
  effort: Effort,
): Model {
  return encoded.workspace.scoped(() => {
    const objective = new Objective(encoded, method, penalty);
    const weights = objective.vector();
    if (encoded.learned.length < 2) return modelOf(objective, weights, { value: 0, stop: 'optimum' });
    // Without a penalty the optimum may be missing or not unique, and the result would keep traces of its start.
    if (penalty === 0) {
      objective.writeGuess(weights);
      return modelOf(objective, weights, minimiseUnpenalised(objective, weights, effort));
    }
    if (encoded.span || start?.converged) {
      if (encoded.span) writeSpanStart(objective, encoded.span, weights);
      else if (start && start.method !== method) writeStartFromMultinomial(objective, start, weights);
      else if (start) writeWarmStart(objective, start, weights);
      const solution = minimise(objective, weights, effort);
      if (solution.stop === 'optimum') return modelOf(objective, weights, solution);
    }
    writeColdStart(objective, weights);
    if (method === 'oneVsRest' && encoded.learned.length > 2 && hasCostlyTexts(encoded))
      levelIntercepts(objective, weights);
    return modelOf(objective, weights, minimise(objective, weights, effort));
  });
}
