/** What a project keeps about its labels, besides the labels themselves. */
import * as z from 'zod';

export const origins = [
  'imported',
  'random',
  'queue',
  'sheet',
  'bulk',
  'searched',
  'accepted',
  'corrected',
] as const;
export type Origin = (typeof origins)[number];

export const originWords: Record<Origin, string> = {
  imported: 'imported',
  random: 'random check',
  queue: 'model’s queue',
  sheet: 'sheet order',
  bulk: 'searched or bulk',
  searched: 'searched or bulk',
  accepted: 'accepted suggestion',
  corrected: 'corrected after review',
};

/** Such labels were given to many rows for what the rows have in common, which is what a model finds easiest. */
export const isWholesale = (origin: Origin): boolean => origin === 'searched' || origin === 'accepted';

/** Such a label was given with no suggestion, search or other person's label in view. */
export const isBlind = (origin: Origin): boolean => origin === 'imported' || origin === 'random';

/** `kept`: the label was reviewed and found right. */
export const marks = ['skipped', 'unsure', 'kept'] as const;
export type Mark = (typeof marks)[number];

/** Letters are left for typing a category's name. */
export const categoryKeys = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '0'] as const;

export const labelSetupSchema = z.object({
  categories: z.array(
    z.object({
      name: z.string(),
      key: z.enum(categoryKeys).nullable(),
      description: z.string(),
      /** What other files have called it. */
      otherNames: z.array(z.string()).optional(),
    }),
  ),
  /** Null leaves the choice to Pigeonhole. */
  cardColumns: z.array(z.string()).nullable(),
});

export type LabelSetup = z.infer<typeof labelSetupSchema>;
export type CategorySetup = LabelSetup['categories'][number];
