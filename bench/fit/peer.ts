/** Hands scikit-learn the features of a matrix, as compressed rows without the intercept. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expandRow } from '@shared/kernel/design-matrix';
import type { Method } from '@shared/model/model';
import type { Encoded } from '@shared/model/objective';
import { askPeer } from '../frame/peer';

export interface PeerFit {
  seconds: number;
  solver: string;
  /** Of BLAS. */
  threads: number;
  /** That share the regressions of one-vs-rest. */
  processes: number;
  /** The lowest that any solver reached. */
  objective: number;
}

export function timePeer({ matrix, training }: Encoded, work: Method | 'compare', penalty: number): PeerFit {
  const starts = new Int32Array(matrix.rows + 1);
  const textEntries = matrix.text ? 20 * matrix.text.words.indexes.length : 0;
  const indexes = new Int32Array(matrix.rows * (matrix.numberCount + matrix.codeCount) + textEntries);
  const values = new Float64Array(indexes.length);
  let end = 0;
  for (let row = 0; row < matrix.rows; starts[++row] = end) {
    for (const [feature, value] of expandRow(matrix, row)) {
      if (feature === 0) continue;
      indexes[end] = feature - 1;
      values[end++] = value;
    }
  }
  const folder = mkdtempSync(join(tmpdir(), 'pigeonhole-features-'));
  try {
    const files = {
      starts,
      indexes: indexes.subarray(0, end),
      values: values.subarray(0, end),
      labels: training.labels.slice(),
    };
    for (const [name, array] of Object.entries(files)) writeFileSync(join(folder, name), array);
    return askPeer('fit/regression.py', {
      folder,
      rows: matrix.rows,
      features: matrix.featureCount - 1,
      work,
      penalty,
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
