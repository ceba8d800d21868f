import { planRows } from '@shared/incoming/add-rows';
import type { Alignment } from '@shared/incoming/align';
import { planLabels } from '@shared/incoming/bring-labels';
import type { Choices } from '@shared/incoming/choices';
import { type RowKeys, rowKeys } from '@shared/incoming/row-keys';
import type { Project } from '@shared/project/project';
import { tableOf } from '@shared/project/table';
import type { Sheet } from '@shared/table/sheet';

interface RowSearch {
  parts: Partial<Project>;
  file: Sheet;
  id: Choices['id'];
}

export interface Planning {
  parts: Partial<Project>;
  alignment: Alignment;
  keys: RowKeys;
  choices: Choices;
}

export const findRows = ({ parts, file, id }: RowSearch): RowKeys => rowKeys(tableOf(parts), file, id);

export const rowsPlan = ({ parts, alignment, keys, choices }: Planning) =>
  planRows(tableOf(parts), alignment, keys, choices);

export const labelsPlan = ({ parts, alignment, keys, choices }: Planning) =>
  planLabels(tableOf(parts), alignment, keys, choices);
