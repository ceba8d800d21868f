/** Products of matrices of single floats. A row is `bytes` long, a multiple of 16. */

export function multiplyAddFour(sum: v128, a: v128, b: v128): v128 {
  return f32x4.add(sum, f32x4.mul(a, b));
}

/** The sums of the lanes of a, b, c and d. */
export function laneSums(a: v128, b: v128, c: v128, d: v128): v128 {
  const ab = f32x4.add(f32x4.shuffle(a, b, 0, 1, 4, 5), f32x4.shuffle(a, b, 2, 3, 6, 7));
  const cd = f32x4.add(f32x4.shuffle(c, d, 0, 1, 4, 5), f32x4.shuffle(c, d, 2, 3, 6, 7));
  return f32x4.add(f32x4.shuffle(ab, cd, 0, 2, 4, 6), f32x4.shuffle(ab, cd, 1, 3, 5, 7));
}

/** Two rows of a against four of b, in eight registers. */
function productTile(a: usize, b: usize, bytes: usize, to: usize, step: usize): void {
  let p0 = f32x4.splat(0);
  let p1 = p0;
  let p2 = p0;
  let p3 = p0;
  let q0 = p0;
  let q1 = p0;
  let q2 = p0;
  let q3 = p0;
  for (const end = a + bytes; a < end; a += 16, b += 16) {
    const p = v128.load(a);
    const q = v128.load(a + bytes);
    let other = v128.load(b);
    p0 = multiplyAddFour(p0, p, other);
    q0 = multiplyAddFour(q0, q, other);
    other = v128.load(b + bytes);
    p1 = multiplyAddFour(p1, p, other);
    q1 = multiplyAddFour(q1, q, other);
    other = v128.load(b + 2 * bytes);
    p2 = multiplyAddFour(p2, p, other);
    q2 = multiplyAddFour(q2, q, other);
    other = v128.load(b + 3 * bytes);
    p3 = multiplyAddFour(p3, p, other);
    q3 = multiplyAddFour(q3, q, other);
  }
  v128.store(to, laneSums(p0, p1, p2, p3));
  v128.store(to + step, laneSums(q0, q1, q2, q3));
}

/** to = A Bᵀ. Both have a multiple of 4 rows. The tasks share out those of A. */
export function multiplyRows(
  task: usize,
  tasks: usize,
  a: usize,
  aRows: usize,
  b: usize,
  bRows: usize,
  bytes: usize,
  to: usize,
): void {
  const first = (((aRows >> 1) * task) / tasks) << 1;
  const end = (((aRows >> 1) * (task + 1)) / tasks) << 1;
  const step = bRows << 2;
  for (let other: usize = 0; other < bRows; other += 4)
    for (let row = first; row < end; row += 2)
      productTile(a + row * bytes, b + other * bytes, bytes, to + row * step + (other << 2), step);
}

/** Adds S B to `to`, where S has compressed rows. */
export function mixRows(
  task: usize,
  tasks: usize,
  rows: usize,
  starts: usize,
  indexes: usize,
  weights: usize,
  b: usize,
  bytes: usize,
  to: usize,
): void {
  for (let row = (rows * task) / tasks, end = (rows * (task + 1)) / tasks; row < end; row++) {
    const own = to + row * bytes;
    const last = <usize>load<i32>(starts + (row << 2), 4);
    for (let entry = <usize>load<i32>(starts + (row << 2)); entry < last; entry++) {
      const weight = v128.load32_splat(weights + (entry << 2));
      const other = b + <usize>load<i32>(indexes + (entry << 2)) * bytes;
      for (let at: usize = 0; at < bytes; at += 16)
        v128.store(own + at, multiplyAddFour(v128.load(own + at), weight, v128.load(other + at)));
    }
  }
}
