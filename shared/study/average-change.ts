/**
 * How each category's probability moves with a term, averaged over the rows. For a number or date it is the slope
 * p · (b − p·b). For a category value it is the difference between giving every row that value and the baseline.
 */
import { mirrored } from '../kernel/cholesky';
import { softmax } from '../model/probability';
import { sum } from '../sum';
import { contrastOf, equationOrder } from './study/design';
import type { Likelihood } from './fit/likelihood';
import { addScaled, applyContrast, multiply } from './fit/matrix';
import type { AverageChange } from './result';
import { type Factor, isFactor, type Study } from './study/study';
import { predictorsOf, type Term } from './study/terms';

/** Rows × width, in the order of the equations. */
type Answers = ReturnType<Likelihood['answers']>;

/** Effects on the scores up to this size are safe to apply to probabilities, which underflow near a score of −700. */
const MODERATE = 100;

/** The mean of diag p − p pᵀ, which turns a number's effects into its average slopes. */
function meanCurvature({ weights, observations, outcome }: Study, { values, width }: Answers): Float64Array {
  const count = outcome.levels.length;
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
  { codes }: Factor,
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
  { codes }: Factor,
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

export function averageChanges(study: Study, likelihood: Likelihood, weights: Float64Array): AverageChange[] {
  const { design } = likelihood;
  const order = equationOrder(study.outcome);
  const { values, width } = likelihood.answers('probabilities', weights);
  const probabilities = { values: values.slice(), width };
  const curvature = meanCurvature(study, probabilities);
  const effectsOf = (term?: Term) =>
    Float64Array.from(order, (_, equation) =>
      term && equation < design.equations ? applyContrast(contrastOf(design, term, equation), weights) : 0,
    );
  const byClass = (changes: Float64Array) =>
    study.outcome.levels.map((_, level) => changes[order.indexOf(level)]);

  return predictorsOf(design.terms).flatMap((predictor): AverageChange[] => {
    const column = predictor.name;
    const own = design.terms.filter((term) => term.predictor === predictor);
    if (!isFactor(predictor))
      return [{ column, level: null, changes: byClass(multiply(curvature, effectsOf(own[0]))) }];
    const terms = predictor.levels.map((_, level) =>
      own.find((term) => 'level' in term && term.level === level),
    );
    const effects = terms.map(effectsOf);
    const sums = effects.every((own) => own.every((effect) => Math.abs(effect) < MODERATE))
      ? sumsByOdds(study, probabilities, predictor, effects)
      : sumsByScores(study, likelihood.answers('scores', weights), predictor, effects);
    return predictor.levels.flatMap((level, code) => {
      const changes = sums[code].map((own, at) => (own - sums[predictor.baseline][at]) / study.observations);
      return terms[code] ? { column, level, changes: byClass(changes) } : [];
    });
  });
}
