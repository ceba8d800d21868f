/** Sparse matrices in a workspace, as compressed rows. */
import { taskCount, type Workspace } from './workspace';

export interface Sparse {
  /** Of the three addresses below, as the kernel reads them. */
  address: number;
  /** Row r has the entries from starts[r] up to starts[r + 1]. */
  starts: Int32Array;
  indexes: Int32Array;
  values: Float64Array;
}

export function allocateSparse(workspace: Workspace, rows: number, entries: number): Sparse {
  const starts = workspace.integers(rows + 1);
  const indexes = workspace.integers(entries);
  const values = workspace.floats(entries);
  const header = workspace.integers(3);
  header.set([starts.byteOffset, indexes.byteOffset, values.byteOffset]);
  return { address: header.byteOffset, starts, indexes, values };
}

export function transpose(
  workspace: Workspace,
  { starts, indexes, values }: Sparse,
  columns: number,
): Sparse {
  const rows = starts.length - 1;
  const entries = starts[rows];
  const turned = allocateSparse(workspace, columns, entries);
  for (let entry = 0; entry < entries; entry++) turned.starts[indexes[entry] + 1]++;
  for (let column = 0; column < columns; column++) turned.starts[column + 1] += turned.starts[column];
  const next = turned.starts.slice();
  for (let row = 0; row < rows; row++) {
    for (let entry = starts[row]; entry < starts[row + 1]; entry++) {
      const place = next[indexes[entry]]++;
      turned.indexes[place] = row;
      turned.values[place] = values[entry];
    }
  }
  return turned;
}

interface SparseProduct {
  matrix: Sparse;
  /** Rows of the matrix before this one are passed over. */
  firstRow: number;
  from: Float64Array;
  width: number;
  /** Uses each entry's square. */
  squares?: boolean;
  /** Adds `factor` times these values, which have the shape of the result. */
  plus?: { factor: number; values: Float64Array };
}

/** to = matrix · from */
export function multiplySparse(workspace: Workspace, to: Float64Array, product: SparseProduct): void {
  const { matrix, firstRow, from, width, squares = false, plus } = product;
  const rows = matrix.starts.length - 1;
  const entries = matrix.starts[rows] - matrix.starts[firstRow];
  workspace.run(
    'multiplySparse',
    taskCount(4 * entries * (width + 4)),
    ...[to.byteOffset, matrix.address, firstRow, rows, from.byteOffset, width, Number(squares)],
    ...[plus?.values.byteOffset ?? 0, plus?.factor ?? 0],
  );
}
