/**
 * What gram.ts and leverage.ts share. Both go block by block, pick the rows whose summand counts, and lay those rows'
 * numbers side by side, so that one dense product serves them all.
 */
import { addPairAt } from './lanes';
import { BLOCK, Pass, RUN_BYTES } from './layout';

/** Of one row's numbers side by side: whole pairs, of which the last may end in a 0. */
export function packedBytes(numberCount: usize): usize {
  return ((numberCount + 1) & ~1) << 3;
}

/** For each row of a block, Σ x² · rarity over its leading features. */
export function writeSizes(
  pass: Pass,
  block: usize,
  numberCount: usize,
  codeCount: usize,
  rarities: usize,
  to: usize,
): void {
  memory.fill(to, 0, RUN_BYTES);
  let run = numbersOf(pass, block);
  for (let feature: usize = 0; feature < numberCount; feature++, run += RUN_BYTES) {
    const rarity = v128.load64_splat(rarities + (feature << 3));
    for (let at: usize = 0; at < RUN_BYTES; at += 16) {
      const pair = v128.load(run + at);
      addPairAt(to + at, f64x2.mul(f64x2.mul(pair, pair), rarity));
    }
  }
  for (let row: usize = 0; row < BLOCK; row++) {
    const codes = codesOf(pass, block, row);
    let size = load<f64>(to + (row << 3));
    for (let at: usize = 0; at < codeCount << 2; at += 4)
      size += load<f64>(rarities + (load<usize>(codes + at) << 3));
    store<f64>(to + (row << 3), size);
  }
}

export function numbersOf(pass: Pass, block: usize): usize {
  return pass.numbers + block * pass.numberCount * RUN_BYTES;
}

export function codesOf(pass: Pass, block: usize, row: usize): usize {
  return pass.codes + (((block * BLOCK + row) * pass.codeCount) << 2);
}

/** Writes the row whose first number is at `from` to `plain`, and `factor` times it to `scaled`. */
export function packRow(from: usize, numberCount: usize, plain: usize, scaled: usize, factor: f64): void {
  const factors = f64x2.splat(factor);
  for (let at: usize = 0; at < numberCount << 3; at += 16, from += 2 * RUN_BYTES) {
    let pair = v128.load64_zero(from);
    if (at + 8 < numberCount << 3) pair = v128.load64_lane(from + RUN_BYTES, pair, 1);
    v128.store(plain + at, pair);
    v128.store(scaled + at, f64x2.mul(factors, pair));
  }
}
