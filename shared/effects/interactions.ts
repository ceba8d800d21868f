/** The combinations that matter: those whose pure interaction moves the answers on real rows. */
import { indexOfLargest } from '../arrays/positions';
import type { Workspace } from '../kernel/workspace';
import type { Model } from '../model/model';
import { sum } from '../sum';
import type { MeasuredEffects } from './effects';
import { meanSquare } from './purify';
import { answersWithout, meanShifts } from './without';

export interface Interaction {
  /** Among the effects. */
  effect: number;
  /** How much of a row's probability moves without it, on average. */
  shift: number;
  /** The class whose probability it moves most. */
  moved: number;
}

const MOST_TRIED = 30;
const MOST_KEPT = 6;
/**
 * An interaction's worth is what the learned rows' log-likelihood would be expected to lose without it. It must be
 * well above what trees find in noise, and not be dwarfed by the strongest.
 */
const LEAST_WORTH = 8;
const LEAST_SHARE_OF_STRONGEST = 0.1;
const LEAST_SHIFT = 0.001;
/** Where all together are worth this much, they share the work: none is missed much alone, and the strongest are kept. */
const SHARED_WORK = 200;

/** The mean Kullback–Leibler divergence of `other` from `whole`, both rows × classes. */
function divergence(whole: Float64Array, other: Float64Array, weights: Float64Array): number {
  const classCount = whole.length / weights.length;
  let total = 0;
  for (let at = 0; at < whole.length; at++)
    if (whole[at] > 1e-6)
      total +=
        weights[Math.floor(at / classCount)] * whole[at] * Math.log(whole[at] / Math.max(other[at], 1e-9));
  return total / weights.length;
}

/** Strongest first. `observations` is how many rows the model learned from. */
export function interactionsOf(
  workspace: Workspace,
  model: Model,
  measured: MeasuredEffects,
  observations: number,
): Interaction[] {
  const { effects, scores, sample } = measured;
  const { weights } = sample;
  const all = [...effects.sets.keys()].slice(effects.inputs.length);
  const largest = all
    .map((effect) => ({
      effect,
      size: meanSquare({ values: scores[effect], width: scores[effect].length / weights.length, weights }),
    }))
    .sort((a, b) => b.size - a.size)
    .slice(0, MOST_TRIED);
  if (largest.length === 0) return [];
  const without = answersWithout(workspace, model, measured);
  const whole = without([]);
  const tried = largest
    .map(({ effect }) => {
      const answers = without([effect]);
      const shifts = meanShifts(whole, answers, weights);
      const worth = observations * divergence(whole, answers, weights);
      return { effect, worth, shift: sum(shifts) / 2, moved: indexOfLargest(shifts) };
    })
    .sort((a, b) => b.worth - a.worth);
  const isShared = observations * divergence(whole, without(all), weights) >= SHARED_WORK;
  return tried
    .filter(({ worth }) => worth >= LEAST_SHARE_OF_STRONGEST * tried[0].worth)
    .filter(({ worth, shift }) => isShared || (worth >= LEAST_WORTH && shift >= LEAST_SHIFT))
    .slice(0, MOST_KEPT);
}
