/** Sparse rows times a dense matrix of `width` columns. Every result is gathered, so tasks never write to one place. */
import { addAt, multiplyAdd } from './lanes';

/** Compressed rows: row r has the entries from starts[r] up to starts[r + 1]. */
@unmanaged
export class Sparse {
  starts: usize;
  indexes: usize;
  values: usize;
}

/** What the entries stand for. Category codes are entries of 1 with no stored value. */
export const enum Entries {
  Ones,
  Values,
  Squares,
}

function entryAt(entries: Entries, at: usize): f64 {
  if (entries === Entries.Ones) return 1;
  const value = load<f64>(at);
  return entries === Entries.Squares ? value * value : value;
}

function addProduct(entries: Entries, sum: v128, factor: v128, values: v128): v128 {
  return entries === Entries.Ones ? f64x2.add(sum, values) : multiplyAdd(sum, factor, values);
}

/** 1, 2 or 4 entries at once. Their rows are read from end to end, which suits the processor's prefetching. */
function addEntries(
  entries: Entries,
  count: i32,
  to: usize,
  index: usize,
  value: usize,
  from: usize,
  step: usize,
): void {
  const row0 = from + load<usize>(index) * step;
  const row1 = count > 1 ? from + load<usize>(index, 4) * step : 0;
  const row2 = count > 2 ? from + load<usize>(index, 8) * step : 0;
  const row3 = count > 2 ? from + load<usize>(index, 12) * step : 0;
  const factor0 = f64x2.splat(inline.always(entryAt(entries, value)));
  const factor1 = count > 1 ? f64x2.splat(inline.always(entryAt(entries, value + 8))) : factor0;
  const factor2 = count > 2 ? f64x2.splat(inline.always(entryAt(entries, value + 16))) : factor0;
  const factor3 = count > 2 ? f64x2.splat(inline.always(entryAt(entries, value + 24))) : factor0;
  let at: usize = 0;
  do {
    let sum = inline.always(addProduct(entries, v128.load(to + at), factor0, v128.load(row0 + at)));
    if (count > 1) sum = inline.always(addProduct(entries, sum, factor1, v128.load(row1 + at)));
    if (count > 2) {
      sum = inline.always(addProduct(entries, sum, factor2, v128.load(row2 + at)));
      sum = inline.always(addProduct(entries, sum, factor3, v128.load(row3 + at)));
    }
    v128.store(to + at, sum);
    at += 16;
  } while (at !== step);
}

/** to += Σ entry · from[index], for one row's `count` entries. */
export function gather(
  entries: Entries,
  to: usize,
  index: usize,
  value: usize,
  count: usize,
  from: usize,
  width: usize,
): void {
  if (count === 0) return;
  const end = index + (count << 2);
  if (width === 1) {
    let sum: f64 = 0;
    for (; index !== end; index += 4, value += 8)
      sum += inline.always(entryAt(entries, value)) * load<f64>(from + (load<usize>(index) << 3));
    addAt(to, sum);
    return;
  }
  const step = width << 3;
  for (; index + 16 <= end; index += 16, value += 32)
    inline.always(addEntries(entries, 4, to, index, value, from, step));
  if (count & 2) inline.always(addEntries(entries, 2, to, index, value, from, step));
  if (count & 1) inline.always(addEntries(entries, 1, to, end - 4, value + ((count & 2) << 3), from, step));
}

/** Adds rows `first` up to `last` of matrix · from onto the rows that begin at `to`. */
export function addSparseRows(
  to: usize,
  matrix: Sparse,
  first: usize,
  last: usize,
  from: usize,
  width: usize,
  squares: bool,
): void {
  for (let row = first; row < last; row++, to += width << 3) {
    const start = load<usize>(matrix.starts + (row << 2));
    const count = load<usize>(matrix.starts + (row << 2), 4) - start;
    const index = matrix.indexes + (start << 2);
    const value = matrix.values + (start << 3);
    if (squares) inline.always(gather(Entries.Squares, to, index, value, count, from, width));
    else inline.always(gather(Entries.Values, to, index, value, count, from, width));
  }
}

/** Tasks take short runs of rows in turn, which evens out common and rare words. */
const RUN: usize = 16;

export function multiplySparse(
  task: usize,
  tasks: usize,
  to: usize,
  matrix: Sparse,
  first: usize,
  last: usize,
  from: usize,
  width: usize,
  squares: bool,
  base: usize,
  baseFactor: f64,
): void {
  const step = width << 3;
  for (let row = first + task * RUN; row < last; row += tasks * RUN) {
    const end = min(row + RUN, last);
    const offset = (row - first) * step;
    const bytes = (end - row) * step;
    if (baseFactor === 0) memory.fill(to + offset, 0, bytes);
    else scaleInto(to + offset, base + offset, baseFactor, bytes);
    addSparseRows(to + offset, matrix, row, end, from, width, squares);
  }
}

function scaleInto(to: usize, from: usize, factor: f64, bytes: usize): void {
  const factors = f64x2.splat(factor);
  let at: usize = 0;
  for (; at + 16 <= bytes; at += 16) v128.store(to + at, f64x2.mul(factors, v128.load(from + at)));
  if (at < bytes) store<f64>(to + at, factor * load<f64>(from + at));
}
