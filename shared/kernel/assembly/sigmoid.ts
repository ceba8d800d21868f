/**
 * Yes/no losses on one block of rows: all the one-vs-rest models at once, or the lone score of two categories.
 * With z the score, negated for a yes, and e = exp(−|z|): the loss is max(z, 0) + log(1 + e),
 * the chance of the wrong answer is (z > 0 ? 1 : e) / (1 + e), and the curvature is e / (1 + e)².
 */
import { expInPlace, logInPlace } from './elementary';
import { addAt, dotProduct, laneSum, multiplyAdd } from './lanes';
import { BLOCK, Pass } from './layout';
import { highest, muteSpare, normalise } from './softmax';

function writeDecays(scores: usize, to: usize, count: usize): void {
  const sign = f64x2.splat(-0.0);
  for (let at: usize = 0; at < count << 3; at += 16)
    v128.store(to + at, v128.or(v128.load(scores + at), sign));
  expInPlace(to, count);
}

/** sigmoid(z) · (1 + e). As e ≤ 1, the larger of e and the test's 1 or 0 picks the case. */
function numerator(z: v128, decay: v128, zero: v128, one: v128): v128 {
  return f64x2.pmax(decay, v128.and(f64x2.gt(z, zero), one));
}

/** Returns the loss, turns the scores into the residuals w · (p − y), and leaves curvatures as the answers. */
export function sigmoidLoss(pass: Pass, first: usize, scores: usize, totals: usize, doubts: usize): f64 {
  const step = pass.width << 3;
  const labelStep = pass.mostLabels << 2;
  const labels = pass.labels + first * labelStep;
  const rowWeights = pass.rowWeights + (first << 3);
  const answers = pass.answers + first * step;
  const zero = f64x2.splat(0);
  const one = f64x2.splat(1);
  muteSpare(pass, scores);
  for (let row: usize = 0; row < BLOCK; row++)
    for (
      let own = labels + row * labelStep, end = own + labelStep;
      own < end && load<i32>(own) >= 0;
      own += 4
    ) {
      const at = scores + row * step + (load<usize>(own) << 3);
      store<f64>(at, -load<f64>(at));
    }
  writeDecays(scores, answers, BLOCK * pass.width);
  let loss = zero;
  for (let row: usize = 0; row < BLOCK; row++) {
    const weights = v128.load64_splat(rowWeights + (row << 3));
    // One log serves the row: a product of up to 1,000 factors between 1 and 2 stays finite.
    let product = one;
    for (let at = row * step, end = at + step; at < end; at += 16) {
      const z = v128.load(scores + at);
      const decay = v128.load(answers + at);
      const total = f64x2.add(one, decay);
      const inverse = f64x2.div(one, total);
      const share = f64x2.mul(weights, inverse);
      product = f64x2.mul(product, total);
      loss = multiplyAdd(loss, weights, f64x2.pmax(z, zero));
      v128.store(scores + at, f64x2.mul(share, numerator(z, decay, zero, one)));
      v128.store(answers + at, f64x2.mul(share, f64x2.mul(decay, inverse)));
    }
    store<f64>(totals + (row << 3), f64x2.extract_lane(product, 0) * f64x2.extract_lane(product, 1));
  }
  for (let row: usize = 0; row < BLOCK; row++)
    for (
      let own = labels + row * labelStep, end = own + labelStep;
      own < end && load<i32>(own) >= 0;
      own += 4
    ) {
      const label = load<usize>(own) << 3;
      const doubt = load<f64>(scores + row * step + label);
      store<f64>(scores + row * step + label, -doubt);
      addAt(doubts + label, doubt);
    }
  logInPlace(totals, BLOCK);
  return laneSum(loss) + dotProduct(totals, rowWeights, BLOCK);
}

/** As sigmoidLoss for one score, with two rows to a pair and no branch on the label. */
export function loneLoss(pass: Pass, first: usize, scores: usize, totals: usize, doubts: usize): f64 {
  const labels = pass.labels + (first << 2);
  const rowWeights = pass.rowWeights + (first << 3);
  const answers = pass.answers + (first << 3);
  const zero = f64x2.splat(0);
  const one = f64x2.splat(1);
  const sign = f64x2.splat(-0.0);
  writeDecays(scores, answers, BLOCK);
  let loss = zero;
  let doubt = zero;
  for (let at: usize = 0; at < BLOCK << 3; at += 16) {
    const flip = v128.andnot(sign, v128.load32x2_s(labels + (at >> 1)));
    const weights = v128.load(rowWeights + at);
    const z = v128.xor(v128.load(scores + at), flip);
    const decay = v128.load(answers + at);
    const total = f64x2.add(one, decay);
    const inverse = f64x2.div(one, total);
    const share = f64x2.mul(weights, inverse);
    const wrong = f64x2.mul(share, numerator(z, decay, zero, one));
    loss = multiplyAdd(loss, weights, f64x2.pmax(z, zero));
    doubt = f64x2.add(doubt, wrong);
    v128.store(totals + at, total);
    v128.store(scores + at, v128.xor(wrong, flip));
    v128.store(answers + at, f64x2.mul(share, f64x2.mul(decay, inverse)));
  }
  addAt(doubts, laneSum(doubt) / 2);
  logInPlace(totals, BLOCK);
  return laneSum(loss) + dotProduct(totals, rowWeights, BLOCK);
}

/** Each row's sigmoids over their sum. */
export function sigmoidShares(pass: Pass, scores: usize, answers: usize, totals: usize): void {
  const step = pass.width << 3;
  const zero = f64x2.splat(0);
  const one = f64x2.splat(1);
  muteSpare(pass, scores);
  // Below −40 a sigmoid equals exp, so lifting a row of such scores keeps its shares and avoids 0 / 0.
  for (let row = scores; row < scores + BLOCK * step; row += step) {
    const top = inline.always(highest(row, step));
    if (f64x2.extract_lane(top, 0) >= -40) continue;
    for (let at = row; at < row + step; at += 16)
      v128.store(at, f64x2.sub(f64x2.sub(v128.load(at), top), f64x2.splat(40)));
  }
  writeDecays(scores, answers, BLOCK * pass.width);
  for (let at: usize = 0; at < BLOCK * step; at += 16) {
    const decay = v128.load(answers + at);
    v128.store(
      answers + at,
      f64x2.div(numerator(v128.load(scores + at), decay, zero, one), f64x2.add(one, decay)),
    );
  }
  normalise(answers, totals, step);
}
