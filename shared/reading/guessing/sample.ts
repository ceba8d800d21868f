/** Evenly spread rows of a column, so that judging it costs the same however long it is. */

import { cellText, type Cells } from '../../table/cells';
import { isGap } from '../../table/gaps';

const MOST_ROWS = 4000;

export function sampledRows(rows: number, most = MOST_ROWS): number[] {
  const length = Math.min(rows, most);
  const sample = new Array<number>(length);
  for (let at = 0; at < length; at++) sample[at] = Math.floor((at * rows) / length);
  return sample;
}

/** The plain decimals among the sampled rows. */
export function sampledNumbers({ numbers }: Cells): number[] {
  const length = Math.min(numbers?.length ?? 0, MOST_ROWS);
  const sample = new Array<number>(length);
  let found = 0;
  for (let at = 0; numbers && at < length; at++) {
    const value = numbers[Math.floor((at * numbers.length) / length)];
    if (!Number.isNaN(value)) sample[found++] = value;
  }
  sample.length = found;
  return sample;
}

/** The filled cells among the sampled rows, trimmed. Lazy, since the first few cells refute most guesses. */
export function* sampledTexts(cells: Cells, most = MOST_ROWS): Generator<string> {
  const rows = cells.codes.length;
  const length = Math.min(rows, most);
  for (let at = 0; at < length; at++) {
    const text = cellText(cells, Math.floor((at * rows) / length));
    if (!isGap(text)) yield text.trim();
  }
}

export function countsOfValues<Value>(values: Iterable<Value>): Map<Value, number> {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}
