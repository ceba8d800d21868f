import { allocateDesign, type Design } from '../kernel/design';
import type { Workspace } from '../kernel/workspace';
import { Problem } from '../problem';
import type { Column, InputColumn } from '../table/column';
import { quoted } from '../words/format';
import { encodeCategory } from './category';
import { type Encoding, layoutOf } from './encoding';
import { encodeNumber } from './number';
import { encodeText } from './text';

type Kind = InputColumn['kind'];

/** Finds the encoding's columns by name, or refuses in words. */
export function columnFinder(workspace: Workspace, encoding: Encoding, columns: readonly Column[]) {
  const named = workspace.remember(columns, () => new Map(columns.map((column) => [column.name, column])));
  for (const { name, kind } of encoding.columns) {
    const found = named.get(name);
    if (found?.kind === kind) continue;
    throw new Problem(
      'model-column',
      found
        ? `The model learned from ${quoted(name)} as a ${kind} column. Change it back to that kind, or fit again.`
        : `The model needs a column called ${quoted(name)}. Add that column, or fit again without it.`,
    );
  }
  return <Wanted extends Kind>(part: { column: string }) =>
    named.get(part.column) as Extract<InputColumn, { kind: Wanted }>;
}

/** Writes `rows` into the workspace as features. Call it inside `workspace.scoped`. */
export function encodeRows(
  workspace: Workspace,
  encoding: Encoding,
  columns: readonly Column[],
  rows: Int32Array,
): Design {
  const columnOf = columnFinder(workspace, encoding, columns);
  const { numbers, categories, texts, ...shape } = layoutOf(encoding);
  const sources = texts.map((placed) => ({ ...placed, column: columnOf<'text'>(placed.part) }));
  const text = sources.length > 0 ? encodeText(workspace, sources, rows, shape.featureCount) : null;
  const design = allocateDesign(workspace, { ...shape, rows: rows.length }, text);
  for (const placed of numbers) encodeNumber(design, placed, columnOf<'number' | 'date'>(placed.part), rows);
  categories.forEach((placed, position) =>
    encodeCategory(workspace, design, placed, position, columnOf<'category' | 'date'>(placed.part), rows),
  );
  return design;
}
