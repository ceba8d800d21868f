/** Small steps on pairs of doubles. The compiler inlines them all. */

export function multiplyAdd(sum: v128, a: v128, b: v128): v128 {
  return f64x2.add(sum, f64x2.mul(a, b));
}

export function laneSum(pair: v128): f64 {
  return f64x2.extract_lane(pair, 0) + f64x2.extract_lane(pair, 1);
}

export function addPairAt(at: usize, pair: v128): void {
  v128.store(at, f64x2.add(v128.load(at), pair));
}

export function addAt(at: usize, value: f64): void {
  store<f64>(at, load<f64>(at) + value);
}

/** to += factor · from, over `count` doubles. */
export function addScaled(to: usize, from: usize, factor: f64, count: usize): void {
  const factors = f64x2.splat(factor);
  const even = (count & ~1) << 3;
  for (let at: usize = 0; at < even; at += 16) addPairAt(to + at, f64x2.mul(factors, v128.load(from + at)));
  if (count & 1) addAt(to + even, factor * load<f64>(from + even));
}

export function dotProduct(a: usize, b: usize, count: usize): f64 {
  let first = f64x2.splat(0);
  let second = first;
  const whole = (count & ~3) << 3;
  for (let at: usize = 0; at < whole; at += 32) {
    first = multiplyAdd(first, v128.load(a + at), v128.load(b + at));
    second = multiplyAdd(second, v128.load(a + at, 16), v128.load(b + at, 16));
  }
  let sum = laneSum(f64x2.add(first, second));
  for (let at = whole; at < count << 3; at += 8) sum += load<f64>(a + at) * load<f64>(b + at);
  return sum;
}
