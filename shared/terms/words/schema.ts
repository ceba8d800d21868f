import * as z from 'zod';
import { finiteFloats, integers, oneColumn } from '../shape';

/**
 * What is known of a text column. Its n-grams are the words, the word pairs and the character pieces, in that order.
 * Each word and pair has the feature of its own number. Pieces that stand in the same words share one.
 */
export const wordsSchema = z
  .object({
    shape: z.literal('words'),
    columns: oneColumn,
    words: z.array(z.string()),
    /** Two indexes into `words` for each pair. */
    pairs: integers,
    pieces: z.array(z.string()),
    /** For each piece. One that stands in a single word joins that word's feature. */
    pieceFeatures: integers,
    featureCount: z.int(),
    /** Each n-gram's inverse document frequency. */
    rarities: finiteFloats.refine((rarities) => rarities.every((rarity) => rarity > 0)),
    /** What each row is scaled to. */
    length: z.number().positive(),
    /** Whether a text's opening and its question marks are among the words. */
    marks: z.literal(true).optional(),
    /** With this, a row's length grows with its words; see growth.ts. */
    usualWords: z.number().positive().optional(),
  })
  .refine(({ words, pairs, pieces, pieceFeatures, featureCount, rarities }) => {
    const whole = words.length + pairs.length / 2;
    return (
      rarities.length === whole + pieces.length &&
      featureCount >= whole &&
      featureCount <= rarities.length &&
      pieceFeatures.length === pieces.length &&
      pieceFeatures.every((feature) => feature >= 0 && feature < featureCount) &&
      pairs.every((word) => word >= 0 && word < words.length)
    );
  });

export type Words = z.infer<typeof wordsSchema>;
