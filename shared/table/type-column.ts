/** From cells as they were read, and what a person decided about them, to a typed column. */

import type { CategoryColumn, Column, ColumnKind } from './column';
import type { ColumnNote } from './column-note';
import type { ColumnRule } from './rule';
import type { Guess, Sheet } from './sheet';
import { sourceOf, type Source } from './source';
import { typeCategory } from './type-category';
import { typeTexts } from './type-codes';
import { separatorOf, typePicks } from './type-picks';
import { typeValues } from './type-values';

export type { ColumnNote };

export interface TypedColumn {
  column: Column;
  notes: ColumnNote[];
}

/**
 * The rows are those of the sheets in order. `corrections` go by that row index and are laid over last: for a
 * category they are final names, otherwise they are read as the column's kind. Costs a few passes over the rows.
 */
export function typeColumn(
  name: string,
  sheets: readonly Sheet[],
  rule: ColumnRule,
  corrections?: ReadonlyMap<number, string>,
): TypedColumn {
  const source = sourceOf(name, sheets, rule, corrections);
  const kind = rule.kind ?? source.guess?.kind ?? 'category';
  return typeSource(source, kind === 'number' && rule.bands?.length ? 'category' : kind);
}

/**
 * A column of another file, in the kind and under the rule of the project's column.
 * Its categories start with the project's, under the same codes; those never seen follow.
 */
export function typeForScoring(
  name: string,
  sheet: Sheet,
  like: { column: Column; rule: ColumnRule; guess: Guess | undefined },
): TypedColumn {
  const source = sourceOf(name, [sheet], { ...like.rule, added: false }, undefined, like.guess);
  return typeSource(source, like.column.kind, like.column.kind === 'category' ? like.column : null);
}

function typeSource(source: Source, kind: ColumnKind, known: CategoryColumn | null = null): TypedColumn {
  const { name } = source;
  if (kind === 'number' || kind === 'date') {
    const { values, notes } = typeValues(source, kind);
    return { column: { kind, name, values }, notes };
  }
  if (kind !== 'category') return { column: { kind, name, ...typeTexts(source) }, notes: [] };
  const separator = separatorOf(source);
  const { notes, ...coded } = separator
    ? typePicks(source, separator, known)
    : typeCategory(source, known?.levels);
  return { column: { kind, name, ...coded }, notes };
}
