/**
 * How each category's probability moves with a term, averaged over the rows. For a number or date it is the slope
 * p · (b − p·b). For a category value it is the difference between giving every row that value and the baseline.
 */
import { softmax } from '../model/probability';
import { contrastOf, equationOrder } from './study/design';
import type { Likelihood } from './fit/likelihood';
import { addScaled, applyContrast, dot } from './fit/matrix';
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

/**
 * By level, the mean probabilities if every row had it. A level multiplies a row's odds at the baseline by its own,
 * which spares an exp for each row and level. Softmax steps in where that product underflows.
 */
function averagesByLevel(
  study: Study,
  { values, width }: Answers,
  { codes }: Factor,
  effects: Float64Array[],
) {
  const { weights, observations } = study;
  const odds = effects.map((own) => Float64Array.from(softmax(own)));
  const sums = effects.map((own) => new Float64Array(own.length));
  const [scores, atBaseline] = [0, 0].map(() => new Float64Array(effects[0].length));
  for (let row = 0; row < weights.length; row++) {
    const held = effects[codes[row]];
    let highest = -Infinity;
    for (let at = 0; at < held.length; at++)
      highest = Math.max(highest, (scores[at] = values[row * width + at] - held[at]));
    for (let at = 0; at < held.length; at++) atBaseline[at] = Math.exp(scores[at] - highest);
    for (let level = 0; level < odds.length; level++) {
      const own = odds[level];
      const sum = sums[level];
      const share = weights[row] / dot(atBaseline, own);
      if (share < 1e200) for (let at = 0; at < own.length; at++) sum[at] += share * atBaseline[at] * own[at];
      else
        addScaled(
          sum,
          Float64Array.from(softmax(scores.map((score, at) => score + effects[level][at]))),
          weights[row],
        );
    }
  }
  return sums.map((own) => own.map((sum) => sum / observations));
}

export function averageChanges(study: Study, likelihood: Likelihood, weights: Float64Array): AverageChange[] {
  const { design } = likelihood;
  const order = equationOrder(study.outcome);
  const { values, width } = likelihood.answers('scores', weights);
  const scores = { values: values.slice(), width };
  const probabilities = likelihood.answers('probabilities', weights);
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
      return [
        { column, level: null, changes: byClass(averageSlopes(study, probabilities, effectsOf(own[0]))) },
      ];
    const terms = predictor.levels.map((_, level) =>
      own.find((term) => 'level' in term && term.level === level),
    );
    const averages = averagesByLevel(study, scores, predictor, terms.map(effectsOf));
    return predictor.levels.flatMap((level, code) => {
      const changes = averages[code].map((average, at) => average - averages[predictor.baseline][at]);
      return terms[code] ? { column, level, changes: byClass(changes) } : [];
    });
  });
}
