/**
 * The Hessian of the leading `size` features, as weighted Gram matrices Σ c · x xᵀ (lower triangles, `stride` wide).
 * One per score has c = w·p·(1 − p). Softmax's whole Hessian takes one per pair k < l, with c = w·pₖ·pₗ, because
 * diag p − p pᵀ = Σ pₖ pₗ (eₖ − eₗ)(eₖ − eₗ)ᵀ.
 *
 * A term is taken with chance min(1, c · leverage · rate) and weighted up to match. That spends the work on rows
 * near a boundary, rare values and outliers, and passes over the many terms that are nearly 0.
 */
import { addAt, addScaled } from './lanes';
import { BLOCK, Pass, shareStart } from './layout';

function addOuterProduct(
  gram: usize,
  stride: usize,
  c: f64,
  numbers: usize,
  numberCount: usize,
  codes: usize,
  codeCount: usize,
): void {
  const step = stride << 3;
  // Whole pairs spill one entry over the diagonal, where nothing reads it.
  for (let feature: usize = 0; feature < numberCount; feature++) {
    const factor = c * load<f64>(numbers + (feature << 3));
    inline.always(addScaled(gram + feature * step, numbers, factor, (feature + 2) & ~1));
  }
  for (let column: usize = 0; column < codeCount; column++) {
    const line = gram + load<usize>(codes + (column << 2)) * step;
    inline.always(addScaled(line, numbers, c, numberCount));
    for (let other: usize = 0; other <= column; other++)
      addAt(line + (load<usize>(codes + (other << 2)) << 3), c);
  }
}

/** Copies a row's numbers side by side, and returns Σ x² · rarity over its features. */
export function readRow(
  pass: Pass,
  row: usize,
  to: usize,
  numberCount: usize,
  codeCount: usize,
  rarities: usize,
): f64 {
  const numbers = pass.numbers + (((row / BLOCK) * pass.numberCount * BLOCK + (row % BLOCK)) << 3);
  const codes = pass.codes + ((row * pass.codeCount) << 2);
  let leverage: f64 = 0;
  for (let at: usize = 0; at < numberCount << 3; at += 8) {
    const value = load<f64>(numbers + at * BLOCK);
    store<f64>(to + at, value);
    leverage += value * value * load<f64>(rarities + at);
  }
  for (let at: usize = 0; at < codeCount << 2; at += 4)
    leverage += load<f64>(rarities + (load<usize>(codes + at) << 3));
  return leverage;
}

/** A task's slice holds its Gram matrices, then a running chance for each, then room for one row. */
export function sumGrams(
  task: usize,
  tasks: usize,
  pass: Pass,
  coupled: bool,
  numberCount: usize,
  codeCount: usize,
  stride: usize,
  rarities: usize,
  rates: usize,
  slices: usize,
  sliceBytes: usize,
): void {
  const scoreCount = pass.scoreCount;
  const gramCount = coupled ? (scoreCount * (scoreCount - 1)) / 2 : scoreCount;
  const gramBytes = (stride * stride) << 3;
  const grams = slices + task * sliceBytes;
  const chances = grams + gramCount * gramBytes;
  const numbers = chances + (gramCount << 3);
  memory.fill(grams, 0, sliceBytes);
  for (let gram: usize = 0; gram < gramCount; gram++) store<f64>(chances + (gram << 3), 0.5);

  const end = shareStart(pass.blocks, task + 1, tasks) * BLOCK;
  for (let row = shareStart(pass.blocks, task, tasks) * BLOCK; row < end; row++) {
    const weight = load<f64>(pass.rowWeights + (row << 3));
    if (weight === 0) continue;
    const leverage = inline.always(readRow(pass, row, numbers, numberCount, codeCount, rarities));
    const answers = pass.answers + ((row * pass.width) << 3);
    const codes = pass.codes + ((row * pass.codeCount) << 2);
    const squared = pass.softmax && !coupled;
    let gram: usize = 0;
    // Without coupling there is one round, over every score. With it, round l pairs l with each k < l.
    for (let round = coupled ? <usize>1 : scoreCount; round < scoreCount + <usize>!coupled; round++) {
      const factor = coupled ? weight * load<f64>(answers + (round << 3)) : squared ? weight : 1;
      for (let at = answers, last = answers + (round << 3); at < last; at += 8, gram += 8) {
        const answer = load<f64>(at);
        const c = factor * (squared ? answer * (1 - answer) : answer);
        const chance = abs(c) * leverage * load<f64>(rates + gram);
        const running = load<f64>(chances + gram) + chance;
        if (running < 1) {
          store<f64>(chances + gram, running);
          continue;
        }
        if (chance < 1) store<f64>(chances + gram, running - 1);
        const to = grams + (gram >> 3) * gramBytes;
        addOuterProduct(to, stride, chance < 1 ? c / chance : c, numbers, numberCount, codes, codeCount);
      }
    }
  }
}

/** Lays the pairs' Gram matrices out as the lower triangle of the Hessian, one score after another. */
export function assembleCoupled(
  hessian: usize,
  hessianStride: usize,
  grams: usize,
  scoreCount: usize,
  size: usize,
  stride: usize,
): void {
  const step = hessianStride << 3;
  memory.fill(hessian, 0, hessianStride * step);
  for (let l: usize = 1; l < scoreCount; l++) {
    for (let k: usize = 0; k < l; k++, grams += (stride * stride) << 3) {
      const between = hessian + l * size * step + ((k * size) << 3);
      for (let i: usize = 0; i < size; i++) {
        const line = grams + ((i * stride) << 3);
        addScaled(hessian + k * size * (step + 8) + i * step, line, 1, i + 1);
        addScaled(hessian + l * size * (step + 8) + i * step, line, 1, i + 1);
        for (let j: usize = 0; j <= i; j++) {
          const value = -load<f64>(line + (j << 3));
          store<f64>(between + i * step + (j << 3), value);
          store<f64>(between + j * step + (i << 3), value);
        }
      }
    }
  }
}
