/** Sparse rows times a dense matrix of `width` columns. Every result is gathered, so tasks never write to one place. */
import { addAt, addPairAt, multiplyAdd } from './lanes';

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

function addTerm(entries: Entries, sum: v128, factor: v128, term: v128): v128 {
  return entries === Entries.Ones ? f64x2.add(sum, term) : multiplyAdd(sum, factor, term);
}

/** 1, 2, 4 or 8 pairs of columns, held in registers while the entries go by. */
function gatherPairs(
  entries: Entries,
  pairs: i32,
  to: usize,
  index: usize,
  end: usize,
  value: usize,
  from: usize,
  step: usize,
): void {
  const zero = f64x2.splat(0);
  let s0 = zero, s1 = zero, s2 = zero, s3 = zero, s4 = zero, s5 = zero, s6 = zero, s7 = zero; // prettier-ignore
  do {
    const row = from + load<usize>(index) * step;
    const factor = f64x2.splat(inline.always(entryAt(entries, value)));
    s0 = inline.always(addTerm(entries, s0, factor, v128.load(row)));
    if (pairs > 1) s1 = inline.always(addTerm(entries, s1, factor, v128.load(row, 16)));
    if (pairs > 2) {
      s2 = inline.always(addTerm(entries, s2, factor, v128.load(row, 32)));
      s3 = inline.always(addTerm(entries, s3, factor, v128.load(row, 48)));
    }
    if (pairs > 4) {
      s4 = inline.always(addTerm(entries, s4, factor, v128.load(row, 64)));
      s5 = inline.always(addTerm(entries, s5, factor, v128.load(row, 80)));
      s6 = inline.always(addTerm(entries, s6, factor, v128.load(row, 96)));
      s7 = inline.always(addTerm(entries, s7, factor, v128.load(row, 112)));
    }
    index += 4;
    value += 8;
  } while (index !== end);
  addPairAt(to, s0);
  if (pairs > 1) addPairAt(to + 16, s1);
  if (pairs > 2) {
    addPairAt(to + 32, s2);
    addPairAt(to + 48, s3);
  }
  if (pairs > 4) {
    addPairAt(to + 64, s4);
    addPairAt(to + 80, s5);
    addPairAt(to + 96, s6);
    addPairAt(to + 112, s7);
  }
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
  let at: usize = 0;
  for (; at + 128 <= step; at += 128)
    inline.always(gatherPairs(entries, 8, to + at, index, end, value, from + at, step));
  if (step & 64) inline.always(gatherPairs(entries, 4, to + at, index, end, value, from + at, step));
  at += step & 64;
  if (step & 32) inline.always(gatherPairs(entries, 2, to + at, index, end, value, from + at, step));
  at += step & 32;
  if (step & 16) inline.always(gatherPairs(entries, 1, to + at, index, end, value, from + at, step));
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
