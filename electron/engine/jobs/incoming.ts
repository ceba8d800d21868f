import { planRows } from '@shared/incoming/plan-rows';
import type { Alignment } from '@shared/incoming/align';
import { planLabels } from '@shared/incoming/bring-labels';
import type { Choices } from '@shared/incoming/choices';
import { findRows, type FoundRows } from '@shared/matching/find-rows';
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
  found: FoundRows;
  choices: Choices;
}

export const foundRows = ({ excerpt, file, id }: RowSearch): FoundRows =>
  findRows(tableFrom(excerpt), file, id);

export const rowsPlan = ({ excerpt, alignment, found, choices }: Planning) =>
  planRows(tableFrom(excerpt), alignment, found, choices);

export const labelsPlan = ({ excerpt, alignment, found, choices }: Planning) =>
  planLabels(tableFrom(excerpt), alignment, found, choices);
