/** Vectors, and symmetric matrices held whole and row by row. */

export function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at] * b[at];
  return sum;
}

export function addScaled(to: Float64Array, from: Float64Array, factor: number): void {
  for (let at = 0; at < to.length; at++) to[at] += factor * from[at];
}

export function multiply(matrix: Float64Array, vector: Float64Array): Float64Array {
  const order = vector.length;
  return vector.map((_, row) => dot(matrix.subarray(row * order, (row + 1) * order), vector));
}

/** A weighted sum of a vector's entries, as [position, factor]. */
export type Contrast = [number, number][];

export function applyContrast(contrast: Contrast, vector: Float64Array): number {
  let sum = 0;
  for (const entry of contrast) sum += entry[1] * vector[entry[0]];
  return sum;
}

export function timesContrast(matrix: Float64Array, contrast: Contrast): Float64Array {
  const order = Math.sqrt(matrix.length);
  const product = new Float64Array(order);
  for (const [row, factor] of contrast)
    addScaled(product, matrix.subarray(row * order, (row + 1) * order), factor);
  return product;
}
