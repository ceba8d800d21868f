/** The directions in which the rows of a matrix A spread most, by subspace iteration. */
import { Cholesky } from '../kernel/cholesky';
import type { Workspace } from '../kernel/workspace';
import { seededRandom } from '../random/random';
import { type Points, productsOf, transposed, zeroPoints } from './points';

const ROUNDS = 2;
/** Relative to the largest direction. It keeps those that A lacks from being blown up out of rounding. */
const RIDGE = 1e-6;

/** V L⁻ᵀ, where VᵀV = L Lᵀ: the same span, in columns of length 1 at right angles. */
function orthonormal(workspace: Workspace, axes: Points): Points {
  const { size } = axes;
  const columns = transposed(axes);
  const gram = Float64Array.from(productsOf(workspace, columns, columns).values);
  let trace = 0;
  for (let at = 0; at < size; at++) trace += gram[at * (size + 1)];
  if (trace === 0) return axes;

  const inverse = zeroPoints(size, size);
  workspace.scoped(() => {
    const factor = new Cholesky(workspace, gram, RIDGE * trace);
    for (let row = 0; row < size; row++)
      for (let column = 0; column <= row; column++) {
        let rest = Number(row === column);
        for (let between = column; between < row; between++)
          rest -= factor.lower(row, between) * inverse.values[between * size + column];
        inverse.values[row * size + column] = rest / factor.lower(row, row);
      }
  });
  return productsOf(workspace, axes, inverse);
}

/** `features` × `size`, one axis in each column. `timesGram` gives AᵀA V. */
export function mainAxes(
  workspace: Workspace,
  features: number,
  size: number,
  timesGram: (axes: Points) => Points,
): Points {
  const random = seededRandom(0);
  let axes = zeroPoints(features, size);
  for (let at = 0; at < axes.values.length; at++) axes.values[at] = random() - 0.5;
  for (let round = 0; round < ROUNDS; round++) axes = orthonormal(workspace, timesGram(axes));
  return axes;
}
