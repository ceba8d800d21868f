/**
 * Copies of one record within a sheet. A copy among the training rows would give away the answer for the held-out
 * one, so copies stay in one fold. People who merely match must be split as usual: held out together, their kind of
 * row would be unknown.
 */
import type { Training } from '../model/training';
import { BLANK, type TextColumn } from '../table/column';
import { firstEqualRows } from '../table/equal-rows';
import { beyondChance, FEW_COLUMNS, textTest, valuesTell } from './chance';

/** Copies share their label. If more than this share of matching rows differ in it, they are people. */
const MOST_CONFLICTS = 0.25;

/** Case, spacing and punctuation make no difference to a text's features, so they make none here. */
function withoutSpelling(column: TextColumn): TextColumn {
  const firsts = new Map<string, number>();
  const plain = column.levels.map((text, code) => {
    const words = text.toLowerCase().replace(/[\s\p{P}]+/gu, '');
    if (!firsts.has(words)) firsts.set(words, code);
    return firsts.get(words) ?? code;
  });
  return { ...column, codes: column.codes.map((code) => (code === BLANK ? BLANK : plain[code])) };
}

/** Of the rows that are not yet known for copies. */
function oftenDifferInLabel(
  { labels }: Training,
  first: Int32Array,
  times: Float64Array,
  isCopied: Uint8Array,
) {
  let matches = 0;
  let conflicts = 0;
  first.forEach((record, at) => {
    if (isCopied[record]) return;
    matches += at === record ? times[at] - 1 : times[at];
    if (labels[at] !== labels[record]) conflicts += times[at];
  });
  return conflicts > MOST_CONFLICTS * matches;
}

/**
 * For each training row, the position of the record that it repeats, or −1 if it repeats none. With
 * `counted`, a row stands as often as its weight says, and so can repeat itself. Null if nothing repeats.
 */
export function repeatedRecords(training: Training, counted: boolean): Int32Array | null {
  const { columns, rows, weights } = training;
  const byValues = valuesTell(training);
  if (!byValues && !columns.some(({ kind }) => kind === 'text')) return null;

  const compared = columns.map((column) => (column.kind === 'text' ? withoutSpelling(column) : column));
  const first = firstEqualRows(compared, rows);
  const times = counted && weights ? weights : new Float64Array(rows.length).fill(1);
  const copies = new Float64Array(rows.length);
  first.forEach((record, at) => (copies[record] += times[at]));

  // However short, a text that was learned from gives its label away.
  const hasText = textTest(training);
  const isCopied = new Uint8Array(rows.length);
  const withoutText: number[] = [];
  for (let record = 0; record < rows.length; record++) {
    if (copies[record] < 2) continue;
    if (hasText(record)) isCopied[record] = 1;
    else if (byValues) withoutText.push(record);
  }
  const arePeople = columns.length <= FEW_COLUMNS && oftenDifferInLabel(training, first, times, isCopied);
  if (!arePeople)
    for (const record of beyondChance(training, withoutText, (one) => copies[one], times))
      isCopied[record] = 1;

  return isCopied.includes(1) ? first.map((record) => (isCopied[record] ? record : -1)) : null;
}
