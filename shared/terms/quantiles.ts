/** Quantiles as R and Excel give them (type 7), where a weight of 2 is a repeated row. */
import { orderOfValues } from '../table/value-order';

export interface Sorted {
  /** Rising. */
  values: Float64Array;
  /** The weight of each value and all before it. */
  reached: Float64Array;
}

export interface Ranked extends Sorted {
  /** Where each value stood before. */
  order: Int32Array;
}

/** The values must not be blank. */
export function sorted(values: Float64Array, weights: Float64Array): Ranked {
  const order = orderOfValues(values);
  const result = { order, values: new Float64Array(order.length), reached: new Float64Array(order.length) };
  for (let at = 0, total = 0; at < order.length; at++) {
    result.values[at] = values[order[at]];
    result.reached[at] = total += weights[order[at]];
  }
  return result;
}

/** The value with so much weight before it. */
function valueAfter({ values, reached }: Sorted, weight: number): number {
  let [low, high] = [0, values.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (reached[middle] > weight) high = middle;
    else low = middle + 1;
  }
  return values[low];
}

const placeOf = ({ reached }: Sorted, share: number) => (reached[reached.length - 1] - 1) * share;

export function quantile(all: Sorted, share: number): number {
  const place = placeOf(all, share);
  const whole = Math.floor(place);
  const [below, above] = [valueAfter(all, whole), valueAfter(all, whole + 1)];
  return below + (place - whole) * (above - below);
}

/** The quantile's nearest neighbour among the values themselves. */
export const heldQuantile = (all: Sorted, share: number): number =>
  valueAfter(all, Math.round(placeOf(all, share)));

/** The lowest of them, up to `most`. */
export function distinctValues({ values }: Sorted, most = Infinity): Float64Array {
  const distinct: number[] = [];
  for (let at = 0; at < values.length && distinct.length < most; at++)
    if (at === 0 || values[at] !== values[at - 1]) distinct.push(values[at]);
  return Float64Array.from(distinct);
}
