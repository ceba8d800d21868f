import { type RowKeys, rowKeys } from '@shared/incoming/row-keys';
import { emptyProject, type Project } from '@shared/project/project';
import { Table } from '@shared/project/table';
import type { Sheet } from '@shared/table/sheet';

export interface RowSearch {
  cells: Pick<Project, 'sheets' | 'rules' | 'corrections'>;
  file: Sheet;
  id: string | null | undefined;
}

export const findRows = ({ cells, file, id }: RowSearch): RowKeys =>
  rowKeys(new Table({ ...emptyProject(), ...cells }), file, id);
