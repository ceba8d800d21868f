/** The sweeps that every round makes: summing residuals by leaf, adding the leaves' values, and renewing probabilities. */
import { addFourAt, Booster, laneTotal, targetsOf, wordAt } from './layout';

/** The bounds of x, 1 / ln 2, a rounder that leaves n + 127 in the low bits, and a series for 2^r on ±½. */
const EXP = memory.data<f32>([
  -20.0, 20.0, 1.442695, 12583039.0, 1.0, 0.693121, 0.2402235, 0.055922, 0.0096664,
]);

function constant(index: usize): v128 {
  return v128.load32_splat(EXP + (index << 2));
}

/** Right to five digits. Its bounds keep the squares of probabilities from becoming subnormal. */
function exp(x: v128): v128 {
  const scaled = f32x4.mul(f32x4.pmin(f32x4.pmax(x, constant(0)), constant(1)), constant(2));
  const rounded = f32x4.add(scaled, constant(3));
  const r = f32x4.sub(scaled, f32x4.sub(rounded, constant(3)));
  const squared = f32x4.mul(r, r);
  const low = f32x4.add(constant(4), f32x4.mul(constant(5), r));
  const high = f32x4.add(f32x4.add(constant(6), f32x4.mul(constant(7), r)), f32x4.mul(constant(8), squared));
  return f32x4.mul(f32x4.add(low, f32x4.mul(high, squared)), i32x4.shl(rounded, 23));
}

function sigmoid(x: v128): v128 {
  return f32x4.div(constant(4), f32x4.add(constant(4), inline.always(exp(f32x4.neg(x)))));
}

/** A lone score's rows stand side by side, so four of them fill a vector. */
function addLone(booster: Booster, leaves: usize, values: usize): void {
  const scores = booster.scores;
  for (let row: usize = 0, rows = booster.rows; row < rows; row += 4) {
    let added = v128.load32_splat(values + ((<usize>load<u8>(leaves + row)) << 4));
    added = v128.load32_lane(values + ((<usize>load<u8>(leaves + row, 1)) << 4), added, 1);
    added = v128.load32_lane(values + ((<usize>load<u8>(leaves + row, 2)) << 4), added, 2);
    added = v128.load32_lane(values + ((<usize>load<u8>(leaves + row, 3)) << 4), added, 3);
    addFourAt(scores + (row << 2), added);
  }
}

/** Adds each row's leaf's values to its scores. */
export function addValues(booster: Booster, leaves: usize, values: usize): void {
  if (booster.scoreCount === 1) return addLone(booster, leaves, values);
  const step = booster.width << 2;
  for (let scores = booster.scores, end = leaves + booster.rows; leaves < end; leaves++) {
    let own = values + <usize>load<u8>(leaves) * step;
    for (const next = scores + step; scores < next; scores += 16, own += 16)
      addFourAt(scores, v128.load(own));
  }
}

function writeSigmoids(scores: usize, to: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += 16)
    v128.store(to + at, inline.always(sigmoid(v128.load(scores + at))));
}

function writeSoftmax(scores: usize, to: usize, bytes: usize): void {
  let top = v128.load(scores);
  for (let at: usize = 16; at < bytes; at += 16) top = f32x4.pmax(top, v128.load(scores + at));
  top = f32x4.pmax(top, v128.shuffle<f32>(top, top, 2, 3, 0, 1));
  top = f32x4.pmax(top, v128.shuffle<f32>(top, top, 1, 0, 3, 2));
  let total = f32x4.splat(0);
  for (let at: usize = 0; at < bytes; at += 16) {
    const power = inline.always(exp(f32x4.sub(v128.load(scores + at), top)));
    v128.store(to + at, power);
    total = f32x4.add(total, power);
  }
  const share = f32x4.splat(1 / laneTotal(total));
  for (let at: usize = 0; at < bytes; at += 16) v128.store(to + at, f32x4.mul(share, v128.load(to + at)));
}

/** From the scores, for all rows or at least for those in focus. */
export function renewProbabilities(booster: Booster, all: bool): void {
  const scores = booster.scores, probabilities = booster.probabilities; // prettier-ignore
  if (booster.scoreCount === 1) return writeSigmoids(scores, probabilities, booster.rows << 2);
  const step = booster.width << 2, focus = booster.focus, softmax = booster.softmax; // prettier-ignore
  for (let index: usize = 0, count = all ? booster.rows : booster.focusCount; index < count; index++) {
    const at = step * (all ? index : wordAt(focus, index));
    if (softmax) inline.always(writeSoftmax(scores + at, probabilities + at, step));
    else inline.always(writeSigmoids(scores + at, probabilities + at, step));
  }
}

/** A leaf's line of `sums` holds Σ w·(y − p), then Σ w·p·(1 − p). */
export function sumsStep(booster: Booster): usize {
  return booster.width << 3;
}

export function sumByLeaf(booster: Booster, leaves: usize, leafCount: usize, leafWeights: usize): void {
  const step = booster.width << 2;
  const sums = booster.sums, weights = booster.focusWeights; // prettier-ignore
  const focus = booster.focus, probabilities = booster.probabilities; // prettier-ignore
  memory.fill(sums, 0, leafCount * 2 * step);
  memory.fill(leafWeights, 0, leafCount << 2);
  const lone = booster.scoreCount === 1;
  for (let index: usize = 0, count = booster.focusCount; index < count; index++) {
    const row = wordAt(focus, index);
    const leaf = <usize>load<u8>(leaves + row);
    const weight = load<f32>(weights + (row << 2));
    const line = sums + leaf * 2 * step;
    const targets = inline.always(targetsOf(booster, row));
    store<f32>(leafWeights + (leaf << 2), load<f32>(leafWeights + (leaf << 2)) + weight);
    if (lone) {
      const p = load<f32>(probabilities + (row << 2));
      store<f32>(line, load<f32>(line) + weight * (load<f32>(targets) - p));
      store<f32>(line + 16, load<f32>(line + 16) + weight * p * (1 - p));
      continue;
    }
    const from = probabilities + row * step, weights4 = f32x4.splat(weight); // prettier-ignore
    for (let at: usize = 0; at < step; at += 16) {
      const p = v128.load(from + at);
      addFourAt(line + at, f32x4.mul(weights4, f32x4.sub(v128.load(targets + at), p)));
      addFourAt(line + step + at, f32x4.mul(weights4, f32x4.sub(p, f32x4.mul(p, p))));
    }
  }
}
