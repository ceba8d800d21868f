/** From a contrast of the fitted weights to an odds ratio with its interval. */
import { applyContrast, type Contrast, timesContrast } from '../fit/algebra';
import type { Fitted } from '../fit/fit';
import { likelihoodInterval } from '../fit/profile';
import { isRobust } from '../fit/robust';
import { refitStepCost } from '../fit/tests';
import { reachOf, waldP } from '../p-values';
import type { Effect } from '../result';

export interface Wanted {
  contrast: Contrast;
  /** How many of the contrast's units make a typical step of its column. An intercept has 0. */
  step: number;
}

/** Wald's interval is good where a typical step's standard error is below this: that of a count of six. */
const SURE = 0.4;
/** It is poor where a limit is off by this share of its reach, as for a count below five. */
const POOR = 0.15;
const STEPS_IN_INTERVAL = 50;
/** Below this share of the budget, every line of Firth's fit gets a likelihood interval. */
const SHARE_FOR_ALL = 0.1;

export function standardErrorOf(covariance: Float64Array, contrast: Contrast): number {
  return Math.sqrt(applyContrast(contrast, timesContrast(covariance, contrast)));
}

function waldEffect(
  { study, estimate: { weights }, covariance }: Fitted,
  contrast: Contrast,
  reach: number,
): Effect {
  const estimate = applyContrast(contrast, weights);
  const standardError = standardErrorOf(covariance, contrast);
  const z = estimate / standardError;
  const p = waldP(z * z, 1, study.groups);
  const [low, high] = [estimate - reach * standardError, estimate + reach * standardError];
  return {
    estimate,
    standardError,
    z,
    wald: z * z,
    p,
    oddsRatio: Math.exp(estimate),
    low: Math.exp(low),
    high: Math.exp(high),
    interval: { kind: 'wald', low, high, p },
  };
}

/** The positions of the lines whose likelihood intervals are worth their cost, the least sure first. */
function worthProfiling(fitted: Fitted, wanted: Wanted[], effects: Effect[], budget: number): number[] {
  const cost = STEPS_IN_INTERVAL * (refitStepCost(fitted) + 2e4);
  if (fitted.firth && cost * wanted.length <= SHARE_FOR_ALL * budget) return [...wanted.keys()];
  const looseness = (at: number) => effects[at].standardError * wanted[at].step;
  return [...wanted.keys()]
    .filter((at) => looseness(at) > SURE)
    .sort((a, b) => looseness(b) - looseness(a))
    .slice(0, Math.floor(budget / cost));
}

/** `budget` is the multiplications that likelihood intervals may take. */
export function effectsOf(fitted: Fitted, wanted: Wanted[], budget: number): Effect[] {
  const reach = reachOf(fitted.study.groups);
  const effects = wanted.map(({ contrast }) => waldEffect(fitted, contrast, reach));
  if (isRobust(fitted.study)) return effects;
  for (const at of worthProfiling(fitted, wanted, effects, budget)) {
    const interval = likelihoodInterval(fitted, wanted[at].contrast);
    if (!interval) continue;
    const { estimate, interval: wald } = effects[at];
    const gap = Math.max(Math.abs(interval.low - wald.low), Math.abs(interval.high - wald.high));
    if (fitted.firth)
      effects[at] = { ...effects[at], interval, low: Math.exp(interval.low), high: Math.exp(interval.high) };
    else if (gap > POOR * (wald.high - estimate)) effects[at] = { ...effects[at], interval };
  }
  return effects;
}
