/** The multinomial loss on one block of rows. Each step sweeps the whole block, so that exp and log run flat. */
import { expInPlace, logInPlace } from './elementary';
import { addAt, laneSum } from './lanes';
import { BLOCK, Pass } from './layout';

/** Puts the spare score of an odd number of categories out of the running. */
export function muteSpare(pass: Pass, scores: usize): void {
  if (pass.scoreCount === pass.width) return;
  const step = pass.width << 3;
  for (let row: usize = 1; row <= BLOCK; row++) store<f64>(scores + row * step - 8, -f64.MAX_VALUE);
}

/** A row's highest score, in both lanes. */
export function highest(scores: usize, step: usize): v128 {
  let top = v128.load(scores);
  for (let at: usize = 16; at < step; at += 16) top = f64x2.pmax(top, v128.load(scores + at));
  return f64x2.pmax(top, v128.shuffle<f64>(top, top, 1, 0));
}

/** Divides each row by its sum, and keeps the sums in `totals`. */
export function normalise(answers: usize, totals: usize, step: usize): void {
  for (let row: usize = 0; row < BLOCK; row++, answers += step) {
    let sums = v128.load(answers);
    for (let at: usize = 16; at < step; at += 16) sums = f64x2.add(sums, v128.load(answers + at));
    const total = laneSum(sums);
    store<f64>(totals + (row << 3), total);
    const share = f64x2.splat(1 / total);
    for (let at: usize = 0; at < step; at += 16)
      v128.store(answers + at, f64x2.mul(share, v128.load(answers + at)));
  }
}

/** Shifts each row of `scores` so that its highest is 0, and writes its probabilities to `answers`. */
export function softmax(pass: Pass, scores: usize, answers: usize, totals: usize): void {
  const step = pass.width << 3;
  muteSpare(pass, scores);
  for (let row: usize = 0; row < BLOCK * step; row += step) {
    const top = inline.always(highest(scores + row, step));
    for (let at = row; at < row + step; at += 16) {
      const shifted = f64x2.sub(v128.load(scores + at), top);
      v128.store(scores + at, shifted);
      v128.store(answers + at, shifted);
    }
  }
  expInPlace(answers, BLOCK * pass.width);
  normalise(answers, totals, step);
}

/** Returns Σ w · (log Σ exp s − s[label]), and turns the scores into the residuals w · (p − y). */
export function softmaxLoss(pass: Pass, first: usize, scores: usize, totals: usize, doubts: usize): f64 {
  const step = pass.width << 3;
  const labels = pass.labels + (first << 2);
  const rowWeights = pass.rowWeights + (first << 3);
  let answers = pass.answers + first * step;
  softmax(pass, scores, answers, totals);
  logInPlace(totals, BLOCK);
  let loss: f64 = 0;
  for (let row: usize = 0; row < BLOCK; row++, scores += step, answers += step) {
    const label = load<usize>(labels + (row << 2)) << 3;
    const weight = load<f64>(rowWeights + (row << 3));
    loss += weight * (load<f64>(totals + (row << 3)) - load<f64>(scores + label));
    const weights = f64x2.splat(weight);
    for (let at: usize = 0; at < step; at += 16)
      v128.store(scores + at, f64x2.mul(weights, v128.load(answers + at)));
    const doubt = weight * (1 - load<f64>(answers + label));
    store<f64>(scores + label, -doubt);
    addAt(doubts + label, doubt);
  }
  return loss;
}

/** Writes w · p · (1 − p). */
export function softmaxCurvatures(pass: Pass, first: usize, to: usize): void {
  const step = pass.width << 3;
  let answers = pass.answers + first * step;
  for (let row = first; row < first + BLOCK; row++, to += step, answers += step) {
    const weights = v128.load64_splat(pass.rowWeights + (row << 3));
    for (let at: usize = 0; at < step; at += 16) {
      const p = v128.load(answers + at);
      v128.store(to + at, f64x2.mul(weights, f64x2.sub(p, f64x2.mul(p, p))));
    }
  }
}
