import * as z from 'zod';

/** The project's own rows, or those of the file that was opened for scoring. */
export const rowsSchema = z.enum(['sheet', 'file']);
export type Rows = z.infer<typeof rowsSchema>;
