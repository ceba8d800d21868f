/**
 * The best cut of one axis, from its histogram. A bin is one vector: residuals in three directions, and curvature.
 * A set of bins is worth |residuals|² / (curvature + ridge), and a cut gains what its sides are worth beyond the whole.
 */
import { MOST_BINS } from './layout';

/** A bin with less curvature holds no row. */
const EMPTY: f32 = 1e-6;
/** Each side needs at least this much. */
const LEAST_CURVATURE: f32 = 0.02;
/** A cut that gains this chi-square may lie near a jump, and moves there if that gains the second figure more. */
const STRONG: f32 = 15;
const JUMP: f32 = 4;

@unmanaged
export class Cut {
  gain: f32;
  /** How many of `order` are on the low side. */
  count: usize;
  blankIsLow: usize;
}

function curvatureOf(bins: v128): f32 {
  return f32x4.extract_lane(bins, 3);
}

function worth(bins: v128, ridge: f32): f32 {
  const squares = f32x4.mul(bins, bins);
  const total =
    f32x4.extract_lane(squares, 0) + f32x4.extract_lane(squares, 1) + f32x4.extract_lane(squares, 2);
  return total / (curvatureOf(bins) + ridge);
}

/** Tries a cut after every `stride` bins of a run, with `low` already on the low side. */
function scan(
  cut: Cut,
  run: usize,
  count: usize,
  low: v128,
  total: v128,
  ridge: f32,
  stride: usize,
  phase: usize,
): bool {
  let best = cut.gain;
  let bestCount: usize = 0;
  for (let at: usize = 0, next = phase; at < count; at++) {
    low = f32x4.add(low, v128.load(run + (at << 4)));
    if (at !== next) continue;
    next += stride;
    const high = f32x4.sub(total, low);
    const gain = worth(low, ridge) + worth(high, ridge);
    if (gain > best && curvatureOf(low) > LEAST_CURVATURE && curvatureOf(high) > LEAST_CURVATURE) {
      best = gain;
      bestCount = at + 1;
    }
  }
  if (bestCount === 0) return false;
  cut.gain = best;
  cut.count = bestCount;
  return true;
}

function setBit(mask: usize, bin: usize): void {
  store<u8>(mask + (bin >> 3), load<u8>(mask + (bin >> 3)) | (1 << u8(bin & 7)));
}

function lowIsLighter(run: usize, count: usize, total: v128): bool {
  let low: f32 = 0;
  for (let at: usize = 0; at < count; at++) low += load<f32>(run + (at << 4), 12);
  return low < curvatureOf(total) / 2;
}

/** Sets the bits of the lighter side, so that a bin without rows here stays with the heavier one. */
export function maskOrdered(mask: usize, cut: Cut, histogram: usize, bins: usize, total: v128): void {
  let gap = cut.count + 1;
  while (gap + 1 < bins && load<f32>(histogram + (gap << 4), 12) < EMPTY) gap++;
  const firstHigh = (cut.count + 2 + gap) >> 1;
  const hasBlanks = load<f32>(histogram, 12) >= EMPTY;
  const start: usize = cut.blankIsLow ? 0 : 1;
  const low = lowIsLighter(histogram + (start << 4), cut.count + 1 - start, total);
  memory.fill(mask, 0, MOST_BINS >> 3);
  const end = low ? firstHigh : bins;
  for (let bin: usize = low ? 1 : firstHigh; bin < end; bin++) setBit(mask, bin);
  if (hasBlanks && low === <bool>cut.blankIsLow) setBit(mask, 0);
}

/** The bins after the blank one keep their order, and the blanks may go to either side. */
export function cutOrdered(
  cut: Cut,
  histogram: usize,
  bins: usize,
  total: v128,
  ridge: f32,
  stride: usize,
  dice: u32,
  dispersion: f32,
): void {
  const whole = worth(total, ridge);
  const blanks = v128.load(histogram);
  stride = min(stride, 1 + (bins >> 4));
  const phase = <usize>dice % stride;
  cut.gain = whole;
  cut.blankIsLow = 0;
  scan(cut, histogram + 16, bins - 1, f32x4.splat(0), total, ridge, stride, phase);
  if (
    curvatureOf(blanks) >= EMPTY &&
    scan(cut, histogram + 16, bins - 1, blanks, total, ridge, stride, phase)
  )
    cut.blankIsLow = 1;
  if (stride > 1 && cut.gain - whole > STRONG * dispersion) {
    const coarse = cut.gain;
    cut.gain += JUMP * dispersion;
    const low = cut.blankIsLow ? blanks : f32x4.splat(0);
    if (!scan(cut, histogram + 16, bins - 1, low, total, ridge, 1, 0)) cut.gain = coarse;
  }
  cut.gain -= whole;
}

/** Near the middle by curvature, whatever it gains. */
export function cutMiddle(cut: Cut, histogram: usize, bins: usize, total: v128, share: f32): void {
  let low: f32 = 0;
  cut.blankIsLow = 0;
  cut.count = 0;
  do low += load<f32>(histogram + (++cut.count << 4), 12);
  while (
    cut.count + 2 < bins &&
    low + load<f32>(histogram + ((cut.count + 1) << 4), 12) / 2 < share * curvatureOf(total)
  );
}

/** Sorts the bins that hold rows by their residual in the first direction, into `run`, with their numbers after it. */
function sortBins(run: usize, histogram: usize, bins: usize, ridge: f32): usize {
  const keys = run + (MOST_BINS << 4);
  let count: usize = 0;
  for (let bin: usize = 0; bin < bins; bin++) {
    const curvature = load<f32>(histogram + (bin << 4), 12);
    if (curvature < EMPTY) continue;
    const key = load<f32>(histogram + (bin << 4)) / (curvature + ridge);
    let at = count++;
    for (; at > 0 && load<f32>(keys + ((at - 1) << 3)) > key; at--)
      store<u64>(keys + (at << 3), load<u64>(keys + ((at - 1) << 3)));
    store<f32>(keys + (at << 3), key);
    store<usize>(keys + (at << 3), bin, 4);
  }
  for (let at: usize = 0; at < count; at++)
    v128.store(run + (at << 4), v128.load(histogram + (load<usize>(keys + (at << 3), 4) << 4)));
  return count;
}

/** Sorting lets every value find its lucky side, so the gain that chance would give is taken off. */
export function cutUnordered(
  cut: Cut,
  run: usize,
  histogram: usize,
  bins: usize,
  total: v128,
  ridge: f32,
  noise: f32,
): void {
  const count = sortBins(run, histogram, bins, ridge);
  const whole = worth(total, ridge);
  let freedom: f32 = -2;
  for (let at: usize = 0; at < count; at++) {
    const curvature = load<f32>(run + (at << 4), 12);
    freedom += curvature / (curvature + 0.25);
  }
  cut.gain = whole;
  cut.count = 1;
  scan(cut, run, count, f32x4.splat(0), total, ridge, 1, 0);
  cut.gain -= whole + noise * max<f32>(freedom, 0);
}

export function maskUnordered(
  mask: usize,
  cut: Cut,
  run: usize,
  histogram: usize,
  bins: usize,
  total: v128,
  ridge: f32,
): void {
  const count = sortBins(run, histogram, bins, ridge);
  const low = lowIsLighter(run, cut.count, total);
  memory.fill(mask, 0, MOST_BINS >> 3);
  const end = low ? cut.count : count;
  for (let at: usize = low ? 0 : cut.count; at < end; at++)
    setBit(mask, load<usize>(run + (MOST_BINS << 4) + (at << 3), 4));
}
