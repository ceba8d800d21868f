/** The ROC curve for two categories: what each threshold finds, against the false alarms that it raises. */
import { upTo } from '../arrays/positions';
import type { Answers, HeldOut } from '../project/schemas/held-out';
import { probabilityOf } from './held-out';
import { categoryTotals } from '../sample/category-totals';

export interface RocPoint {
  threshold: number;
  /** The share of the other category's rows that are taken for this one: 1 − specificity. */
  falseAlarms: number;
  /** The share of this category's rows that are found: sensitivity. */
  found: number;
}

export interface Roc {
  points: RocPoint[];
  /** The area under the whole curve, with ties counting half. */
  area: number;
}

/** Points nearer than this to the last one drawn are passed over, which leaves at most 400. */
const STEP = 0.005;

/** Positions by falling probability. Floats from 0 up order as their bits do, so two counting sorts suffice. */
function fallingOrder(probabilities: Float32Array): Int32Array {
  const bits = new Uint32Array(probabilities.buffer);
  let order = upTo(bits.length);
  for (const shift of [0, 16]) {
    const digit = (at: number) => 0xffff - ((bits[at] >>> shift) & 0xffff);
    const starts = new Int32Array(0x10001);
    for (const at of order) starts[digit(at) + 1]++;
    for (let value = 1; value < starts.length; value++) starts[value] += starts[value - 1];
    const sorted = new Int32Array(order.length);
    for (const at of order) sorted[starts[digit(at)]++] = at;
    order = sorted;
  }
  return order;
}

/** Null unless both categories are among the rows. */
export function rocOf({ labels, weights }: HeldOut, answers: Answers, category: number): Roc | null {
  const totals = categoryTotals(labels, weights, 2);
  if (totals.includes(0)) return null;
  const probabilities = new Float32Array(probabilityOf(category, labels, answers));
  const order = fallingOrder(probabilities);
  const points: RocPoint[] = [{ threshold: 1, falseAlarms: 0, found: 0 }];
  const passed = [0, 0];
  let [area, lastFound, lastAlarms] = [0, 0, 0];
  order.forEach((at, rank) => {
    passed[labels[at]] += weights[at];
    const threshold = probabilities[at];
    const last = rank === order.length - 1;
    if (!last && probabilities[order[rank + 1]] === threshold) return;
    const found = passed[category] / totals[category];
    const falseAlarms = passed[1 - category] / totals[1 - category];
    area += ((falseAlarms - lastAlarms) * (found + lastFound)) / 2;
    [lastFound, lastAlarms] = [found, falseAlarms];
    const drawn = points[points.length - 1];
    if (last || found - drawn.found + falseAlarms - drawn.falseAlarms >= STEP)
      points.push({ threshold, falseAlarms, found });
  });
  return { points, area };
}
