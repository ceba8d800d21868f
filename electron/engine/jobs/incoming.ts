import { planRows } from '@shared/incoming/add-rows';
import type { Alignment } from '@shared/incoming/align';
import { planLabels } from '@shared/incoming/bring-labels';
import type { Choices } from '@shared/incoming/choices';
import { type RowKeys, rowKeys } from '@shared/incoming/row-keys';
import { type Excerpt, tableFrom } from '@shared/project/excerpt';
import type { Sheet } from '@shared/table/sheet';

interface RowSearch {
  excerpt: Excerpt;
  file: Sheet;
  id: Choices['id'];
}

export interface Planning {
  excerpt: Excerpt;
  alignment: Alignment;
  keys: RowKeys;
  choices: Choices;
}

export const findRows = ({ excerpt, file, id }: RowSearch): RowKeys => rowKeys(tableFrom(excerpt), file, id);

export const rowsPlan = ({ excerpt, alignment, keys, choices }: Planning) =>
  planRows(tableFrom(excerpt), alignment, keys, choices);

export const labelsPlan = ({ excerpt, alignment, keys, choices }: Planning) =>
  planLabels(tableFrom(excerpt), alignment, keys, choices);
