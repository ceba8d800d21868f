import * as z from 'zod';

export const conventions = ['commonest', 'last', 'first'] as const;
export type Convention = (typeof conventions)[number];

/** What the table's lines are measured against. */
export const tableChoicesSchema = z.object({
  /** Picks the reference category and every baseline that is not named below. */
  convention: z.enum(conventions),
  reference: z.string().nullable(),
  /** [column, value] */
  baselines: z.array(z.tuple([z.string(), z.string()])),
});

export type TableChoices = z.infer<typeof tableChoicesSchema>;

export const defaultChoices: TableChoices = { convention: 'commonest', reference: null, baselines: [] };
