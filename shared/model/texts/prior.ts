/**
 * The penalty pulls most weights towards 0, but those of a text's meaning towards its categories' centres. With few
 * labels that is nearer the truth, and it is how descriptions and unlabelled rows reach the model.
 */
import { layoutOf } from '../../terms/design';
import type { Encoded } from '../objective';
import { inverseLengths } from './centres';

/** For the vectors' features × `width`, from the rows with these weights. Empty where there is no such feature. */
export function priorOf(encoded: Encoded, rowWeights: Float64Array, width: number): Float64Array {
  const { design, matrix, training, learned } = encoded;
  const vectors = matrix.text?.vectors;
  if (!vectors) return new Float64Array();
  const prior = new Float64Array(vectors.count * width);
  const classCount = training.classes.length;
  for (const { term, first, size } of layoutOf(design).placed) {
    const pull = term.shape === 'meaning' && training.pulls?.get(term.columns[0]);
    if (!pull) continue;
    const offset = first - vectors.firstFeature;
    const byClass = new Float64Array(classCount * size);
    for (let row = 0; row < matrix.rows; row++) {
      const [from, to] = [row * vectors.count + offset, training.labels[row] * size];
      const weight = rowWeights[row] / term.length;
      for (let at = 0; at < size; at++) byClass[to + at] += weight * vectors.values[from + at];
    }
    const sums = pull.added.map(
      (added, at) => added + byClass[(at % classCount) * size + Math.floor(at / classCount)],
    );
    const factors = inverseLengths(sums, classCount).map((factor) => (factor * pull.strength) / term.length);
    for (let feature = 0; feature < size; feature++) {
      const centres = learned.map((category) => factors[category] * sums[feature * classCount + category]);
      const mean = centres.reduce((total, centre) => total + centre) / centres.length;
      const weights =
        width === 1 ? [centres[centres.length - 1] - centres[0]] : centres.map((centre) => centre - mean);
      prior.set(weights, (offset + feature) * width);
    }
  }
  return prior;
}
