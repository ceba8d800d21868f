/** Whether a column can be predicted as it stands. */
import { limits } from '../limits';
import { Problem } from '../problem';
import type { Table } from '../project/table';
import type { CategoryColumn } from '../table/column';
import { categoriesOf } from '../table/picks';
import { count, quoted } from '../words/format';

/** More different numbers than this are a measurement, not codes for categories. */
const MOST_CODES = 30;
const FEW_CODES = 5;

/** How many different values the filled cells hold, counting no further than `MOST_CODES + 1`. */
function countValues(values: Float64Array): { distinct: number; filled: number } {
  const seen = new Set<number>();
  let filled = 0;
  for (let row = 0; row < values.length && seen.size <= MOST_CODES; row++) {
    if (Number.isNaN(values[row])) continue;
    seen.add(values[row]);
    filled++;
  }
  return { distinct: seen.size, filled };
}

function isMeasurement(table: Table, name: string): boolean {
  if (table.kind(name) !== 'number') return false;
  const column = table.column(name);
  if (column.kind !== 'number') return false;
  const { distinct, filled } = countValues(column.values);
  return distinct > MOST_CODES || (distinct > FEW_CODES && distinct > filled / 2);
}

/** How many columns are offered from the left of a sheet, and from its right. */
const OFFERED = { left: 4, right: 8 };
/** Numbers must be typed to be counted, so only those this near to either end are looked at. */
const NEAR_END = 12;

/** Columns of categories, or of two numbers such as 0 and 1. An outcome tends to stand at either end of a sheet. */
export function likelyTargets(table: Table): string[] {
  const { names } = table;
  const suited = names.filter((name, at) => {
    if (name === table.project.target) return false;
    if (table.kind(name) !== 'number') return table.kind(name) === 'category';
    const column = (at < NEAR_END || at >= names.length - NEAR_END) && table.column(name);
    return column && column.kind === 'number' && countValues(column.values).distinct === 2;
  });
  return suited.filter((_, at) => at < OFFERED.left || at >= suited.length - OFFERED.right);
}

/** The project's target, or a refusal that says what to do about it. */
export function usableTarget(table: Table): CategoryColumn {
  const name = table.project.target;
  if (name === null) throw new Problem('no-target', 'Choose the column to predict first.');
  if (isMeasurement(table, name)) {
    const message = `${quoted(name)} holds many different numbers, not categories. Cut it into bands or, if the numbers are codes, change its kind to category.`;
    throw new Problem('numeric-target', message);
  }
  const target = table.categories(name);
  const values = categoriesOf(target).length;
  const mostlyUnique = table.kind(name) !== 'category' && values > MOST_CODES && values > table.rowCount / 2;
  if (values > limits.categories || mostlyUnique) {
    const cause = mostlyUnique
      ? 'nearly one for each row, so it is not a set of categories'
      : `and Pigeonhole sorts into at most ${count(limits.categories)} categories`;
    const message = `${quoted(name)} has ${count(values)} different values, ${cause}. Choose another column.`;
    throw new Problem('too-many-categories', message);
  }
  return target;
}
