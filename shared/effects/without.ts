/** What a model would answer with some of its effects taken out. */
import type { Workspace } from '../kernel/workspace';
import type { Model } from '../model/model';
import { ownScores } from '../model/predict';
import { sigmoid } from '../model/probability';
import type { MeasuredEffects } from './effects';

/** From rows × a model's own scores to rows × its classes. */
export function probabilitiesFrom(
  { method, classes, learned, several }: Model,
  scores: Float64Array,
): Float64Array {
  const width = learned.length > 2 ? learned.length : 1;
  const probabilities = new Float64Array((scores.length / width) * classes.length);
  for (let first = 0, to = 0; first < scores.length; first += width, to += classes.length) {
    if (width === 1) {
      const second = learned.length > 1 ? sigmoid(scores[first]) : 0;
      probabilities[to + learned[learned.length - 1]] = second;
      probabilities[to + learned[0]] = 1 - second;
      continue;
    }
    let [highest, total] = [-Infinity, 0];
    for (let at = 0; at < width; at++) highest = Math.max(highest, scores[first + at]);
    // Far below 0 a sigmoid is an exponential, which can be shifted clear of underflow.
    const isSoftmax = method === 'multinomial' || (highest < -40 && !several);
    for (let at = 0; at < width; at++) {
      const score = scores[first + at];
      total += probabilities[to + learned[at]] = isSoftmax ? Math.exp(score - highest) : sigmoid(score);
    }
    if (!several) for (let at = 0; at < width; at++) probabilities[to + learned[at]] /= total;
  }
  return probabilities;
}

/** Gives the sample's rows × classes of probabilities, without the effects that it is given. */
export function answersWithout(workspace: Workspace, model: Model, { sample, scores }: MeasuredEffects) {
  const whole = ownScores(workspace, model, sample.columns, sample.rows);
  return (effects: number[]): Float64Array => {
    const left = whole.slice();
    for (const effect of effects) {
      const own = scores[effect];
      for (let at = 0; at < left.length; at++) left[at] -= own[at];
    }
    return probabilitiesFrom(model, left);
  };
}

/** By class: the mean distance between two sets of rows × classes of probabilities. */
export function meanShifts(one: Float64Array, other: Float64Array, weights: Float64Array): Float64Array {
  const shifts = new Float64Array(one.length / weights.length);
  for (let row = 0, at = 0; row < weights.length; row++)
    for (let index = 0; index < shifts.length; index++, at++)
      shifts[index] += (weights[row] * Math.abs(one[at] - other[at])) / weights.length;
  return shifts;
}
