/** One row's effects, gathered into pushes that a person can read: each input stands in just one. */
import { classScores, type Model, scoreCountOf } from '../model/model';
import { sum } from '../sum';
import type { Effects } from './effects';

/** An interaction joins its inputs where it is this large in log odds, and this large beside their main effects. */
const LEAST_JOINING = { amount: 0.25, share: 0.25 };

export interface Push {
  /** One input, or several that act together in this row, the strongest first. */
  inputs: number[];
  /** In log odds, beside the average row. */
  amount: number;
}

/**
 * A factor for each of the model's scores: the log odds of some classes against others. Each side is the mean of its
 * classes' scores, weighted by `shares`. Under one-vs-rest a score is already against all the rest.
 */
export function contrastTowards(
  model: Model,
  { shares }: { shares: ArrayLike<number> },
  isOwn: (index: number) => boolean,
  isRival = (index: number) => !isOwn(index),
): Float64Array {
  const contrast = new Float64Array(scoreCountOf(model.learned));
  const sources = classScores(model);
  const shareOf = (index: number) => shares[index] + Number.MIN_VALUE;
  function add(side: number[], sign: number): void {
    const total = sum(side.map(shareOf));
    for (const index of side) {
      const source = sources[index];
      if (source) contrast[source.score] += sign * source.factor * (shareOf(index) / total);
    }
  }
  add(model.learned.filter(isOwn), 1);
  if (model.method === 'multinomial') add(model.learned.filter(isRival), -1);
  return contrast;
}

/**
 * `scores` are those of `effectScores`, and `at` a position among their rows. Every interaction is shared equally
 * among its inputs, as a Shapley value is, so all of a row's pushes add up to its effects. Strongest first.
 */
export function pushesOf({ inputs, sets }: Effects, scores: Float64Array[], at: number, least = 0): Push[] {
  const amounts = new Float64Array(inputs.length);
  const joining: number[] = [];
  for (let effect = 0; effect < sets.length; effect++) {
    const set = sets[effect];
    const amount = scores[effect][at];
    for (const input of set) amounts[input] += amount / set.length;
    if (set.length > 1 && Math.abs(amount) >= LEAST_JOINING.amount) joining.push(effect);
  }
  const size = (effect: number) => Math.abs(scores[effect][at]);
  const pushes: Push[] = [];
  const joined = new Set<number>();
  for (const effect of joining.sort((a, b) => size(b) - size(a))) {
    const set = sets[effect];
    const mains = set.reduce((total, input) => total + size(input), 0);
    if (size(effect) < LEAST_JOINING.share * mains || set.some((input) => joined.has(input))) continue;
    for (const input of set) joined.add(input);
    const amount = set.reduce((total, input) => total + amounts[input], 0);
    if (Math.abs(amount) >= least)
      pushes.push({ inputs: [...set].sort((a, b) => size(b) - size(a)), amount });
  }
  for (let input = 0; input < inputs.length; input++)
    if (Math.abs(amounts[input]) >= least && !joined.has(input))
      pushes.push({ inputs: [input], amount: amounts[input] });
  return pushes.sort((a, b) => Math.abs(b.amount) - Math.abs(a.amount));
}
