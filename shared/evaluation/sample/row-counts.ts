import * as z from 'zod';

const amount = z.int().nonnegative();

/** Every row is exactly one of used, unlabelled and left out. */
export const rowCountsSchema = z.object({ total: amount, used: amount, unlabelled: amount, leftOut: amount });
export type RowCounts = z.infer<typeof rowCountsSchema>;
