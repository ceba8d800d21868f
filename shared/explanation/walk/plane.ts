/** Which rows a picture shows, and where on the plane each one stands. */
import { indexOfLargest } from '../../arrays/positions';
import type { Workspace } from '../../kernel/workspace';
import { classesAt, reweighted, type Training, type WeightedTraining } from '../../model/training';
import { Problem } from '../../problem';
import { seededRandom, shuffle } from '../../random/random';
import { sum } from '../../sum';
import type { NumberColumn } from '../../table/column';
import { mainDirections } from './directions';
import type { Picture } from './picture';

const MOST_POINTS = 600;

/** A random sample of the rows of some categories, in their own proportions, with at least one of each. */
export function sampleRows(
  training: Training,
  categories: string[],
  complete: NumberColumn[],
): WeightedTraining {
  const places = training.classes.map((name) => categories.indexOf(name));
  const byCategory = categories.map((): number[] => []);
  training.rows.forEach((row, at) => {
    const usable =
      (training.weights?.[at] ?? 1) > 0 && complete.every(({ values }) => !Number.isNaN(values[row]));
    // A point has one colour, and multinomial one answer.
    if (usable && classesAt(training, at).length === 1) byCategory[places[training.labels[at]]]?.push(at);
  });
  const share = Math.min(1, MOST_POINTS / sum(byCategory.map(({ length }) => length)));
  const random = seededRandom(1);
  const drawn = byCategory.map((all) => shuffle(all, random).slice(0, Math.ceil(share * all.length)));
  const present = drawn.flatMap((some, category) => (some.length > 0 ? [category] : []));
  // Shuffled, so that no category is painted over the others.
  const positions = shuffle(drawn.flat(), random);
  const sample = {
    columns: training.columns,
    classes: present.map((category) => categories[category]),
    rows: Int32Array.from(positions, (at) => training.rows[at]),
    labels: Int32Array.from(positions, (at) => present.indexOf(places[training.labels[at]])),
    weights: Float64Array.from(positions, (at) => training.weights?.[at] ?? 1),
  };
  return reweighted(sample, null);
}

/** Centred and of length 1, with blanks at the mean. */
function unitValues({ values }: NumberColumn, rows: Int32Array): number[] {
  const picked = Array.from(rows, (row) => values[row]);
  const filled = picked.filter((value) => !Number.isNaN(value));
  const mean = sum(filled) / filled.length;
  const centred = picked.map((value) => value - mean || 0);
  const length = Math.hypot(...centred) || 1;
  return centred.map((value) => value / length);
}

/** The column that parts the categories best, and the one that does so best once the first is taken out of it. */
export function tellingColumns(numbers: NumberColumn[], { rows, labels, classes }: Training): NumberColumn[] {
  const sizes = classes.map((_, category) => labels.filter((label) => label === category).length);
  const parting = (values: number[]) => {
    const totals = classes.map(() => 0);
    values.forEach((value, at) => (totals[labels[at]] += value));
    return sum(totals.map((total, category) => total ** 2 / sizes[category]));
  };
  const units = numbers.map((column) => unitValues(column, rows));
  const first = indexOfLargest(units.map(parting));
  const beyondFirst = units.map((values, index) => {
    const along = sum(values.map((value, at) => value * units[first][at]));
    return index === first ? -1 : parting(values.map((value, at) => value - along * units[first][at]));
  });
  return [numbers[first], numbers[indexOfLargest(beyondFirst)]];
}

/** One or two columns with an entry for each of the sample's rows. */
export function placeRows(
  workspace: Workspace,
  sample: WeightedTraining,
  chosen: NumberColumn[],
): { basis: Picture['basis']; columns: NumberColumn[] } {
  const column = (name: string, values: number[]): NumberColumn => ({
    kind: 'number',
    name,
    values: Float64Array.from(values),
  });
  const columns =
    chosen.length > 0
      ? chosen.map(({ name, values }) =>
          column(
            name,
            Array.from(sample.rows, (row) => values[row]),
          ),
        )
      : mainDirections(workspace, sample).map((places, at) =>
          column(`${at ? 'Second' : 'First'} main direction`, places),
        );
  if (columns.length === 0)
    throw new Problem(
      'no-picture',
      'The rows of these categories are all alike, so there is nothing to draw. Choose others.',
    );
  return { basis: columns.length === 1 ? 'one' : chosen.length > 0 ? 'columns' : 'directions', columns };
}
