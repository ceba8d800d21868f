/** The held-out figures that a fit keeps. */
import * as z from 'zod';

const scoresSchema = z.object({
  accuracy: z.number(),
  low: z.number(),
  high: z.number(),
  /** Accuracy with every category counting equally. */
  balancedAccuracy: z.number(),
  logLoss: z.number(),
});

export type Scores = z.infer<typeof scoresSchema>;

const differenceSchema = z.object({ mean: z.number(), low: z.number(), high: z.number() });

/** One candidate minus another, row by row. */
const leadSchema = z.object({ accuracy: differenceSchema, logLoss: differenceSchema });
const place = z.int().nonnegative();

export type Difference = z.infer<typeof differenceSchema>;
export type Lead = z.infer<typeof leadSchema>;

/** The recommended candidate, fitted to the older rows and tested on the newest. */
const newestSchema = z.object({
  /** The date column, and its latest value among the labelled rows. */
  column: z.string(),
  last: z.number(),
  rows: z.number(),
  scores: scoresSchema,
  /** Whether it is right less often than in the usual test, by more than luck explains. */
  isLower: z.boolean(),
});

export type Newest = z.infer<typeof newestSchema>;

export const comparisonSchema = z.object({
  /** One for each of the fit's candidates, in their order. */
  scores: z.array(scoresSchema).min(1),
  /** For every two of them, by their places: the earlier one's lead over the later. None where they are one model. */
  leads: z.array(leadSchema.extend({ first: place, second: place })),
  /** Candidates that were only tested, each with the recommended candidate's lead over it. */
  baselines: z.array(z.object({ name: z.string(), scores: scoresSchema, lead: leadSchema })),
  /** Always answering with the commonest category. `beaten` if some candidate is shown to do better. */
  guessing: z.object({
    category: z.int().nonnegative(),
    /** In place of `category`, where a row can have several: the commonest set. */
    members: z.array(place).optional(),
    accuracy: z.number(),
    beaten: z.boolean(),
  }),
  /** How many rows the figures come from, and whether those are the fair set within more labelled rows. */
  rows: z.number(),
  fair: z.boolean(),
  /** The categories among those rows. */
  categories: z.int(),
  folds: z.int(),
  rounds: z.int(),
  /** Only where the sheet has dates. */
  newest: newestSchema.optional(),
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
