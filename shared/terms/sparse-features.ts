/**
 * Sparse terms, as the kernel reads them. A row has features of its own, and uses lines: sets of features that many
 * rows share, and that are stored once.
 */
import { paddedRows, type TextMatrix } from '../kernel/design-matrix';
import { allocateSparse, type Sparse } from '../kernel/sparse';
import type { Workspace } from '../kernel/workspace';
import { sum } from '../sum';

/** One term's part of the rows. */
export interface SparseRows {
  /** No fewer than all rows' own features, nor than all their uses of lines. */
  entries: number;
  /** Their features count from the term's first. */
  lines: { features: number[]; values: number[] }[];
  /** Adds to the row at this position, and finishes both writers. */
  write(position: number, own: RowWriter, uses: RowWriter, firstLine: number): void;
}

/** Appends entries to a sparse matrix, and counts an index that a row repeats. */
export class RowWriter {
  end = 0;
  start = 0;
  /** The last entry of each index, plus 1. */
  private readonly lastEntries: Int32Array;

  constructor(
    readonly matrix: Sparse,
    indexes: number,
  ) {
    this.lastEntries = new Int32Array(indexes);
  }

  count(index: number): void {
    if (this.lastEntries[index] <= this.start) {
      this.matrix.indexes[this.end] = index;
      this.lastEntries[index] = ++this.end;
    }
    this.matrix.values[this.lastEntries[index] - 1]++;
  }

  /** Scales the entries since the last call. */
  finish(factor: number): void {
    for (; this.start < this.end; this.start++) this.matrix.values[this.start] *= factor;
  }
}

export function writeSparse(
  workspace: Workspace,
  terms: { rows: SparseRows; first: number }[],
  rowCount: number,
  featureCount: number,
): TextMatrix {
  const padded = paddedRows(rowCount);
  const entries = sum(terms.map(({ rows }) => rows.entries));
  const lines = terms.flatMap(({ rows, first }) => rows.lines.map((line) => ({ line, first })));
  const lineEntries = sum(lines.map(({ line }) => line.features.length));
  const uses = new RowWriter(allocateSparse(workspace, padded, entries), lines.length);
  const own = new RowWriter(
    allocateSparse(workspace, padded + lines.length, entries + lineEntries),
    featureCount,
  );

  for (let position = 0; position < rowCount; position++) {
    let firstLine = 0;
    for (const { rows } of terms) {
      rows.write(position, own, uses, firstLine);
      firstLine += rows.lines.length;
    }
    uses.matrix.starts[position + 1] = uses.end;
    own.matrix.starts[position + 1] = own.end;
  }
  uses.matrix.starts.fill(uses.end, rowCount);
  own.matrix.starts.fill(own.end, rowCount);

  const ngrams = own.matrix;
  let { end } = own;
  lines.forEach(({ line, first }, index) => {
    for (let at = 0; at < line.features.length; at++, end++) {
      ngrams.indexes[end] = first + line.features[at];
      ngrams.values[end] = line.values[at];
    }
    ngrams.starts[padded + index + 1] = end;
  });
  return { ngrams, words: uses.matrix, wordCount: lines.length };
}
