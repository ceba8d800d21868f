/** 0, 1, …, `length` − 1 */
export function upTo(length: number): Int32Array<ArrayBuffer> {
  const positions = new Int32Array(length);
  for (let at = 0; at < positions.length; at++) positions[at] = at;
  return positions;
}

/** Such as a column's cells in some rows. */
export function valuesAt(values: ArrayLike<number>, positions: ArrayLike<number>): Float64Array<ArrayBuffer> {
  const picked = new Float64Array(positions.length);
  for (let at = 0; at < positions.length; at++) picked[at] = values[positions[at]];
  return picked;
}

/** The same for codes, labels and rows. */
export function codesAt(codes: ArrayLike<number>, positions: ArrayLike<number>): Int32Array<ArrayBuffer> {
  const picked = new Int32Array(positions.length);
  for (let at = 0; at < positions.length; at++) picked[at] = codes[positions[at]];
  return picked;
}

/** The first of equals. For short lists, such as a figure for each category. */
export const indexOfLargest = (values: readonly number[] | Float64Array): number =>
  values.indexOf(Math.max(...values));

export const indexOfSmallest = (values: readonly number[] | Float64Array): number =>
  values.indexOf(Math.min(...values));
