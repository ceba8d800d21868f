/**
 * The pass over rows. For each block, while it is in the cache: scores = X · input, scores → residuals, sums += Xᵀ · residuals.
 * Each task has its own rows and sums, so the result does not depend on which thread ran it.
 */
import { addProduct } from './dense';
import { addAt, addPairAt, addScaled, dotProduct } from './lanes';
import { BLOCK, PANEL, Pass, RUN_BYTES, shareStart } from './layout';
import { addVectorScores } from './meanings';
import { loneLoss, sigmoidLoss, sigmoidShares } from './sigmoid';
import { addSingleSums, writeSingleScores } from './single-numbers';
import { softmax, softmaxCurvatures, softmaxLoss } from './softmax';
import { addSparseRows, Entries, gather, Sparse } from './sparse';

/** In the order of `purposes` in ../exports.ts. */
const enum Purpose {
  Scores,
  Probabilities,
  Gradient,
  Curvatures,
}

function addNumberScores(pass: Pass, block: usize, input: usize, scores: usize): void {
  const width = pass.width;
  const step = width << 3;
  for (let feature: usize = 0; feature < pass.numberCount; feature += PANEL) {
    const numbers = pass.numbers + (block * pass.numberCount + feature) * RUN_BYTES;
    const weights = input + feature * step;
    const depth = min(PANEL, pass.numberCount - feature);
    if (width === 1) addProduct(scores, 0, weights, 0, 8, numbers, RUN_BYTES, 1, depth, BLOCK);
    else addProduct(scores, step, numbers, 8, RUN_BYTES, weights, step, BLOCK, depth, width);
  }
}

function writeScores(pass: Pass, block: usize, input: usize, scores: usize, runs: usize): void {
  const width = pass.width;
  const step = width << 3;
  const first = block * BLOCK;
  memory.fill(scores, 0, BLOCK * step);
  if (pass.singleNumbers) writeSingleScores(pass, block, scores, runs);
  else addNumberScores(pass, block, input, scores);
  const count = pass.codeCount;
  if (count > 0) addCodeScores(scores, pass.codes + ((first * count) << 2), count, input, width);
  if (pass.words === 0) return;
  addVectorScores(pass, block, scores);
  const wordScores = pass.residuals + pass.blocks * BLOCK * step;
  addSparseRows(scores, changetype<Sparse>(pass.pairs), first, first + BLOCK, input, width, false);
  addSparseRows(scores, changetype<Sparse>(pass.words), first, first + BLOCK, wordScores, width, false);
}

function addCodeScores(scores: usize, codes: usize, count: usize, input: usize, width: usize): void {
  for (let row: usize = 0; row < BLOCK; row++, scores += width << 3, codes += count << 2)
    inline.always(gather(Entries.Ones, scores, codes, 0, count, input, width));
}

function addNumberSums(sums: usize, numbers: usize, count: usize, residuals: usize, width: usize): void {
  if (width > 1)
    addProduct(sums, width << 3, numbers, RUN_BYTES, 8, residuals, width << 3, count, BLOCK, width);
  else
    for (let feature: usize = 0; feature < count; feature++)
      addAt(sums + (feature << 3), dotProduct(numbers + feature * RUN_BYTES, residuals, BLOCK));
}

function addCodeSums(pass: Pass, block: usize, sums: usize, residuals: usize): void {
  const count = pass.codeCount;
  if (count === 0) return;
  let codes = pass.codes + ((block * BLOCK * count) << 2);
  const width = pass.width;
  const step = width << 3;
  for (let row: usize = 0; row < BLOCK; row++, residuals += step, codes += count << 2) {
    const end = codes + (count << 2);
    if (width === 1) {
      const residual = load<f64>(residuals);
      for (let code = codes; code < end; code += 4) addAt(sums + (load<usize>(code) << 3), residual);
      continue;
    }
    let at: usize = 0;
    for (; at + 64 <= step; at += 64) {
      const a = v128.load(residuals + at), b = v128.load(residuals + at, 16); // prettier-ignore
      const c = v128.load(residuals + at, 32), d = v128.load(residuals + at, 48); // prettier-ignore
      for (let code = codes; code < end; code += 4) {
        const to = sums + at + load<usize>(code) * step;
        v128.store(to, f64x2.add(v128.load(to), a));
        v128.store(to, f64x2.add(v128.load(to, 16), b), 16);
        v128.store(to, f64x2.add(v128.load(to, 32), c), 32);
        v128.store(to, f64x2.add(v128.load(to, 48), d), 48);
      }
    }
    for (; at < step; at += 16) {
      const pair = v128.load(residuals + at);
      for (let code = codes; code < end; code += 4) addPairAt(sums + at + load<usize>(code) * step, pair);
    }
  }
}

/** sums += Xᵀ · residuals, over a block's numbers and category values. */
export function addBlockSums(pass: Pass, block: usize, sums: usize, residuals: usize): void {
  const width = pass.width;
  addNumberSums(
    sums,
    pass.numbers + block * pass.numberCount * RUN_BYTES,
    pass.numberCount,
    residuals,
    width,
  );
  addCodeSums(pass, block, sums, residuals);
}

function passOverBlock(pass: Pass, purpose: Purpose, block: usize, input: usize, slice: usize): void {
  const width = pass.width;
  const step = width << 3;
  const first = block * BLOCK;
  const doubts = slice + 16;
  const sums = doubts + step;
  const totals = sums + pass.summed * step;
  const runs = totals + RUN_BYTES + BLOCK * step;
  const answers = pass.answers + first * step;
  if (purpose === Purpose.Scores) return writeScores(pass, block, input, answers, runs);

  const scores =
    pass.words && purpose !== Purpose.Probabilities ? pass.residuals + first * step : totals + RUN_BYTES;
  if (purpose !== Purpose.Curvatures) writeScores(pass, block, input, scores, runs);
  if (purpose === Purpose.Probabilities) {
    if (pass.softmax) softmax(pass, scores, answers, totals);
    else sigmoidShares(pass, scores, answers, totals);
    return;
  }
  if (purpose === Purpose.Curvatures) {
    if (pass.softmax) softmaxCurvatures(pass, first, scores);
    else memory.copy(scores, answers, BLOCK * step);
  } else if (pass.softmax) addAt(slice, softmaxLoss(pass, first, scores, totals, doubts));
  else if (width === 1) addAt(slice, loneLoss(pass, first, scores, totals, doubts));
  else addAt(slice, sigmoidLoss(pass, first, scores, totals, doubts));

  if (!pass.singleNumbers) return addBlockSums(pass, block, sums, scores);
  addSingleSums(pass, block, sums, scores, runs);
  addCodeSums(pass, block, sums, scores);
}

export function passOverRows(task: usize, tasks: usize, pass: Pass, purpose: Purpose, input: usize): void {
  const slice = pass.slices + task * pass.sliceBytes;
  memory.fill(slice, 0, 16 + (((1 + pass.summed) * pass.width) << 3));
  const end = shareStart(pass.blocks, task + 1, tasks);
  for (let block = shareStart(pass.blocks, task, tasks); block < end; block++)
    passOverBlock(pass, purpose, block, input, slice);
}

export function addSlices(
  task: usize,
  tasks: usize,
  first: usize,
  step: usize,
  slices: usize,
  count: usize,
): void {
  const start = shareStart(count, task, tasks);
  const length = shareStart(count, task + 1, tasks) - start;
  const to = first + (start << 3);
  for (let slice: usize = 1; slice < slices; slice++) addScaled(to, to + slice * step, 1, length);
}
