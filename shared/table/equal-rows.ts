/** Finds rows that hold the same values. One pass over the cells, and no key or object per row. */
import { scramble } from '../random/random';
import type { Column } from './column';

const mix = (hash: number, bits: number): number => scramble(Math.imul(hash, 31) + bits);

/** A 32-bit hash for each of `rows`. Every blank hashes alike, and so do 0 and −0. */
function hashRows(columns: readonly Column[], rows: Int32Array): Uint32Array {
  const hashes = new Uint32Array(rows.length);
  const value = new Float64Array(1);
  const halves = new Int32Array(value.buffer);
  for (const column of columns) {
    if ('codes' in column) {
      for (let at = 0; at < rows.length; at++) hashes[at] = mix(hashes[at], column.codes[rows[at]]);
      continue;
    }
    for (let at = 0; at < rows.length; at++) {
      value[0] = column.values[rows[at]] || 0;
      hashes[at] = mix(hashes[at], Math.imul(halves[0], 0x9e3779b1) ^ halves[1]);
    }
  }
  return hashes;
}

export function sameCell(column: Column, a: number, b: number): boolean {
  if ('codes' in column) return column.codes[a] === column.codes[b];
  return column.values[a] === column.values[b] || Object.is(column.values[a], column.values[b]);
}

/** For each position in `rows`, the first position whose row is equal in every column: its own if none is. */
export function firstEqualRows(columns: readonly Column[], rows: Int32Array): Int32Array {
  const hashes = hashRows(columns, rows);
  const mask = 2 ** Math.ceil(Math.log2(2 * rows.length + 1)) - 1;
  const slots = new Int32Array(mask + 1).fill(-1);
  const equal = (a: number, b: number) =>
    hashes[a] === hashes[b] && columns.every((column) => sameCell(column, rows[a], rows[b]));

  const first = new Int32Array(rows.length);
  for (let at = 0; at < rows.length; at++) {
    let slot = hashes[at] & mask;
    while (slots[slot] !== -1 && !equal(slots[slot], at)) slot = (slot + 1) & mask;
    if (slots[slot] === -1) slots[slot] = at;
    first[at] = slots[slot];
  }
  return first;
}
