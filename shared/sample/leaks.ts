/** Columns that give the target away. */
import { seededRandom, shuffle } from '../random/random';
import { type InputColumn, isBlank, valuesOrCodes } from '../table/column';
import { categoryTotals } from './category-totals';

/** The labelled rows. */
export interface Labelled {
  classes: string[];
  rows: Int32Array;
  labels: Int32Array;
}

/** With fewer rows, any column can match the labels by luck. */
const FEWEST_ROWS = 20;
/** A copy stays one after a few labels were corrected: this share of the rows outside the commonest category. */
const COPY_ERRORS = 0.02;
/** Almost alone: neighbouring rows differ in label this much as often as any two rows do, or less. */
const NEIGHBOUR_ERRORS = 0.1;
const SAMPLE_ROWS = 1_000;
const SAMPLE_ROWS_PER_CATEGORY = 20;

/** Gives a test of whether a column is the target again, in the same words or one for one in others. */
export function copyTest({ classes, rows, labels }: Labelled): (column: InputColumn) => boolean {
  const totals = categoryTotals(labels, null, classes.length);
  const allowed = COPY_ERRORS * (rows.length - Math.max(...totals));
  const enoughRows = rows.length >= Math.max(FEWEST_ROWS, 3 * classes.length);
  const plain = (text: string) => text.trim().toLowerCase();

  return (column) => {
    const cells = valuesOrCodes(column);
    const labelOf = new Map<number, number>();
    const paired = new Set<number>();
    let [errors, filled] = [0, 0];
    for (let at = 0; at < rows.length && errors <= allowed; at++) {
      if (isBlank(column, rows[at])) continue;
      filled++;
      const cell = cells[rows[at]];
      if (!labelOf.has(cell) && !paired.has(labels[at])) {
        labelOf.set(cell, labels[at]);
        paired.add(labels[at]);
      }
      if (labelOf.get(cell) !== labels[at]) errors++;
    }
    if (errors > allowed || labelOf.size < 2) return false;
    const wordsOf = (cell: number) => plain('codes' in column ? column.levels[cell] : String(cell));
    const sameWords = [...labelOf].every(([cell, label]) => wordsOf(cell) === plain(classes[label]));
    return sameWords || (enoughRows && filled >= 0.9 * rows.length);
  };
}

/** Positions in random order, about equally many of each category so that a rare one counts. */
function evenSample({ classes, labels }: Labelled): number[] {
  const most = Math.max(SAMPLE_ROWS_PER_CATEGORY, SAMPLE_ROWS / classes.length);
  const totals = categoryTotals(labels, null, classes.length);
  const random = seededRandom(0);
  const sample: number[] = [];
  for (let at = 0; at < labels.length; at++) if (random() * totals[labels[at]] < most) sample.push(at);
  return shuffle(sample, random);
}

/**
 * Gives a test of whether a column predicts the target almost alone: sorted by it, neighbouring rows nearly
 * always share their label. It looks at a sample, so its cost does not grow with the sheet.
 */
export function aloneTest(labelled: Labelled): (column: InputColumn) => boolean {
  const { classes, rows, labels } = labelled;
  const sample = evenSample(labelled);
  const totals = categoryTotals(
    Int32Array.from(sample, (at) => labels[at]),
    null,
    classes.length,
  );
  const byChance = totals.reduce((differ, amount) => differ - (amount / sample.length) ** 2, 1);
  const enoughRows = sample.length >= Math.max(FEWEST_ROWS, 5 * classes.length) && classes.length > 1;

  return (column) => {
    if (!enoughRows || column.kind === 'text') return false;
    const cells = valuesOrCodes(column);
    const values = sample.map((at) => (isBlank(column, rows[at]) ? -Number.MAX_VALUE : cells[rows[at]]));
    const order = sample.map((_, index) => index).sort((a, b) => values[a] - values[b]);
    let errors = 0;
    for (let rank = 1; rank < order.length; rank++) {
      const [a, b] = [order[rank - 1], order[rank]];
      // A category's values have no order, so a step to the next value tells nothing.
      const unrelated = column.kind === 'category' && values[a] !== values[b];
      if (unrelated || labels[sample[a]] !== labels[sample[b]]) errors++;
    }
    const unavoidable = classes.length - 1;
    return errors - unavoidable <= NEIGHBOUR_ERRORS * byChance * sample.length;
  };
}
