/** What a project remembers about predicting. */
import * as z from 'zod';

/** How often the filled-in rows should be right. Null fills in every row. */
export const wantedAccuracySchema = z.number().gt(0).lt(1).nullable();

/** What a person said about a column that another file did not have under its name. */
export const columnAnswerSchema = z.object({
  otherNames: z.array(z.string()),
  /** A file without it may be used, with the column taken as blank. */
  mayBeAbsent: z.boolean(),
  /** The spare columns of the files that lacked it. Any other spare column may be it under a new name. */
  absentBeside: z.array(z.string()).optional(),
});
