/** X Xᵀ without the intercept: for each two rows, the sum of their features' products. */
import { addProduct } from './dense';
import { addAt } from './lanes';
import { BLOCK, PANEL, Pass, RUN_BYTES } from './layout';

/** A block is met by this many rows at a time, which spares most of the upper triangle. */
const BAND: usize = 16;

function addNumberProducts(pass: Pass, first: usize, end: usize, to: usize, step: usize): void {
  const blockBytes = pass.numberCount * RUN_BYTES;
  for (let other: usize = 0; other < end; other += BLOCK) {
    for (let feature: usize = 1; feature < pass.numberCount; feature += PANEL) {
      const depth = min(PANEL, pass.numberCount - feature);
      const panel = pass.numbers + feature * RUN_BYTES;
      const others = panel + (other / BLOCK) * blockBytes;
      for (let row = first; row < end; row += BAND) {
        const rows = min(BAND, end - row);
        const own = panel + (row / BLOCK) * blockBytes + ((row % BLOCK) << 3);
        const corner = to + row * step + (other << 3);
        addProduct(
          corner,
          step,
          own,
          8,
          RUN_BYTES,
          others,
          RUN_BYTES,
          rows,
          depth,
          min(BLOCK, row + rows - other),
        );
      }
    }
  }
}

function equalCodes(a: usize, b: usize, count: usize): i32 {
  let fours = i32x4.splat(0);
  let at: usize = 0;
  for (; at + 16 <= count << 2; at += 16)
    fours = i32x4.sub(fours, i32x4.eq(v128.load(a + at), v128.load(b + at)));
  let equal = i32x4.extract_lane(fours, 0) + i32x4.extract_lane(fours, 1);
  equal += i32x4.extract_lane(fours, 2) + i32x4.extract_lane(fours, 3);
  for (; at < count << 2; at += 4) equal += <i32>(load<i32>(a + at) === load<i32>(b + at));
  return equal;
}

/** Adds to the lower triangle of `to`, which is `rows` × `rows`. That is a multiple of 4. Each task takes one block. */
export function sumRowProducts(task: usize, tasks: usize, pass: Pass, rows: usize, to: usize): void {
  const step = rows << 3;
  const codeBytes = pass.codeCount << 2;
  // Later blocks meet more rows, so they go first.
  const first = (tasks - 1 - task) * BLOCK;
  const end = min(first + BLOCK, rows);
  addNumberProducts(pass, first, end, to, step);
  for (let row = first; row < end && codeBytes > 0; row++)
    for (let other: usize = 0; other <= row; other++) {
      const equal = equalCodes(pass.codes + row * codeBytes, pass.codes + other * codeBytes, pass.codeCount);
      addAt(to + row * step + (other << 3), <f64>equal);
    }
}
