import type { Note } from '../note';
import type { ColumnRule } from './rule';

export interface ColumnNote extends Note {
  /** The project's row to go to. The message gives the file's own row number. */
  row?: number;
  /** Each is laid over the column's rule. */
  fixes?: { label: string; rule: Partial<ColumnRule> }[];
}
