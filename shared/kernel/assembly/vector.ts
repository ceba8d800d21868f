/** The solvers' steps on whole vectors of weights, which for text hold millions of doubles. */
import { dotProduct, laneSum, multiplyAdd } from './lanes';
import { shareStart } from './layout';

export function combine(
  task: usize,
  tasks: usize,
  to: usize,
  a: f64,
  x: usize,
  b: f64,
  y: usize,
  count: usize,
): void {
  const as = f64x2.splat(a);
  const bs = f64x2.splat(b);
  const end = shareStart(count, task + 1, tasks) << 3;
  let at = shareStart(count, task, tasks) << 3;
  for (; at + 16 <= end; at += 16)
    v128.store(to + at, multiplyAdd(f64x2.mul(as, v128.load(x + at)), bs, v128.load(y + at)));
  if (at < end) store<f64>(to + at, a * load<f64>(x + at) + b * load<f64>(y + at));
}

export function dot(task: usize, tasks: usize, parts: usize, x: usize, y: usize, count: usize): void {
  const start = shareStart(count, task, tasks);
  const length = shareStart(count, task + 1, tasks) - start;
  store<f64>(parts + (task << 3), dotProduct(x + (start << 3), y + (start << 3), length));
}

export function invertCurvatures(
  task: usize,
  tasks: usize,
  values: usize,
  count: usize,
  share: f64,
  penalty: f64,
): void {
  const end = values + (shareStart(count, task + 1, tasks) << 3);
  for (let at = values + (shareStart(count, task, tasks) << 3); at < end; at += 8)
    store<f64>(at, 1 / (share * load<f64>(at) + penalty));
}

export function precondition(
  task: usize,
  tasks: usize,
  to: usize,
  from: usize,
  inverses: usize,
  features: usize,
  width: usize,
  centred: usize,
): void {
  const step = width << 3;
  const end = shareStart(features, task + 1, tasks) * step;
  for (let line = shareStart(features, task, tasks) * step; line < end; line += step) {
    if (width === 1) {
      store<f64>(to + line, load<f64>(from + line) * load<f64>(inverses + line));
      continue;
    }
    let sums = f64x2.splat(0);
    for (let at = line; at < line + step; at += 16) {
      const scaled = f64x2.mul(v128.load(from + at), v128.load(inverses + at));
      v128.store(to + at, scaled);
      sums = f64x2.add(sums, scaled);
    }
    if (centred === 0) continue;
    const mean = f64x2.splat(laneSum(sums) / <f64>centred);
    for (let at = line; at < line + step; at += 16) v128.store(to + at, f64x2.sub(v128.load(to + at), mean));
    if (centred < width) store<f64>(to + line + step - 8, 0);
  }
}
