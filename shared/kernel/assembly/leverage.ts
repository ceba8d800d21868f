/**
 * The gradient of ½ log det H, which Firth's fit adds to the likelihood's. H = Σ c · (eₖ − eₗ)(eₖ − eₗ)ᵀ ⊗ x xᵀ over rows
 * and pairs k < l, with c = w·pₖ·pₗ (see gram.ts). A summand's leverage is h = c · xᵀ D x, where D is the covariance of the
 * pair's difference in weights, and it adds ½ h · (eₖ + eₗ − 2p) ⊗ x to the gradient.
 */
import { addProduct } from './dense';
import { addAt, addScaled, dotProduct } from './lanes';
import { BLOCK, Pass, RUN_BYTES, shareStart } from './layout';
import { addBlockSums } from './pass';
import { codesOf, numbersOf, packedBytes, packRow, writeSizes } from './summands';

export function pairWeight(weight: usize, answers: usize, k: usize, l: usize): f64 {
  return load<f64>(weight) * load<f64>(answers + k) * load<f64>(answers + l);
}

/** Adds the lines of a row's category values to its `product`, and returns what those values give among themselves. */
function addCodeLines(
  form: usize,
  step: usize,
  product: usize,
  numberCount: usize,
  codes: usize,
  codeCount: usize,
): f64 {
  let sum: f64 = 0;
  for (let column: usize = 0; column < codeCount; column++) {
    const line = form + <usize>load<u32>(codes + (column << 2)) * step;
    inline.always(addScaled(product, line, 1, numberCount));
    for (let other: usize = 0; other <= column; other++)
      sum += load<f64>(line + (load<u32>(codes + (other << 2)) << 3));
  }
  return sum;
}

/** products += plain · form, for a lower triangle, four columns at a time. */
function addNumberLines(
  form: usize,
  step: usize,
  plain: usize,
  products: usize,
  summands: usize,
  count: usize,
): void {
  const rowBytes = packedBytes(count);
  for (let column: usize = 0; column < count; column += 4) {
    const at = column << 3;
    const corner = form + column * step + at;
    const columns = min<usize>(32, rowBytes - at) >> 3;
    addProduct(
      products + at,
      rowBytes,
      plain + at,
      rowBytes,
      8,
      corner,
      step,
      summands,
      count - column,
      columns,
    );
  }
}

/** Turns each row's leverages, one for each score, into what its features are multiplied by. */
export function writePulls(leverages: usize, answers: usize, scoreCount: usize, step: usize): void {
  for (let row: usize = 0; row < BLOCK * step; row += step) {
    const end = row + (scoreCount << 3);
    let twice: f64 = 0;
    for (let at = row; at < end; at += 8) twice += load<f64>(leverages + at);
    for (let at = row; at < end; at += 8)
      store<f64>(leverages + at, (load<f64>(leverages + at) - twice * load<f64>(answers + at)) / 2);
  }
}

/**
 * `forms` holds each pair's D as a lower triangle, with the entries off the diagonal doubled. A task's slice holds
 * features × width sums, a block's leverages by row and score, and then the room of `summandRoom` in ../grams.ts.
 */
export function sumLeverages(
  task: usize,
  tasks: usize,
  pass: Pass,
  stride: usize,
  forms: usize,
  ones: usize,
  negligible: f64,
  slices: usize,
  sliceBytes: usize,
): void {
  const numberCount = pass.numberCount;
  const codeCount = pass.codeCount;
  const step = stride << 3;
  const answerStep = pass.width << 3;
  const rowBytes = packedBytes(numberCount);
  const sums = slices + task * sliceBytes;
  const leverages = sums + pass.summed * answerStep;
  const sizes = leverages + BLOCK * answerStep;
  const chosen = sizes + RUN_BYTES;
  const plain = chosen + RUN_BYTES;
  const products = plain + BLOCK * rowBytes;

  const end = shareStart(pass.blocks, task + 1, tasks);
  for (let block = shareStart(pass.blocks, task, tasks); block < end; block++) {
    writeSizes(pass, block, numberCount, codeCount, ones, sizes);
    memory.fill(leverages, 0, BLOCK * answerStep);
    const numbers = numbersOf(pass, block);
    const answers = pass.answers + block * BLOCK * answerStep;
    const weights = pass.rowWeights + block * RUN_BYTES;
    let form = forms;
    for (let l: usize = 8; l < pass.scoreCount << 3; l += 8) {
      for (let k: usize = 0; k < l; k += 8, form += stride * step) {
        let summands: usize = 0;
        for (let row: usize = 0; row < BLOCK; row++) {
          const c = pairWeight(weights + (row << 3), answers + row * answerStep, k, l);
          if (c * load<f64>(sizes + (row << 3)) < negligible) continue;
          const at = summands * rowBytes;
          inline.always(packRow(numbers + (row << 3), numberCount, plain + at, products + at, 0));
          store<usize>(chosen + (summands++ << 2), row);
        }
        if (summands > 0) addNumberLines(form, step, plain, products, summands, numberCount);
        for (let summand: usize = 0; summand < summands; summand++) {
          const row = load<usize>(chosen + (summand << 2));
          const product = products + summand * rowBytes;
          const codes = codesOf(pass, block, row);
          let leverage = inline.always(addCodeLines(form, step, product, numberCount, codes, codeCount));
          leverage += inline.always(dotProduct(product, plain + summand * rowBytes, numberCount));
          leverage *= pairWeight(weights + (row << 3), answers + row * answerStep, k, l);
          addAt(leverages + row * answerStep + k, leverage);
          addAt(leverages + row * answerStep + l, leverage);
        }
      }
    }
    writePulls(leverages, answers, pass.scoreCount, answerStep);
    addBlockSums(pass, block, sums, leverages);
  }
}
