/** The held-out figures that a fit keeps. */
import * as z from 'zod';
import { methods } from '../../model/model';

export const scoresSchema = z.object({
  method: z.enum(methods),
  accuracy: z.number(),
  low: z.number(),
  high: z.number(),
  /** Accuracy with every category counting equally. */
  balancedAccuracy: z.number(),
  logLoss: z.number(),
});

export type Scores = z.infer<typeof scoresSchema>;

export const verdictFor = {
  ahead: 'multinomial-better',
  behind: 'one-vs-rest-better',
  same: 'practically-the-same',
  unsettled: 'not-enough-data',
} as const;

export const differenceSchema = z.object({ mean: z.number(), low: z.number(), high: z.number() });

export const comparisonSchema = z.object({
  /** Null where only one method was fitted. */
  verdict: z.enum(verdictFor).nullable(),
  /** Multinomial minus one-vs-rest. Null where there are not two different models. */
  lead: z.object({ accuracy: differenceSchema, logLoss: differenceSchema }).nullable(),
  scores: z.array(scoresSchema).min(1),
  /** Always answering with the commonest category. `beaten` if some method is shown to do better. */
  guessing: z.object({ category: z.int().nonnegative(), accuracy: z.number(), beaten: z.boolean() }),
  /** How many rows the figures come from, and whether those are the fair set within more labelled rows. */
  rows: z.number(),
  fair: z.boolean(),
  /** The categories among those rows. */
  categories: z.int(),
  folds: z.int(),
  rounds: z.int(),
});

export type Comparison = z.infer<typeof comparisonSchema>;

export const rematchSchema = z.object({
  /** The number of the fit that was in use. */
  against: z.int().positive(),
  rows: z.number(),
  /** Whether all of them are new to the old model. Otherwise it was tested on them when it was fitted. */
  newRows: z.boolean(),
  oldAccuracy: z.number(),
  newAccuracy: z.number(),
  /** New minus old. */
  gain: differenceSchema,
});

export type Rematch = z.infer<typeof rematchSchema>;
