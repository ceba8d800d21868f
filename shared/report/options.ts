import * as z from 'zod';
import { rowsSchema } from '../prediction/rows';

export const ROWS_IN_REPORT = 200;

export const reportOptionsSchema = z.object({
  /** Whose totals the report gives. */
  of: rowsSchema,
  withRows: z.boolean(),
  /** With many categories the study runs to dozens of pages, and takes a while. */
  withTable: z.boolean().default(true),
});

export type ReportOptions = z.infer<typeof reportOptionsSchema>;
