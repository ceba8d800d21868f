import { placesInAlphabet } from '@shared/grid/sort';
import { type Excerpt, tableFrom } from '@shared/project/excerpt';
import type { TypedColumn } from '@shared/table/type-column';

export function typeColumn({ excerpt, name }: { excerpt: Excerpt; name: string }): TypedColumn {
  const table = tableFrom(excerpt);
  return { column: table.column(name), notes: table.notes(name) };
}

export const sortTexts = (texts: readonly string[]): Int32Array => placesInAlphabet(texts);
