/**
 * Cronbach's alpha, k / (k − 1) · (1 − Σ var(item) / var(total)), on the rows that answer every item, as SPSS's
 * RELIABILITY has it.
 */

import { indexOfSmallest, valuesAt } from '../arrays/positions';
import { sampledRows } from '../reading/guessing/sample';
import { dot, sum } from '../sum';

export interface Reliability {
  rows: number;
  alpha: number;
  /** Null where a figure has no value: without spread, or for one item alone. */
  items: { withRest: number | null; alphaWithout: number | null }[];
}

const orNull = (figure: number): number | null => (Number.isFinite(figure) ? figure : null);

const alphaOf = (items: number, itemSquares: number, totalSquares: number): number =>
  (items / (items - 1)) * (1 - itemSquares / totalSquares);

function centred(values: Float64Array): Float64Array {
  const mean = sum(values) / values.length;
  return values.map((value) => value - mean);
}

/** NaN is blank. Null with fewer than three whole rows, or totals that do not vary. */
export function reliabilityOf(answers: readonly Float64Array[]): Reliability | null {
  const totals = new Float64Array(answers[0].length);
  for (const item of answers) for (let row = 0; row < item.length; row++) totals[row] += item[row];
  const whole = (values: Float64Array) => centred(values.filter((_, row) => !Number.isNaN(totals[row])));
  const total = whole(totals);
  const totalSquares = dot(total, total);
  const products = answers.map(whole).map((item) => ({ own: dot(item, item), withTotal: dot(item, total) }));
  const itemSquares = sum(products.map(({ own }) => own));
  if (total.length < 3 || !(totalSquares > 1e-12 * itemSquares)) return null;
  const items = products.map(({ own, withTotal }) => {
    const restSquares = totalSquares - 2 * withTotal + own;
    return {
      withRest: orNull((withTotal - own) / Math.sqrt(own * restSquares)),
      alphaWithout: orNull(alphaOf(answers.length - 1, itemSquares - own, restSquares)),
    };
  });
  return { rows: total.length, alpha: alphaOf(answers.length, itemSquares, totalSquares), items };
}

/** Enough to see which way an item runs. */
const ROWS_FOR_DIRECTION = 2000;
/** An item that is only unrelated to the others would not be mended by reversing it. */
const CLEARLY_AGAINST = -0.1;

/**
 * The places of the items that run against the others. The worst is turned round until none is left, since while
 * two of five are the wrong way round even the right ones hardly go with the rest.
 */
export function itemsAgainst(answers: readonly Float64Array[]): number[] {
  const rows = sampledRows(answers[0].length, ROWS_FOR_DIRECTION);
  const items = answers.map((item) => valuesAt(item, rows));
  const isTurned = items.map(() => false);
  for (let turns = 0; turns < items.length; turns++) {
    const withRest = reliabilityOf(items)?.items.map((item) => item.withRest ?? 0) ?? [0];
    const worst = indexOfSmallest(withRest);
    if (withRest[worst] > CLEARLY_AGAINST) break;
    items[worst] = items[worst].map((answer) => -answer);
    isTurned[worst] = !isTurned[worst];
  }
  // The fewer are the odd ones out. Of two halves, the first item's stays.
  const turned = isTurned.filter(Boolean).length;
  const odd = 2 * turned === items.length ? !isTurned[0] : 2 * turned < items.length;
  return [...items.keys()].filter((at) => isTurned[at] === odd);
}
