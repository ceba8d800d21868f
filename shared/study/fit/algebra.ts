/** Vectors, and symmetric matrices held whole and row by row. */

/** In four sums, which do not wait for each other. */
export function dot(a: Float64Array, b: Float64Array): number {
  let [first, second, third, fourth, at] = [0, 0, 0, 0, 0];
  for (; at + 4 <= a.length; at += 4) {
    first += a[at] * b[at];
    second += a[at + 1] * b[at + 1];
    third += a[at + 2] * b[at + 2];
    fourth += a[at + 3] * b[at + 3];
  }
  for (; at < a.length; at++) first += a[at] * b[at];
  return first + second + third + fourth;
}

export function addScaled(to: Float64Array, from: Float64Array, factor: number): void {
  for (let at = 0; at < to.length; at++) to[at] += factor * from[at];
}

export function multiply(matrix: Float64Array, vector: Float64Array): Float64Array {
  const order = vector.length;
  return vector.map((_, row) => dot(matrix.subarray(row * order, (row + 1) * order), vector));
}

/** vᵀ M v, from the lower triangle. */
export function quadratic(matrix: Float64Array, vector: Float64Array): number {
  const order = vector.length;
  let sum = 0;
  for (let row = 0; row < order; row++) {
    const left = dot(matrix.subarray(row * order, row * order + row), vector);
    sum += vector[row] * (2 * left + matrix[row * (order + 1)] * vector[row]);
  }
  return sum;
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
