/** Which of several readings of some numbers is of the same size as others. */

/** The median logarithm of the numbers' sizes. A zero is the same on every scale, so it is left out. NaN if none remains. */
export function logSize(numbers: ArrayLike<number>): number {
  const logs = Float64Array.from(numbers, (value) => Math.log(Math.abs(value)))
    .filter(Number.isFinite)
    .sort();
  return logs.length > 0 ? logs[logs.length >> 1] : NaN;
}

/** The factor that brings `numbers` nearest to the size of `reference`; the first, where nothing tells. */
export function nearestFactor(
  numbers: ArrayLike<number>,
  reference: ArrayLike<number>,
  factors: readonly number[],
): number {
  const wanted = logSize(reference) - logSize(numbers);
  const distance = (factor: number) => Math.abs(Math.log(factor) - wanted);
  return factors.reduce((best, factor) => (distance(factor) < distance(best) ? factor : best));
}
