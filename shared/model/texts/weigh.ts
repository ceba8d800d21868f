/**
 * How far a column's meaning and its words each tell the categories apart. Held-out rows are compared with the
 * categories' centres in both ways, and a softmax of a · meaning + b · words + log share is fitted to their labels.
 */

/** Held-out rows × classes. */
export interface Likenesses {
  classCount: number;
  meaning: Float32Array;
  words: Float32Array;
  /** Of each class's weight among the other rows. −Infinity for one that has none. */
  logTotals: Float32Array;
  labels: number[];
  weights: number[];
}

export interface Strengths {
  meaning: number;
  words: number;
}

/** What holds before any row has been held out, and how firmly: a few rows outweigh it. */
const USUAL: Strengths = { meaning: 8, words: 8 };
const FIRMNESS = 0.01;
const MOST_STEPS = 30;
const CLOSE_ENOUGH = 0.05;

/** The penalised log loss, its gradient, and its Hessian's three different entries. */
function lossAt(
  { classCount, meaning, words, logTotals, labels, weights }: Likenesses,
  a: number,
  b: number,
) {
  const [offA, offB] = [a - USUAL.meaning, b - USUAL.words];
  const loss = (FIRMNESS / 2) * (offA ** 2 + offB ** 2);
  const all = { loss, byA: FIRMNESS * offA, byB: FIRMNESS * offB, aa: FIRMNESS, ab: 0, bb: FIRMNESS };
  labels.forEach((label, row) => {
    const first = row * classCount;
    const scoreAt = (at: number) => a * meaning[at] + b * words[at] + logTotals[at];
    const own = scoreAt(first + label);
    let [total, m, w, mm, mw, ww] = [0, 0, 0, 0, 0, 0];
    for (let at = first; at < first + classCount; at++) {
      const odds = Math.exp(scoreAt(at) - own);
      total += odds;
      m += odds * meaning[at];
      w += odds * words[at];
      mm += odds * meaning[at] * meaning[at];
      mw += odds * meaning[at] * words[at];
      ww += odds * words[at] * words[at];
    }
    const weight = weights[row];
    [m, w] = [m / total, w / total];
    all.loss += weight * Math.log(total);
    all.byA += weight * (m - meaning[first + label]);
    all.byB += weight * (w - words[first + label]);
    all.aa += weight * (mm / total - m * m);
    all.ab += weight * (mw / total - m * w);
    all.bb += weight * (ww / total - w * w);
  });
  return all;
}

/** Newton's method, with neither below 0. */
export function strengthsOf(likenesses: Likenesses): Strengths {
  let [a, b] = [USUAL.meaning, USUAL.words];
  let here = lossAt(likenesses, a, b);
  let length = 1;
  for (let step = 0; step < MOST_STEPS; step++) {
    const { byA, byB, aa, ab, bb } = here;
    const determinant = aa * bb - ab * ab;
    let [stepA, stepB] = [(ab * byB - bb * byA) / determinant, (ab * byA - aa * byB) / determinant];
    if (a + stepA < 0) [stepA, stepB] = [-a, Math.max(-b, (ab * a - byB) / bb)];
    else if (b + stepB < 0) [stepA, stepB] = [Math.max(-a, (ab * b - byA) / aa), -b];
    if (!(length * Math.hypot(stepA, stepB) > CLOSE_ENOUGH)) break;
    const there = lossAt(likenesses, a + length * stepA, b + length * stepB);
    if (there.loss < here.loss) [a, b, here, length] = [a + length * stepA, b + length * stepB, there, 1];
    else length /= 2;
  }
  return { meaning: a, words: b };
}
