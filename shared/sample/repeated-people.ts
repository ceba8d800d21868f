/**
 * A sheet with several rows for each customer, whose label belongs to the customer. One row then gives away the answer
 * for the others, through the ID or through an income that a curve can single out. A merchant or a product is another
 * matter: new rows have the same ones, and a model should learn them.
 */
import type { Table } from '../project/table';
import { namesPerson } from '../reading/guessing/headers';
import { sum } from '../sum';
import { BLANK } from '../table/column';
import { categoryTotals } from './category-totals';
import type { Labelled } from './leaks';

/** So many people must stand more than once, and their further rows be this share of all. */
const FEWEST_REPEATED = 20;
const LEAST_SHARE = 0.1;
/** A person's further rows differ from the first in label this much as often as any two rows do, or less. */
const MOST_DIFFERENT = 0.2;

export function namesRepeatedPeople(
  table: Table,
  name: string,
  { classes, rows, labels }: Labelled,
): boolean {
  const column = namesPerson(name) ? table.column(name) : null;
  if (column?.kind !== 'id' && column?.kind !== 'category') return false;
  const firstLabels = new Int32Array(column.levels.length);
  const times = new Int32Array(column.levels.length);
  let [further, different] = [0, 0];
  for (const [at, row] of rows.entries()) {
    const person = column.codes[row];
    if (person === BLANK) continue;
    if (times[person]++ === 0) firstLabels[person] = labels[at];
    else {
      further++;
      if (labels[at] !== firstLabels[person]) different++;
    }
  }
  const totals = categoryTotals(labels, null, classes.length);
  const byChance = 1 - sum(totals.map((total) => (total / rows.length) ** 2));
  return (
    times.filter((own) => own > 1).length >= FEWEST_REPEATED &&
    further >= LEAST_SHARE * rows.length &&
    different < MOST_DIFFERENT * byChance * further
  );
}
