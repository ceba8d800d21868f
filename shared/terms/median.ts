/** The weighted median, found in place: it is needed for every column in every fold. */

/** A column's cells that are not blank: the first `count` of each array. */
export interface Filled {
  values: Float64Array;
  weights: Float64Array;
  count: number;
  total: number;
}

/** Fewer cells than this do not pay for a histogram. */
const FEWEST_BINNED = 400;
const MOST_BINS = 2048;

/** Where the weight below reaches the lower of these and stays under the upper, the median lies between two values. */
const lowerHalf = (total: number) => (total / 2) * (1 - 1e-12);
const upperHalf = (total: number) => (total / 2) * (1 + 1e-12);

/** The median lies within one spread of the mean. Keeps only the cells of its bins, and returns the weight below them. */
function keepMiddle(filled: Filled, mean: number, spread: number): number {
  const { values, weights, count, total } = filled;
  const binCount = Math.min(MOST_BINS, 8 * Math.ceil(count / 64));
  const binsPerUnit = Math.min(binCount / 8 / spread, Number.MAX_VALUE);
  const binOf = (value: number) => {
    const place = (value - mean) * binsPerUnit;
    // The bins reach far past the median's range, so that this branch is nearly always predicted.
    return Math.abs(place) < binCount / 2 ? (place + binCount / 2) | 0 : place < 0 ? 0 : binCount;
  };
  const bins = new Float64Array(binCount + 1);
  for (let at = 0; at < count; at++) bins[binOf(values[at])] += weights[at];
  let below = 0;
  let first = 0;
  while (below + bins[first] < lowerHalf(total)) below += bins[first++];
  let last = first;
  for (let reached = below + bins[first]; reached < upperHalf(total) && last < binCount;)
    reached += bins[++last];

  let kept = 0;
  for (let at = 0; at < count; at++) {
    if ((binOf(values[at]) - first) >>> 0 > last - first) continue;
    weights[kept] = weights[at];
    values[kept++] = values[at];
  }
  filled.count = kept;
  return below;
}

/** Reorders and overwrites the cells. Quickselect: each round keeps the side of a pivot that holds the median. */
export function median(filled: Filled, mean: number, spread: number): number {
  let below = filled.count < FEWEST_BINNED ? 0 : keepMiddle(filled, mean, spread);
  const { values, weights, total } = filled;
  let nextAbove = Infinity;
  for (let { count } = filled, round = 1; ; round++) {
    // Steps of the golden ratio, so that no usual order of rows makes the pivots bad.
    const pivot = values[Math.floor(((round * 0.618034) % 1) * count)];
    let [less, equal, larger] = [0, 0, 0];
    for (let at = 0; at < count; at++) {
      less += Number(values[at] < pivot) * weights[at];
      equal += Number(values[at] === pivot) * weights[at];
      larger += Number(values[at] > pivot);
    }
    const side = less > 0 && below + less >= lowerHalf(total) ? -1 : 1;
    if (side < 0) nextAbove = pivot;
    else below += less + equal;
    if (side > 0 && (below >= lowerHalf(total) || larger === 0)) {
      for (let at = 0; at < count; at++) if (values[at] > pivot) nextAbove = Math.min(nextAbove, values[at]);
      return pivot / 2 + (below >= upperHalf(total) || nextAbove === Infinity ? pivot : nextAbove) / 2;
    }
    let kept = 0;
    for (let at = 0; at < count; at++) {
      const value = (values[kept] = values[at]);
      weights[kept] = weights[at];
      kept += Number(side * value > side * pivot);
    }
    count = kept;
  }
}
