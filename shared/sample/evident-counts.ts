/** Whether a weight column plainly says how many times each row stands. */
import { upTo } from '../arrays/positions';
import type { Table } from '../project/table';
import { firstEqualRows } from '../table/equal-rows';

const COUNT_WORDS =
  /^(n|#|counts?|cnt|freq|frequency|frequencies|cases|times|tally|anzahl|häufigkeit|effectif|fréquence|frecuencia|frequência|frequenza|aantal|antal|liczba|počet|количество|人数|件数|频数|度数)$/u;
/** A table of counts lists at least this share of all combinations of its other columns. */
const LEAST_FILLED = 0.3;
const FEWEST_ROWS = 4;

/** Each row is another combination of a few values, and most combinations are there. A survey's rows repeat, or are sparse. */
function isTableOfCounts(table: Table, weight: string): boolean {
  const { rowCount } = table;
  const rows = upTo(rowCount);
  const names = table.names.filter((name) => name !== weight && table.kind(name) !== 'id');
  const distinct = (some: string[]) =>
    firstEqualRows(
      some.map((name) => table.column(name)),
      rows,
    ).filter((first, row) => first === row).length;
  let combinations = 1;
  for (const name of names) {
    const values = distinct([name]);
    combinations *= values;
    if (values > rowCount / 2 || LEAST_FILLED * combinations > rowCount) return false;
  }
  return rowCount >= FEWEST_ROWS && distinct(names) === rowCount;
}

export function areEvidentCounts(table: Table, weight: string | null): boolean {
  if (weight === null || !table.has(weight)) return false;
  const words = weight.toLowerCase().split(/[\s_.()-]+/);
  const isNamedSo = words.some((word) => COUNT_WORDS.test(word)) && !/weight|wgt|gewicht/i.test(weight);
  return isNamedSo || isTableOfCounts(table, weight);
}
