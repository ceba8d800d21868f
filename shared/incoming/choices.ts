import * as z from 'zod';
import { dateOrders } from '../table/dates';

/** What a person says about a file that brings rows or labels. Whatever is left out is Pigeonhole's to choose. */
export const choicesSchema = z.object({
  /** The file's name for some of the project's columns, or null where it has no such column. */
  columns: z.array(z.tuple([z.string(), z.string().nullable()])).optional(),
  /** The column that rows are found by. Null finds them by content. */
  id: z.string().nullable().optional(),
  /** The category for each label that the project does not know: its own name makes one, and '' drops it. */
  categories: z.array(z.tuple([z.string(), z.string()])).optional(),
  /** A person has checked the model's answers in an export, so that they count as labels. */
  checked: z.boolean().optional(),
  dateOrder: z.enum(dateOrders).optional(),
  /** For rows that the project has already, or that equal rows which it has. */
  present: z.enum(['skip', 'add']).optional(),
  /** For rows that have the ID of one of the project's, and little else in common with it. */
  reusedIds: z.enum(['skip', 'add']).optional(),
  /** The rows that the project has take the cells that have changed in the file. */
  update: z.boolean().optional(),
  /** Whose labels the file has. */
  by: z.string().optional(),
  /** The file's further columns join the project too. */
  keepColumns: z.boolean().optional(),
});

export type Choices = z.infer<typeof choicesSchema>;
export type Purpose = 'rows' | 'labels';

/** Whether rows under reused IDs are added or skipped. Undefined until the person has said. */
export const reusedIdsAnswer = ({ reusedIds, present }: Choices) => reusedIds ?? present;
