/** How a computed column is made. Each form stands for a formula; see formula/forms.ts. */

import * as z from 'zod';
import { columnKinds } from './column';

export const LONGEST_FORMULA = 50_000;
export const MOST_ITEMS = 200;
export const MOST_STEPS = 100;

const columns = (count: number) => z.array(z.string()).length(count);

/** What is left out is worked out from the items when the column is made. */
const answersSchema = z.object({
  /** The ends of the scale, which reversing swaps. */
  low: z.number().optional(),
  high: z.number().optional(),
  /** For items that hold words: the names of each step, from step 1 up. */
  steps: z.array(z.array(z.string())).max(MOST_STEPS).optional(),
});

export const definitionSchema = z.discriminatedUnion('is', [
  answersSchema.extend({
    is: z.literal('scale'),
    columns: z.array(z.string()).min(2).max(MOST_ITEMS),
    reversed: z.array(z.string()),
    total: z.enum(['mean', 'sum']),
    /** A row with fewer answers is blank. */
    least: z.int().min(1),
  }),
  answersSchema.extend({ is: z.literal('reverse'), columns: columns(1) }),
  z.object({
    is: z.literal('recode'),
    columns: columns(1),
    /** [value, what it becomes]. An empty text is a blank, and any other value stays. */
    pairs: z.array(z.tuple([z.string(), z.string()])).min(1),
  }),
  z.object({ is: z.literal('log'), columns: columns(1), base: z.enum(['e', '10']), plusOne: z.boolean() }),
  z.object({ is: z.literal('ratio'), columns: columns(2) }),
  z.object({ is: z.literal('time-between'), columns: columns(2), unit: z.enum(['days', 'months', 'years']) }),
  z.object({ is: z.literal('formula'), formula: z.string().max(LONGEST_FORMULA) }),
]);

export const computedSchema = z.object({
  definition: definitionSchema,
  /** Of its results when it was defined. It stands where a file's column has its guess. */
  kind: z.enum(columnKinds),
  /** Computed columns follow the others in this order. */
  place: z.int(),
});

export type Definition = z.infer<typeof definitionSchema>;
export type Form<Is extends Definition['is']> = Extract<Definition, { is: Is }>;
export type Computed = z.infer<typeof computedSchema>;
