import * as z from 'zod';
import { readOptionsSchema, separators } from '../../table/read-options';

/** Work on rows or columns that the first file lacks as it is now read. It returns when they do. */
export const shelfSchema = z.object({
  /** How the file was read when the work was done. */
  options: readOptionsSchema,
  /** What its row numbers count. */
  numbering: z.object({
    sheet: z.string().nullable(),
    separator: z.enum(separators).nullable(),
    lastRow: z.int(),
  }),
  /** `leftOut`, without a column; `judgements`, with the number of a set whose codes the facts are; or a part that holds facts about cells. */
  part: z.string(),
  column: z.string().nullable(),
  set: z.int().optional(),
  /** By the file's own row number. Each is checked against its part's schema as it returns. */
  facts: z.array(z.tuple([z.int(), z.unknown()])),
});

export type Shelf = z.infer<typeof shelfSchema>;
