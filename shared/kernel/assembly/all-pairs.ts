/**
 * The exact sums of gram.ts and leverage.ts for many categories and few numbers, where one pair's summand is too small a
 * piece of work. Here each product of two features, an entry, serves a whole run of pairs.
 * A table holds one line for each entry of a lower triangle, with one double for each pair, rounded up to even.
 */
import { addProduct } from './dense';
import { addAt, addScaled } from './lanes';
import { BLOCK, Pass, RUN_BYTES, shareStart } from './layout';
import { pairWeight, writePulls } from './leverage';
import { addBlockSums } from './pass';
import { codesOf, numbersOf } from './summands';

/** Pairs in a run. */
const PAIRS: usize = 32;
const PAIR_BYTES: usize = PAIRS << 3;
/** Smaller weights count as 0, which keeps their products clear of the slow subnormal numbers. */
const LEAST_WEIGHT: f64 = 1e-100;

function triangle(count: usize): usize {
  return (count * (count + 1)) >> 1;
}

/** One run of a block's rows for each entry among the numbers. */
function writeEntries(numbers: usize, count: usize, to: usize): void {
  for (let own = numbers; own < numbers + count * RUN_BYTES; own += RUN_BYTES)
    for (let other = numbers; other <= own; other += RUN_BYTES, to += RUN_BYTES)
      for (let at: usize = 0; at < RUN_BYTES; at += 16)
        v128.store(to + at, f64x2.mul(v128.load(own + at), v128.load(other + at)));
}

/**
 * For a run of pairs, adds each row's entries times its `values` to the table or, when `reading`, its entries times the
 * table to its `values`. A code of `features` or more is a baseline, which has no entries.
 */
function exchange(
  reading: bool,
  pass: Pass,
  block: usize,
  features: usize,
  entries: usize,
  table: usize,
  step: usize,
  values: usize,
  columns: usize,
): void {
  const numberCount = pass.numberCount;
  const count = triangle(numberCount);
  if (reading) addProduct(values, PAIR_BYTES, entries, 8, RUN_BYTES, table, step, BLOCK, count, columns);
  else addProduct(table, step, entries, RUN_BYTES, 8, values, PAIR_BYTES, count, BLOCK, columns);
  for (let row: usize = 0; row < BLOCK; row++, values += PAIR_BYTES) {
    const numbers = numbersOf(pass, block) + (row << 3);
    const codes = codesOf(pass, block, row);
    for (let column: usize = 0; column < pass.codeCount; column++) {
      const code = load<usize>(codes + (column << 2));
      if (code >= features) continue;
      for (let at: usize = 0; at <= numberCount + column; at++) {
        const isNumber = at < numberCount;
        const other = isNumber ? at : load<usize>(codes + ((at - numberCount) << 2));
        if (other > code) continue;
        const line = table + (triangle(code) + other) * step;
        const factor = isNumber ? load<f64>(numbers + at * RUN_BYTES) : 1;
        inline.always(addScaled(reading ? values : line, reading ? line : values, factor, columns));
      }
    }
  }
}

/**
 * With a table of `forms`, a task's slice begins as in leverage.ts. With 0, it begins with a table of Gram matrices.
 * That takes `summedBytes`, and the room of `pairRoom` in ../grams.ts follows.
 */
export function sumAllPairs(
  task: usize,
  tasks: usize,
  pass: Pass,
  features: usize,
  forms: usize,
  summedBytes: usize,
  slices: usize,
  sliceBytes: usize,
): void {
  const pairCount = triangle(pass.scoreCount - 1);
  const step = ((pairCount + 1) & ~1) << 3;
  const answerStep = pass.width << 3;
  const sums = slices + task * sliceBytes;
  const leverages = sums + pass.summed * answerStep;
  const values = sums + summedBytes;
  const entries = values + BLOCK * PAIR_BYTES;
  const reading = forms !== 0;

  const end = shareStart(pass.blocks, task + 1, tasks);
  for (let block = shareStart(pass.blocks, task, tasks); block < end; block++) {
    const answers = pass.answers + block * BLOCK * answerStep;
    const weights = pass.rowWeights + block * RUN_BYTES;
    writeEntries(numbersOf(pass, block), pass.numberCount, entries);
    if (reading) memory.fill(leverages, 0, BLOCK * answerStep);
    for (let first: usize = 0, k: usize = 0, l: usize = 8; first < pairCount; first += PAIRS) {
      const pairs = min(PAIRS, pairCount - first);
      const columns = (pairs + 1) & ~1;
      memory.fill(values, 0, BLOCK * PAIR_BYTES);
      if (reading)
        exchange(true, pass, block, features, entries, forms + (first << 3), step, values, columns);
      for (let pair: usize = 0; pair < pairs; pair++) {
        for (let row: usize = 0; row < BLOCK; row++) {
          const c = pairWeight(weights + (row << 3), answers + row * answerStep, k, l);
          const value = values + row * PAIR_BYTES + (pair << 3);
          if (!reading) {
            store<f64>(value, abs(c) < LEAST_WEIGHT ? 0 : c);
            continue;
          }
          const leverage = c * load<f64>(value);
          addAt(leverages + row * answerStep + k, leverage);
          addAt(leverages + row * answerStep + l, leverage);
        }
        k += 8;
        if (k < l) continue;
        k = 0;
        l += 8;
      }
      if (!reading)
        exchange(false, pass, block, features, entries, sums + (first << 3), step, values, columns);
    }
    if (!reading) continue;
    writePulls(leverages, answers, pass.scoreCount, answerStep);
    addBlockSums(pass, block, sums, leverages);
  }
}
