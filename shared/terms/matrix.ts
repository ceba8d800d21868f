/** The one place where rows become features. */
import { allocateMatrix, type DesignMatrix, paddedRows } from '../kernel/design-matrix';
import type { Workspace } from '../kernel/workspace';
import { Problem } from '../problem';
import type { Column } from '../table/column';
import { quoted } from '../words/format';
import { writeBins } from './axis';
import { type Design, layoutOf } from './design';
import type { Writing } from './shape';
import { shapeOf } from './shapes';
import { writeSparse } from './sparse-features';

/** Finds the design's columns by name, or refuses in words. */
export function columnFinder(workspace: Workspace, design: Design, columns: readonly Column[]) {
  const named = workspace.remember(columns, () => new Map(columns.map((column) => [column.name, column])));
  for (const { name, kind } of design.columns) {
    const found = named.get(name);
    if (found?.kind === kind) continue;
    throw new Problem(
      'model-column',
      found
        ? `The model learned from ${quoted(name)} as a ${kind} column. Change it back to that kind, or fit again.`
        : `The model needs a column called ${quoted(name)}. Add that column, or fit again without it.`,
    );
  }
  return ((name) => named.get(name)) as Writing['column'];
}

/** Writes `rows` into the workspace as features. Call it inside `workspace.scoped`. */
export function designMatrix(
  workspace: Workspace,
  design: Design,
  columns: readonly Column[],
  rows: Int32Array,
): DesignMatrix {
  const cells = { workspace, rows, column: columnFinder(workspace, design, columns) };
  const bins = design.axes.map((axis) => writeBins(axis, cells));
  const writing: Writing = { ...cells, bins: (axis) => bins[axis] };
  const { placed, ...counts } = layoutOf(design);
  const sparse = placed.flatMap((place) => {
    const shape = shapeOf(place.term);
    return shape.storage === 'sparse'
      ? { rows: shape.rows(place.term, place, writing), first: place.first }
      : [];
  });
  const { featureCount, firstTextFeature } = counts;
  const text =
    featureCount > firstTextFeature || sparse.length > 0
      ? writeSparse(workspace, sparse, rows.length, featureCount)
      : null;
  const firstFeature = placed.find(({ term }) => shapeOf(term).storage === 'vectors')?.first ?? featureCount;
  const count = featureCount - firstFeature;
  const vectors = { values: workspace.singles(paddedRows(rows.length) * count), count, firstFeature };
  if (text && count > 0) text.vectors = vectors;
  const matrix = allocateMatrix(workspace, { ...counts, rows: rows.length }, text);
  for (const place of placed) {
    const shape = shapeOf(place.term);
    if (shape.storage === 'vectors') shape.write(place.term, place, writing, vectors);
    else if (shape.storage !== 'sparse') shape.write(place.term, place, writing, matrix);
  }
  return matrix;
}
