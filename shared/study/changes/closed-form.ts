/**
 * Average changes for a column that only its main effect reads. For a number or date it is the slope p · (b − p·b).
 * For a category value it is the difference between giving every row that value and the baseline.
 */
import { mirrored } from '../../kernel/cholesky';
import { softmax } from '../../model/probability';
import { sum } from '../../sum';
import { contrastOf, levelsOf } from '../design/matrix';
import type { Regressor } from '../design/terms';
import { addScaled, applyContrast, multiply } from '../fit/algebra';
import type { Likelihood } from '../fit/likelihood';
import type { Study } from '../study';

/** Rows × width, in the order of the equations. */
type Answers = ReturnType<Likelihood['answers']>;

/** Effects on the scores up to this size are safe to apply to probabilities, which underflow near a score of −700. */
const MODERATE = 100;

/** The mean of diag p − p pᵀ, which turns a number's effects into its average slopes. */
function meanCurvature({ weights, observations, response }: Study, { values, width }: Answers): Float64Array {
  const count = response.levels.length;
  const pairs = new Float64Array(count ** 2);
  for (let row = 0; row < weights.length; row++)
    for (let l = 1, start = row * width; l < count; l++) {
      const part = weights[row] * values[start + l];
      for (let k = 0; k < l; k++) pairs[l * count + k] += part * values[start + k];
    }
  const whole = mirrored(pairs, count, count);
  for (let k = 0; k < count; k++) whole[k * (count + 1)] = -sum(whole.subarray(k * count, (k + 1) * count));
  return whole.map((entry) => -entry / observations);
}

/**
 * By level, the sums of the probabilities if every row had it. A level multiplies a row's odds at the baseline by its
 * own, which spares an exp for each row and level.
 */
function sumsByOdds(
  { weights }: Study,
  { values, width }: Answers,
  codes: Int32Array,
  effects: Float64Array[],
) {
  const count = effects[0].length;
  const odds = Float64Array.from(effects.flatMap((own) => Array.from(own, Math.exp)));
  const inverses = odds.map((own) => 1 / own);
  const sums = new Float64Array(odds.length);
  const atBaseline = new Float64Array(count);
  for (let row = 0; row < weights.length; row++) {
    for (let at = 0; at < count; at++)
      atBaseline[at] = values[row * width + at] * inverses[codes[row] * count + at];
    for (let first = 0; first < odds.length; first += count) {
      let total = 0;
      for (let at = 0; at < count; at++) total += atBaseline[at] * odds[first + at];
      const share = weights[row] / total;
      for (let at = 0; at < count; at++) sums[first + at] += share * atBaseline[at];
    }
  }
  return effects.map((own, level) => own.map((_, at) => sums[level * count + at] * odds[level * count + at]));
}

/** The same from the scores, for effects of any size. */
function sumsByScores(
  { weights }: Study,
  { values, width }: Answers,
  codes: Int32Array,
  effects: Float64Array[],
) {
  return effects.map((own) => {
    const sums = new Float64Array(own.length);
    for (let row = 0; row < weights.length; row++) {
      const scores = own.map((effect, at) => values[row * width + at] - effects[codes[row]][at] + effect);
      addScaled(sums, Float64Array.from(softmax(scores)), weights[row]);
    }
    return sums;
  });
}

/** Gives, for each of a main effect's regressors, its changes in the order of the equations. */
export function closedFormChanges(study: Study, likelihood: Likelihood, weights: Float64Array) {
  const { workspace, matrix } = likelihood;
  const { values, width } = likelihood.answers('probabilities', weights);
  const probabilities = { values: values.slice(), width };
  const curvature = meanCurvature(study, probabilities);

  function effectsOf(regressor: Regressor): Float64Array {
    const effects = new Float64Array(matrix.equations + 1);
    for (let equation = 0; equation < matrix.equations; equation++)
      effects[equation] = applyContrast(contrastOf(matrix, regressor, equation), weights);
    return effects;
  }

  return (own: Regressor[]): Float64Array[] => {
    const [{ term }] = own;
    const { baseline } = term;
    if (baseline === null) return own.map((regressor) => multiply(curvature, effectsOf(regressor)));
    const effects = term.featureNames.map((): Float64Array => new Float64Array(matrix.equations + 1));
    for (const regressor of own) effects[regressor.feature] = effectsOf(regressor);
    const levels = levelsOf(workspace, study, term);
    const sums = effects.every((ofLevel) => ofLevel.every((effect) => Math.abs(effect) < MODERATE))
      ? sumsByOdds(study, probabilities, levels, effects)
      : sumsByScores(study, likelihood.answers('scores', weights), levels, effects);
    return own.map(({ feature }) =>
      sums[feature].map((total, at) => (total - sums[baseline][at]) / study.observations),
    );
  };
}
