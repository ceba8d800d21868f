/**
 * The gradient of ½ log det H, which Firth's fit adds to the likelihood's. H = Σ c · (eₖ − eₗ)(eₖ − eₗ)ᵀ ⊗ x xᵀ over rows
 * and pairs k < l, with c = w·pₖ·pₗ (see gram.ts). A term's leverage is h = c · xᵀ D x, where D is the covariance of the
 * pair's difference in weights, and it adds ½ h · (eₖ + eₗ − 2p) ⊗ x to the gradient.
 */
import { readRow } from './gram';
import { addAt, addScaled, dotProduct } from './lanes';
import { BLOCK, Pass, shareStart } from './layout';

/** xᵀ D x, from D's lower triangle with the entries off the diagonal doubled. */
function quadraticForm(
  form: usize,
  step: usize,
  numbers: usize,
  numberCount: usize,
  codes: usize,
  codeCount: usize,
): f64 {
  let sum: f64 = 0;
  for (let feature: usize = 0; feature < numberCount; feature++)
    sum +=
      load<f64>(numbers + (feature << 3)) *
      inline.always(dotProduct(form + feature * step, numbers, feature + 1));
  for (let column: usize = 0; column < codeCount; column++) {
    const line = form + <usize>load<u32>(codes + (column << 2)) * step;
    sum += inline.always(dotProduct(line, numbers, numberCount));
    for (let other: usize = 0; other <= column; other++)
      sum += load<f64>(line + (load<u32>(codes + (other << 2)) << 3));
  }
  return sum;
}

/** A task's slice holds a line of sums for each score, room for one row, and each score's leverage in that row. */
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
  const scoreCount = pass.scoreCount;
  const numberCount = pass.numberCount;
  const codeCount = pass.codeCount;
  const step = stride << 3;
  const sums = slices + task * sliceBytes;
  const numbers = sums + scoreCount * step;
  const leverages = numbers + step;

  const end = shareStart(pass.blocks, task + 1, tasks) * BLOCK;
  for (let row = shareStart(pass.blocks, task, tasks) * BLOCK; row < end; row++) {
    const weight = load<f64>(pass.rowWeights + (row << 3));
    const size = inline.always(readRow(pass, row, numbers, numberCount, codeCount, ones));
    const answers = pass.answers + ((row * pass.width) << 3);
    const codes = pass.codes + ((row * codeCount) << 2);
    let form = forms;
    let total: f64 = 0;
    for (let l: usize = 0; l < scoreCount << 3; l += 8) {
      store<f64>(leverages + l, 0);
      for (let k: usize = 0; k < l; k += 8, form += stride * step) {
        const c = weight * load<f64>(answers + k) * load<f64>(answers + l);
        if (c * size < negligible) continue;
        const leverage = c * quadraticForm(form, step, numbers, numberCount, codes, codeCount);
        addAt(leverages + k, leverage);
        addAt(leverages + l, leverage);
        total += leverage;
      }
    }
    for (let score: usize = 0; score < scoreCount; score++) {
      const pull = load<f64>(leverages + (score << 3)) / 2 - total * load<f64>(answers + (score << 3));
      const line = sums + score * step;
      addScaled(line, numbers, pull, numberCount);
      for (let column: usize = 0; column < codeCount; column++)
        addAt(line + (load<u32>(codes + (column << 2)) << 3), pull);
    }
  }
}
