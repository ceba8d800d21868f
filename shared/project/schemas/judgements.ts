/** How other people's labels are stored, and what was decided about them. `../judgements.ts` reads them. */
import * as z from 'zod';
import { int32Schema } from '../../table/cells-schema';
import { origins } from './labels';

/** What one person says of a row. It is a list, so that a row can have several categories. */
const categoriesSchema = z.array(z.string());

/** One person's judgements from one file. They are in arrays, since a file may bring a million. */
export const judgementSetSchema = z
  .object({
    column: z.string(),
    person: z.string(),
    fileName: z.string(),
    /** `corrected`: the person saw the rows' labels, and only those that they changed are known. */
    origin: z.enum(origins),
    /** These rows had no label before, so their label is this person's and not the project's own. */
    isFirst: z.boolean(),
    /** Rising. */
    rows: int32Schema,
    /** For each of `rows`, an index of `answers`. */
    codes: int32Schema,
    answers: z.array(categoriesSchema),
  })
  .refine(
    ({ rows, codes, answers }) =>
      rows.length === codes.length &&
      rows.every((row, at) => row > (rows[at - 1] ?? -1) && codes[at] >= 0 && codes[at] < answers.length),
    'The judgements do not fit their rows',
  );

/** The project's own person has decided a row that others have judged. What was decided is the row's label. */
export const settlementSchema = z.object({
  /** The sets of judgements with lower numbers than this were there to be seen. */
  heard: z.int().nonnegative(),
  /** The person's own judgement: from before the first settlement, or given blind since. */
  own: z.object({ categories: categoriesSchema, origin: z.enum(origins) }).nullable(),
});

/** Who was given a row to label. Null is the project's own person, who takes part in every overlap. */
export const holdersSchema = z.array(z.string().nullable());

export type Holders = z.infer<typeof holdersSchema>;
export type JudgementSet = z.infer<typeof judgementSetSchema>;
export type Settlement = z.infer<typeof settlementSchema>;
