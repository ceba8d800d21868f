/** The solver's steps on whole vectors of weights, which for text hold millions of doubles. */
import { dotProduct, laneSum, multiplyAdd } from './lanes';
import { shareStart } from './layout';

/** to = a·x + b·y, and the task's part of to · z while the values are at hand. */
export function combine(
  task: usize,
  tasks: usize,
  parts: usize,
  count: usize,
  to: usize,
  a: f64,
  x: usize,
  b: f64,
  y: usize,
  z: usize,
): void {
  const as = f64x2.splat(a);
  const bs = f64x2.splat(b);
  const end = shareStart(count, task + 1, tasks) << 3;
  let at = shareStart(count, task, tasks) << 3;
  let even = f64x2.splat(0);
  let odd = even;
  for (; at + 32 <= end; at += 32) {
    const first = multiplyAdd(f64x2.mul(as, v128.load(x + at)), bs, v128.load(y + at));
    const second = multiplyAdd(f64x2.mul(as, v128.load(x + at, 16)), bs, v128.load(y + at, 16));
    v128.store(to + at, first);
    v128.store(to + at, second, 16);
    even = multiplyAdd(even, first, v128.load(z + at));
    odd = multiplyAdd(odd, second, v128.load(z + at, 16));
  }
  let sum = laneSum(f64x2.add(even, odd));
  for (; at < end; at += 8) {
    store<f64>(to + at, a * load<f64>(x + at) + b * load<f64>(y + at));
    sum += load<f64>(to + at) * load<f64>(z + at);
  }
  store<f64>(parts + (task << 3), sum);
}

export function dot(task: usize, tasks: usize, parts: usize, count: usize, x: usize, y: usize): void {
  const start = shareStart(count, task, tasks);
  const length = shareStart(count, task + 1, tasks) - start;
  store<f64>(parts + (task << 3), dotProduct(x + (start << 3), y + (start << 3), length));
}
