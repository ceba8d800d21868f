/**
 * The rows that a batch of trees works on. A row that is answered well says little, so it is drawn with a chance in
 * proportion to its residual, and counts for those passed over (minimal variance sampling; Ibragimov and Gusev, 2019).
 */
import { Booster, laneTotal, Round, targetsOf, wordAt } from './layout';
import { roll } from './sketch';

/** A row is always in focus if its residual is above this, or above so many times the mean. */
const SURE_RESIDUAL: f32 = 0.15;
const SURE_MEANS: f32 = 1.5;
const LEAST_CHANCE: f32 = 0.05;

/** Half of Σ |y − p|, over both sides of a lone score. */
function residualOf(booster: Booster, row: usize): f32 {
  const targets = inline.always(targetsOf(booster, row));
  if (booster.scoreCount === 1)
    return abs<f32>(load<f32>(targets) - load<f32>(booster.probabilities + (row << 2)));
  const step = booster.width << 2, from = booster.probabilities + row * step; // prettier-ignore
  let total = f32x4.splat(0);
  for (let at: usize = 0; at < step; at += 16)
    total = f32x4.add(total, f32x4.abs(f32x4.sub(v128.load(targets + at), v128.load(from + at))));
  return laneTotal(total) / 2;
}

export function focusOnAll(booster: Booster): void {
  memory.copy(booster.focus, booster.trained, booster.trainedCount << 2);
  memory.copy(booster.focusWeights, booster.weights, booster.rows << 2);
  booster.focusCount = booster.trainedCount;
}

export function focusOnResiduals(booster: Booster, round: Round): void {
  const trained = booster.trained, trainedCount = booster.trainedCount; // prettier-ignore
  const weights = booster.weights, focusWeights = booster.focusWeights; // prettier-ignore
  let totalWeight: f64 = 0, totalResidual: f64 = 0; // prettier-ignore
  for (let index: usize = 0; index < trainedCount; index++) {
    const row = wordAt(trained, index);
    const weight = load<f32>(weights + (row << 2));
    const residual = weight * residualOf(booster, row);
    store<f32>(focusWeights + (row << 2), residual);
    totalWeight += weight;
    totalResidual += residual;
  }
  const sure = <f32>(min(SURE_RESIDUAL * totalWeight, SURE_MEANS * totalResidual) / <f64>trainedCount);
  let state = roll(round);
  let count: usize = 0;
  for (let index: usize = 0; index < trainedCount; index++) {
    const row = wordAt(trained, index);
    const share = load<f32>(focusWeights + (row << 2)) / max<f32>(sure, 1e-20);
    const chance = min<f32>(1, max(LEAST_CHANCE, share));
    state = state * 1664525 + 1013904223;
    store<f32>(focusWeights + (row << 2), load<f32>(weights + (row << 2)) / chance);
    store<usize>(booster.focus + (count << 2), row);
    count += <usize>(<f32>(state >> 8) < chance * 16777216);
  }
  booster.focusCount = count;
}
