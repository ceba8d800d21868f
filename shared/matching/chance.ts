/**
 * What a row's own cells say on whether an equal row is the same record or a coincidence. Two people may well share
 * sex, class and age group. They do not write the same sentence, or share several finely measured numbers.
 */
import { sum } from '../sum';
import { BLANK, type Column, valuesOrCodes } from '../table/column';

/** In so few columns rows match by chance, unless the columns hold text or finely measured numbers. */
export const FEW_COLUMNS = 6;
const FINE_VALUES = 20;
/** A match that chance would give less often than this is a copy. */
const SURPRISE = 0.05;

/** Some of a table's rows. A record is named by its first position in `rows`. */
export interface ComparedRows {
  columns: readonly Column[];
  rows: Int32Array;
}

function isFine(column: Column, rows: Int32Array): boolean {
  if ('codes' in column) return false;
  const seen = new Set<number>();
  for (let at = 0; at < rows.length && seen.size <= FINE_VALUES; at++) seen.add(column.values[rows[at]]);
  return seen.size > FINE_VALUES;
}

/** Whether rows can be told for copies without their texts. */
export const valuesTell = ({ columns, rows }: ComparedRows): boolean =>
  columns.length > FEW_COLUMNS || columns.filter((column) => isFine(column, rows)).length >= 2;

/** A test of whether a record has a text of at least so many characters. */
export function textTest({ columns, rows }: ComparedRows, characters = 0): (record: number) => boolean {
  const texts = columns.filter((column) => column.kind === 'text');
  return (record) =>
    texts.some(({ codes, levels }) => {
      const code = codes[rows[record]];
      return code !== BLANK && levels[code].length >= characters;
    });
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

/**
 * Those of `records` that independent columns would not explain if they stood `copiesOf` times. `times` says how
 * often each row stands. Costs a pass over a column until every record is rare enough.
 */
export function beyondChance(
  { columns, rows }: ComparedRows,
  records: readonly number[],
  copiesOf: (record: number) => number,
  times: Float64Array = new Float64Array(rows.length).fill(1),
): number[] {
  const total = sum(times);
  const expected = new Float64Array(rows.length).fill(total);
  let open = records;
  for (const column of columns) {
    open = open.filter((record) => expected[record] >= SURPRISE);
    if (open.length === 0) break;
    const cells = valuesOrCodes(column);
    const tally = new Map(open.map((record) => [cells[rows[record]], 0]));
    for (let at = 0; at < rows.length; at++) {
      const sofar = tally.get(cells[rows[at]]);
      if (sofar !== undefined) tally.set(cells[rows[at]], sofar + times[at]);
    }
    for (const record of open) expected[record] *= (tally.get(cells[rows[record]]) ?? 0) / total;
  }
  return records.filter((record) => isSurprise(expected[record], copiesOf(record) - 1));
}

/** Whether a count is clearly above what chance gives: by half as much again, and three standard deviations. */
export const isAboveChance = (found: number, expected: number): boolean =>
  found > 1.5 * expected + 3 * Math.sqrt(expected);
