/** Hashes of what a fit learned from. They depend on content alone, so they hold through undo and reopening. */
import { scramble } from '../random/random';
import { BLANK, type Column } from '../table/column';
import type { UsedRows } from '../sample/sample';

const mix = (hash: number, bits: number): number => scramble(hash + bits + 1);

export function hashText(text: string): number {
  let hash = text.length;
  for (let at = 0; at < text.length; at++) hash = mix(hash, text.charCodeAt(at));
  return hash;
}

function hashValues(start: number, values: Float64Array, rows: Int32Array | null): number {
  const halves = new Int32Array(values.buffer, values.byteOffset, 2 * values.length);
  let hash = start;
  for (let at = 0; at < (rows ?? values).length; at++) {
    const row = rows ? rows[at] : at;
    // A blank's bits differ between processors.
    hash = mix(
      hash,
      Number.isNaN(values[row]) ? BLANK : Math.imul(halves[2 * row], 0x9e3779b1) ^ halves[2 * row + 1],
    );
  }
  return hash;
}

export function hashLabels({ target, classes, rows, labels, weights }: UsedRows): number {
  const names = classes.map(hashText);
  let hash = hashText(target);
  for (let at = 0; at < rows.length; at++) hash = mix(mix(hash, rows[at]), names[labels[at]]);
  return weights ? hashValues(hash, weights, null) : hash;
}

export function hashColumn(column: Column, rows: Int32Array): number {
  let hash = hashText(column.kind);
  if ('values' in column) return hashValues(hash, column.values, rows);
  const texts = new Uint32Array(column.levels.length);
  for (let at = 0; at < rows.length; at++) {
    const code = column.codes[rows[at]];
    hash = mix(hash, code === BLANK ? BLANK : (texts[code] ||= hashText(column.levels[code])));
  }
  return hash;
}
