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

export const periods = ['day', 'week', 'month', 'quarter', 'year'] as const;
export type Period = (typeof periods)[number];
export const MOST_CUTS = 20;

/** How the totals are broken down. A period or cut points that are null are chosen from the rows. */
export const countsChoiceSchema = z.object({
  by: z.string(),
  period: z.enum(periods).nullable(),
  cuts: z.array(z.number()).max(MOST_CUTS).nullable(),
  measure: z.enum(['count', 'share', 'sum']),
  /** The column that is summed. */
  amount: z.string().nullable(),
});

export type CountsChoice = z.infer<typeof countsChoiceSchema>;
