/** A round along one ordered axis: a smooth curve through its bins' residuals, or one step where that gains far more. */
import { Booster, laneTotal, Round } from './layout';
import { sumsStep } from './scores';

/** The smoother halves a wave of so many half-periods, which gives it about three degrees of freedom. */
const HALF_WAVES: f32 = 2;
/** The best of many cuts gains about this much by chance. */
const STEP_FEE: f32 = 5;

/**
 * Whittaker's smoother: (H + ρ·DᵀD) f = g over bins 1 and up, with D the first differences. The system is
 * tridiagonal, so one sweep eliminates and one substitutes. Returns g · f.
 */
function smooth(booster: Booster, round: Round, bins: usize): f32 {
  const step = booster.width << 2, line = sumsStep(booster); // prettier-ignore
  const pivots = booster.histograms;
  let gain = f32x4.splat(0);
  for (let at: usize = 0; at < step; at += 16) {
    const sums = booster.sums + at;
    let total = f32x4.splat(round.ridge);
    for (let bin: usize = 1; bin < bins; bin++) total = f32x4.add(total, v128.load(sums + bin * line + step));
    const stiffness = f32x4.mul(total, f32x4.splat(<f32>bins / (Mathf.PI * HALF_WAVES) ** 2));
    const ridge = f32x4.splat(round.ridge / <f32>bins);
    let passed = f32x4.splat(0), carried = passed; // prettier-ignore
    for (let bin: usize = 1; bin < bins; bin++) {
      const curvature = f32x4.add(f32x4.add(v128.load(sums + bin * line + step), ridge), passed);
      const pivot = bin + 1 < bins ? f32x4.add(curvature, stiffness) : curvature;
      const value = f32x4.div(f32x4.add(v128.load(sums + bin * line), carried), pivot);
      const pull = f32x4.div(stiffness, pivot);
      v128.store(round.values + bin * step + at, value);
      v128.store(pivots + (bin << 4), pull);
      passed = f32x4.mul(curvature, pull);
      carried = f32x4.mul(value, stiffness);
    }
    let next = f32x4.splat(0);
    for (let bin = bins - 1; bin > 0; bin--) {
      const to = round.values + bin * step + at;
      next = f32x4.add(v128.load(to), f32x4.mul(v128.load(pivots + (bin << 4)), next));
      v128.store(to, next);
      gain = f32x4.add(gain, f32x4.mul(next, v128.load(sums + bin * line)));
    }
  }
  return laneTotal(gain);
}

/** With running totals in `sums`: the Newton step of the bins after `from`, up to `to`. */
function stretchGain(booster: Booster, round: Round, from: usize, to: usize, write: bool): f32 {
  const step = booster.width << 2, line = sumsStep(booster); // prettier-ignore
  let gain = f32x4.splat(0);
  for (let at: usize = 0; at < step; at += 16) {
    const low = booster.sums + from * line + at, high = booster.sums + to * line + at; // prettier-ignore
    const residual = f32x4.sub(v128.load(high), v128.load(low));
    const curvature = f32x4.sub(v128.load(high + step), v128.load(low + step));
    const value = f32x4.div(residual, f32x4.add(curvature, f32x4.splat(round.ridge)));
    gain = f32x4.add(gain, f32x4.mul(value, residual));
    if (write) for (let bin = from + 1; bin <= to; bin++) v128.store(round.values + bin * step + at, value);
  }
  return laneTotal(gain);
}

/** From the bins' sums, which it overwrites, to their values. The blank bin's is 0: a straight term has that. */
export function fitCurve(booster: Booster, round: Round, bins: usize): void {
  const line = sumsStep(booster), sums = booster.sums; // prettier-ignore
  memory.fill(round.values, 0, booster.width << 2);
  round.gain = smooth(booster, round, bins);

  for (let at = sums + line; at < sums + bins * line; at += 16)
    v128.store(at, f32x4.add(v128.load(at), v128.load(at - line)));
  let bestCut: usize = 0;
  for (let cut: usize = 1; cut + 1 < bins; cut++) {
    const gain =
      stretchGain(booster, round, 0, cut, false) + stretchGain(booster, round, cut, bins - 1, false);
    if (gain - STEP_FEE <= round.gain) continue;
    round.gain = gain - STEP_FEE;
    bestCut = cut;
  }
  if (bestCut === 0) return;
  stretchGain(booster, round, 0, bestCut, true);
  stretchGain(booster, round, bestCut, bins - 1, true);
}
