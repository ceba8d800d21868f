/** H = Uᵀ U for a run of square blocks, each `order` × `order` within `stride` × `stride`; `stride` is a multiple of 4. */
import { addProduct } from './dense';
import { addScaled, dotProduct } from './lanes';

/**
 * Reads H from the lower triangle and leaves U in the upper one. Four rows at a time: order³ / 3 operations.
 * Each pivot gains `damping` times its diagonal entry.
 */
function factor(matrix: usize, order: usize, stride: usize, damping: f64): void {
  const step = stride << 3;
  for (let panel: usize = 0; panel < order; panel += 4) {
    const rows = min<usize>(4, order - panel);
    const corner = matrix + panel * (step + 8);
    // The panel's rows are built negated, as Uᵀ U − H, because the product can only add.
    for (let row: usize = 0; row < rows; row++) {
      const diagonal = corner + row * (step + 8);
      const entry = load<f64>(diagonal);
      for (let at: usize = 1; at < order - panel - row; at++)
        store<f64>(diagonal + (at << 3), -load<f64>(diagonal + at * step));
      store<f64>(diagonal, -entry * (1 + damping));
    }
    const above = matrix + (panel << 3);
    const floor0 = load<f64>(corner);
    const floor1 = load<f64>(corner + step + 8);
    const floor2 = load<f64>(corner + 2 * (step + 8));
    const floor3 = load<f64>(corner + 3 * (step + 8));
    addProduct(corner, step, above, 8, step, above, step, 4, panel, stride - panel);
    for (let row: usize = 0; row < rows; row++) {
      const diagonal = corner + row * (step + 8);
      const length = order - panel - row;
      for (let earlier: usize = 1; earlier <= row; earlier++)
        addScaled(diagonal, diagonal - earlier * step, load<f64>(diagonal - earlier * step), length);
      const entry = -(row === 0 ? floor0 : row === 1 ? floor1 : row === 2 ? floor2 : floor3);
      const pivot = entry > 0 ? sqrt(max(-load<f64>(diagonal), entry * damping)) : 1;
      const scale = -1 / pivot;
      store<f64>(diagonal, pivot);
      for (let at = diagonal + 8; at < diagonal + (length << 3); at += 8)
        store<f64>(at, load<f64>(at) * scale);
    }
  }
}

export function factorBlocks(
  task: usize,
  tasks: usize,
  matrices: usize,
  count: usize,
  order: usize,
  stride: usize,
  damping: f64,
): void {
  for (let block = task; block < count; block += tasks)
    factor(matrices + ((block * stride * stride) << 3), order, stride, damping);
}

/** Replaces each block's `order` values with H⁻¹ times them. */
export function solveBlocks(matrices: usize, count: usize, order: usize, stride: usize, values: usize): void {
  const diagonalStep = (stride + 1) << 3;
  for (; count > 0; count--, matrices += (stride * stride) << 3, values += order << 3) {
    for (let row: usize = 0; row < order; row++) {
      const diagonal = matrices + row * diagonalStep;
      const at = values + (row << 3);
      const value = load<f64>(at) / load<f64>(diagonal);
      store<f64>(at, value);
      addScaled(at + 8, diagonal + 8, -value, order - row - 1);
    }
    for (let row = order; row-- > 0;) {
      const diagonal = matrices + row * diagonalStep;
      const at = values + (row << 3);
      const known = dotProduct(at + 8, diagonal + 8, order - row - 1);
      store<f64>(at, (load<f64>(at) - known) / load<f64>(diagonal));
    }
  }
}

/** Columns of the inverse that are solved for together. */
const STRIP: usize = 16;

/** Adds `count` rows' parts to a row's sum, and turns that into its part of the solution. */
function settleRow(
  row: usize,
  others: usize,
  parts: usize,
  partStep: usize,
  count: usize,
  step: usize,
  pivot: f64,
  columns: usize,
): void {
  addProduct(row, step, parts, 0, partStep, others, step, 1, count, columns);
  for (let at = row; at < row + (columns << 3); at += 8) store<f64>(at, -load<f64>(at) / pivot);
}

/**
 * Writes the lower triangle of H⁻¹ into zeros of the factor's shape. Its lower right corner depends only on the
 * factor's, which saves two thirds of the work. Right-hand sides are held negated, because the product can only add.
 */
export function invertFactor(
  task: usize,
  tasks: usize,
  factor: usize,
  order: usize,
  stride: usize,
  to: usize,
): void {
  const step = stride << 3;
  for (let first = task * STRIP; first < order; first += tasks * STRIP) {
    const size = order - first;
    const columns = min(STRIP, stride - first);
    const upper = factor + first * (step + 8);
    const strip = to + first * (step + 8);
    for (let at: usize = 0; at < min(STRIP, size); at++) store<f64>(strip + at * (step + 8), -1);
    // Uᵀ Y = I, downwards.
    for (let panel: usize = 0; panel < size; panel += 4) {
      const end = min(panel + 4, size);
      addProduct(
        strip + panel * step,
        step,
        upper + (panel << 3),
        8,
        step,
        strip,
        step,
        end - panel,
        panel,
        columns,
      );
      for (let row = panel; row < end; row++) {
        const parts = upper + panel * step + (row << 3);
        const pivot = load<f64>(upper + row * (step + 8));
        settleRow(strip + row * step, strip + panel * step, parts, step, row - panel, step, pivot, columns);
      }
    }
    // U X = Y, upwards.
    for (let end = size; end > 0;) {
      const panel = (end - 1) & ~3;
      for (let row = panel; row < end; row++)
        for (let at = strip + row * step, last = at + (columns << 3); at < last; at += 8)
          store<f64>(at, -load<f64>(at));
      const right = upper + panel * step + (end << 3);
      addProduct(
        strip + panel * step,
        step,
        right,
        step,
        8,
        strip + end * step,
        step,
        end - panel,
        size - end,
        columns,
      );
      for (let row = end; row-- > panel;) {
        const diagonal = upper + row * (step + 8);
        const own = strip + row * step;
        settleRow(own, own + step, diagonal + 8, 8, end - row - 1, step, load<f64>(diagonal), columns);
      }
      end = panel;
    }
  }
}
