import * as z from 'zod';

/** Which rows the Label screen offers. */
export const queueSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.enum(['useful', 'random', 'mistakes', 'set-aside', 'sheet', 'conflicts', 'sent', 'overlap']),
  }),
  /** `more`: unlabelled rows that look like the category. `again`: its own rows, as for splitting it. */
  z.object({ kind: z.enum(['more', 'again']), category: z.string() }),
]);

export type Queue = z.infer<typeof queueSchema>;
