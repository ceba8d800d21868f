/** The preconditioner for features whose Hessian is not factored. shared/model/solver/tail.ts has the formulas. */
import { addAt, addPairAt, laneSum, multiplyAdd } from './lanes';
import { shareStart } from './layout';

/** In place, from feature `first` on: Σ c·x becomes the mean of x, and Σ c·x² becomes 1 / (share · Σ c·x² + floor). */
export function prepareTail(
  task: usize,
  tasks: usize,
  first: usize,
  count: usize,
  width: usize,
  sums: usize,
  squares: usize,
  share: f64,
  floor: f64,
): void {
  const step = width << 3;
  const end = (first + shareStart(count, task + 1, tasks)) * step;
  for (let line = (first + shareStart(count, task, tasks)) * step; line < end; line += step) {
    for (let at: usize = 0; at < step; at += 8) {
      const total = load<f64>(sums + at);
      store<f64>(sums + line + at, total > 0 ? load<f64>(sums + line + at) / total : 0);
      store<f64>(squares + line + at, 1 / (share * load<f64>(squares + line + at) + floor));
    }
  }
}

/**
 * In place, from feature `first` on: v ← inverse · (v − mean · v₀), less its mean over the first `centred` scores.
 * A task's part holds Σ mean · v for each score, and then Σ inverse · (u − mean · u₀)² for a second vector u.
 */
export function solveTail(
  task: usize,
  tasks: usize,
  first: usize,
  count: usize,
  width: usize,
  means: usize,
  inverses: usize,
  v: usize,
  u: usize,
  centred: usize,
  parts: usize,
  partBytes: usize,
): void {
  const step = width << 3;
  const part = parts + task * partBytes;
  const end = (first + shareStart(count, task + 1, tasks)) * step;
  let squares = f64x2.splat(0);
  memory.fill(part, 0, partBytes);
  for (let line = (first + shareStart(count, task, tasks)) * step; line < end; line += step) {
    if (width === 1) {
      const mean = load<f64>(means + line);
      const solved = load<f64>(inverses + line) * (load<f64>(v + line) - mean * load<f64>(v));
      const other = load<f64>(u + line) - mean * load<f64>(u);
      store<f64>(v + line, solved);
      addAt(part, mean * solved);
      addAt(part + step, load<f64>(inverses + line) * other * other);
      continue;
    }
    let sums = f64x2.splat(0);
    for (let at: usize = 0; at < step; at += 16) {
      const mean = v128.load(means + line + at);
      const inverse = v128.load(inverses + line + at);
      const solved = f64x2.mul(
        inverse,
        f64x2.sub(v128.load(v + line + at), f64x2.mul(mean, v128.load(v + at))),
      );
      const other = f64x2.sub(v128.load(u + line + at), f64x2.mul(mean, v128.load(u + at)));
      v128.store(v + line + at, solved);
      addPairAt(part + at, f64x2.mul(mean, solved));
      sums = f64x2.add(sums, solved);
      squares = multiplyAdd(squares, inverse, f64x2.mul(other, other));
    }
    if (centred === 0) continue;
    const shift = f64x2.splat(-laneSum(sums) / <f64>centred);
    for (let at = v + line; at < v + line + step; at += 16) addPairAt(at, shift);
    if (centred < width) store<f64>(v + line + step - 8, 0);
  }
  addAt(part + step, laneSum(squares));
}
