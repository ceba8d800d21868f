/**
 * How each category's probability moves with a term, averaged over the rows. For a number or date it is the slope
 * p · (b − p·b). For a category value it is the difference between giving every row that value and the baseline.
 */
import { contrastOf, equationOrder } from './study/design';
import type { Likelihood } from './fit/likelihood';
import { applyContrast, dot } from './fit/matrix';
import type { AverageChange } from './result';
import { type Factor, isFactor, type Study } from './study/study';
import { predictorsOf, type Term } from './study/terms';

/** Rows × width, in the order of the equations. */
type Answers = ReturnType<Likelihood['answers']>;

function averageSlopes(
  { weights, observations }: Study,
  { values, width }: Answers,
  effects: Float64Array,
): Float64Array {
  const sums = new Float64Array(effects.length);
  for (let row = 0; row < weights.length; row++) {
    const start = row * width;
    let mean = 0;
    for (let at = 0; at < sums.length; at++) mean += values[start + at] * effects[at];
    for (let at = 0; at < sums.length; at++)
      sums[at] += weights[row] * values[start + at] * (effects[at] - mean);
  }
  return sums.map((sum) => sum / observations);
}

/** By level, the mean probabilities if every row had it. Changing a row's level multiplies its odds, so no row needs exp. */
function averagesByLevel(
  study: Study,
  { values, width }: Answers,
  { codes }: Factor,
  effects: Float64Array[],
) {
  const { weights, observations } = study;
  const odds = effects.map((own) => own.map(Math.exp));
  const sums = odds.map((own) => new Float64Array(own.length));
  const atBaseline = new Float64Array(odds[0].length);
  for (let row = 0; row < weights.length; row++) {
    const held = odds[codes[row]];
    for (let at = 0; at < held.length; at++) atBaseline[at] = values[row * width + at] / held[at];
    for (let level = 0; level < odds.length; level++) {
      const [own, sum] = [odds[level], sums[level]];
      const share = weights[row] / dot(atBaseline, own);
      for (let at = 0; at < own.length; at++) sum[at] += share * atBaseline[at] * own[at];
    }
  }
  return sums.map((own) => own.map((sum) => sum / observations));
}

export function averageChanges(study: Study, likelihood: Likelihood, weights: Float64Array): AverageChange[] {
  const { design } = likelihood;
  const order = equationOrder(study.outcome);
  const answers = likelihood.answers('probabilities', weights);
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
      return [{ column, level: null, changes: byClass(averageSlopes(study, answers, effectsOf(own[0]))) }];
    const terms = predictor.levels.map((_, level) =>
      own.find((term) => 'level' in term && term.level === level),
    );
    const averages = averagesByLevel(study, answers, predictor, terms.map(effectsOf));
    return predictor.levels.flatMap((level, code) => {
      const changes = averages[code].map((average, at) => average - averages[predictor.baseline][at]);
      return terms[code] ? { column, level, changes: byClass(changes) } : [];
    });
  });
}
