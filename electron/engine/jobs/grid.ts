import { placesInAlphabet } from '@shared/grid/sort';
import { type Excerpt, tableFrom } from '@shared/project/excerpt';
import type { TypedColumn } from '@shared/table/type-column';

interface Order {
  excerpt: Excerpt;
  name: string;
  asCategories: boolean;
}

export const typeColumn = ({ excerpt, name, asCategories }: Order): TypedColumn =>
  tableFrom(excerpt).typed(name, asCategories);

export const sortTexts = (texts: readonly string[]): Int32Array => placesInAlphabet(texts);
