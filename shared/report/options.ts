import * as z from 'zod';

export const ROWS_IN_REPORT = 200;

export const reportOptionsSchema = z.object({
  /** Whose totals: the project's own rows, or those of the file that was opened for scoring. */
  of: z.enum(['sheet', 'file']),
  withRows: z.boolean(),
  /** With many categories the statistical table runs to dozens of pages, and takes a while. */
  withTable: z.boolean().default(true),
});

export type ReportOptions = z.infer<typeof reportOptionsSchema>;
