/**
 * The Hessian of the leading `size` features, as weighted Gram matrices Σ c · x xᵀ (lower triangles, `stride` wide).
 * One per score has c = w·p·(1 − p). Softmax's whole Hessian takes one per pair k < l, with c = w·pₖ·pₗ, because
 * diag p − p pᵀ = Σ pₖ pₗ (eₖ − eₗ)(eₖ − eₗ)ᵀ.
 *
 * A summand is taken with chance min(1, c · leverage · rate) and weighted up to match. That spends the work on rows
 * near a boundary, rare values and outliers, and passes over the many summands that are nearly 0.
 */
import { addProduct } from './dense';
import { addAt, addPairAt, addScaled } from './lanes';
import { BLOCK, Pass, RUN_BYTES, shareStart } from './layout';
import { codesOf, numbersOf, packedBytes, packRow, writeSizes } from './summands';

const GOLDEN: f64 = 0.6180339887498949;

/** A summand's part in the lines of its category values. `scaled` holds c times the row's numbers, and perhaps a 0. */
function addCodeLines(
  gram: usize,
  step: usize,
  c: f64,
  scaled: usize,
  rowBytes: usize,
  codes: usize,
  codeCount: usize,
): void {
  for (let column: usize = 0; column < codeCount; column++) {
    const line = gram + load<usize>(codes + (column << 2)) * step;
    for (let at: usize = 0; at < rowBytes; at += 16) addPairAt(line + at, v128.load(scaled + at));
    for (let other: usize = 0; other <= column; other++)
      addAt(line + (load<usize>(codes + (other << 2)) << 3), c);
  }
}

/** plainᵀ · scaled, four lines at a time. They spill over the diagonal, where nothing reads them. */
function addNumberLines(
  gram: usize,
  step: usize,
  plain: usize,
  scaled: usize,
  summands: usize,
  count: usize,
): void {
  const rowBytes = packedBytes(count);
  for (let line: usize = 0; line < count; line += 4) {
    const lines = min<usize>(4, count - line);
    const columns = (line + lines + 1) & ~1;
    addProduct(
      gram + line * step,
      step,
      plain + (line << 3),
      8,
      rowBytes,
      scaled,
      rowBytes,
      lines,
      summands,
      columns,
    );
  }
}

/** A task's slice holds its Gram matrices, a running chance for each, and then the room of `summandRoom` in ../grams.ts. */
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
  const step = stride << 3;
  const answerStep = pass.width << 3;
  const rowBytes = packedBytes(numberCount);
  const grams = slices + task * sliceBytes;
  const chances = grams + gramCount * stride * step;
  const sizes = chances + (gramCount << 3);
  const factors = sizes + RUN_BYTES;
  const plain = factors + RUN_BYTES;
  const scaled = plain + BLOCK * rowBytes;
  const squared = pass.softmax && !coupled;
  memory.fill(grams, 0, sliceBytes);
  // With many categories a pair takes only a few summands, and from one start all pairs would take the same rows.
  for (let gram: usize = 0; gram < gramCount; gram++) {
    const start = coupled ? 0.5 + GOLDEN * <f64>(gram * tasks + task) : 0.5;
    store<f64>(chances + (gram << 3), start - floor(start));
  }

  const end = shareStart(pass.blocks, task + 1, tasks);
  for (let block = shareStart(pass.blocks, task, tasks); block < end; block++) {
    writeSizes(pass, block, numberCount, codeCount, rarities, sizes);
    const numbers = numbersOf(pass, block);
    const answers = pass.answers + block * BLOCK * answerStep;
    let gram: usize = 0;
    // Without coupling there is one round, over every score. With it, round l pairs l with each k < l.
    for (let round = coupled ? <usize>1 : scoreCount; round < scoreCount + <usize>!coupled; round++) {
      for (let row: usize = 0; row < BLOCK; row++) {
        const weight = load<f64>(pass.rowWeights + block * RUN_BYTES + (row << 3));
        const factor = coupled ? weight * load<f64>(answers + row * answerStep + (round << 3)) : weight;
        store<f64>(factors + (row << 3), pass.softmax || coupled ? factor : <f64>(weight !== 0));
      }
      for (let score: usize = 0; score < round; score++, gram++) {
        const to = grams + gram * stride * step;
        const rate = load<f64>(rates + (gram << 3));
        let running = load<f64>(chances + (gram << 3));
        let summands: usize = 0;
        for (let row: usize = 0; row < BLOCK; row++) {
          const answer = load<f64>(answers + row * answerStep + (score << 3));
          let c = load<f64>(factors + (row << 3)) * (squared ? answer * (1 - answer) : answer);
          const chance = abs(c) * load<f64>(sizes + (row << 3)) * rate;
          if (chance < 1) {
            running += chance;
            if (running < 1) continue;
            running -= 1;
            c /= chance;
          }
          const at = summands++ * rowBytes;
          inline.always(packRow(numbers + (row << 3), numberCount, plain + at, scaled + at, c));
          const codes = codesOf(pass, block, row);
          inline.always(addCodeLines(to, step, c, scaled + at, rowBytes, codes, codeCount));
        }
        store<f64>(chances + (gram << 3), running);
        if (summands > 0) addNumberLines(to, step, plain, scaled, summands, numberCount);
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
