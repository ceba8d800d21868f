/** The weight of each category's rows. */
export function categoryTotals(
  labels: Int32Array,
  weights: Float64Array | null,
  classCount: number,
): number[] {
  const totals = new Array<number>(classCount).fill(0);
  for (let at = 0; at < labels.length; at++) totals[labels[at]] += weights ? weights[at] : 1;
  return totals;
}
