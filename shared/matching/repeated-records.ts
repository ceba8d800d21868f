/**
 * Rows that are equal in every feature are either copies of one record or different people who happen to
 * match. A copy among the training rows would give away the answer for the held-out one, so copies stay in
 * one fold. People who match must be split as usual: held out together, their kind of row would be unknown.
 */
import type { Training } from '../model/training';
import { sum } from '../sum';
import { BLANK, isBlank, type InputColumn, type TextColumn } from '../table/column';
import { firstEqualRows } from '../table/equal-rows';

/** In so few columns rows match by chance, unless the columns hold text or finely measured numbers. */
const FEW_COLUMNS = 6;
const FINE_VALUES = 20;
/** A match that chance would give less often than this is a copy. */
const SURPRISE = 0.05;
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

const cellsOf = (column: InputColumn) => ('codes' in column ? column.codes : column.values);

function isFine(column: InputColumn, rows: Int32Array): boolean {
  if ('codes' in column) return false;
  const seen = new Set<number>();
  for (let at = 0; at < rows.length && seen.size <= FINE_VALUES; at++) seen.add(column.values[rows[at]]);
  return seen.size > FINE_VALUES;
}

/** Poisson's bound on the chance of `others` matches where `expected` are due: μᵏ / k!. */
function isSurprise(expected: number, others: number): boolean {
  let chance = 1;
  for (let match = 1; match <= others && expected < 1; match++) {
    chance *= expected / match;
    if (chance < SURPRISE) return true;
  }
  return false;
}

/** Those of `records` that stand more often than independent columns would explain. */
function beyondChance(training: Training, times: Float64Array, copies: Float64Array, records: number[]) {
  const { columns, rows } = training;
  const total = sum(times);
  const expected = new Float64Array(records.length).fill(total);
  for (const column of columns) {
    if (expected.every((due) => due < SURPRISE)) break;
    const cells = cellsOf(column);
    const tally = new Map(records.map((record) => [cells[rows[record]], 0]));
    for (let at = 0; at < rows.length; at++) {
      const sofar = tally.get(cells[rows[at]]);
      if (sofar !== undefined) tally.set(cells[rows[at]], sofar + times[at]);
    }
    records.forEach((record, index) => (expected[index] *= (tally.get(cells[rows[record]]) ?? 0) / total));
  }
  return records.filter((record, index) => isSurprise(expected[index], copies[record] - 1));
}

/**
 * For each training row, the position of the record that it repeats, or −1 if it repeats none. With
 * `counted`, a row stands as often as its weight says, and so can repeat itself. Null if nothing repeats.
 */
export function repeatedRecords(training: Training, counted: boolean): Int32Array | null {
  const { columns, rows, labels, weights } = training;
  const texts = columns.filter((column) => column.kind === 'text');
  const numbersTell = columns.length > FEW_COLUMNS || columns.filter((c) => isFine(c, rows)).length >= 2;
  if (texts.length === 0 && !numbersTell) return null;

  const compared = columns.map((column) => (column.kind === 'text' ? withoutSpelling(column) : column));
  const first = firstEqualRows(compared, rows);
  const times = counted && weights ? weights : new Float64Array(rows.length).fill(1);
  const copies = new Float64Array(rows.length);
  first.forEach((record, at) => (copies[record] += times[at]));

  const repeated = new Uint8Array(rows.length);
  const withoutText: number[] = [];
  for (let record = 0; record < rows.length; record++) {
    if (copies[record] < 2) continue;
    if (texts.some((text) => !isBlank(text, rows[record]))) repeated[record] = 1;
    else if (numbersTell) withoutText.push(record);
  }

  let matches = 0;
  let conflicts = 0;
  first.forEach((record, at) => {
    if (repeated[record]) return;
    matches += at === record ? times[at] - 1 : times[at];
    if (labels[at] !== labels[record]) conflicts += times[at];
  });
  const people = columns.length <= FEW_COLUMNS && conflicts > MOST_CONFLICTS * matches;
  if (!people) for (const record of beyondChance(training, times, copies, withoutText)) repeated[record] = 1;

  return repeated.includes(1) ? first.map((record) => (repeated[record] ? record : -1)) : null;
}
