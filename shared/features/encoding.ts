/** How columns become features, as learned from training rows. Plain data, stored with the model. */
import * as z from 'zod';
import type { DesignShape } from '../kernel/design';

export const finiteFloats = z
  .custom<Float64Array>((value) => value instanceof Float64Array)
  .refine((values) => values.every(Number.isFinite));

const integers = z.custom<Int32Array>((value) => value instanceof Int32Array);

/** A number column, or a date column's trend. Its features: the standardised value, then "was blank" if any was. */
const numberPartSchema = z.object({
  column: z.string(),
  mean: z.number(),
  /** The population standard deviation. It is 0 for a constant, whose feature is then always 0. */
  spread: z.number().nonnegative(),
  median: z.number(),
  lowest: z.number(),
  highest: z.number(),
  /** The share of the training rows that were blank. */
  blankShare: z.number().min(0).max(1),
});

/** A category column, or a date column's month or weekday. One feature for each value; null is blank. */
const categoryPartSchema = z
  .object({
    column: z.string(),
    aspect: z.enum(['value', 'month', 'weekday']),
    values: z.array(z.string().nullable()),
    /** The share of the training rows that held each value. */
    shares: finiteFloats,
  })
  .refine((part) => part.shares.length === part.values.length);

/**
 * A text column. Its terms are the words, the word pairs and the character pieces, in that order.
 * Each word and pair has the feature of its own number. Pieces that stand in the same words share one.
 */
const textPartSchema = z
  .object({
    column: z.string(),
    words: z.array(z.string()),
    /** Two indexes into `words` for each pair. */
    pairs: integers,
    pieces: z.array(z.string()),
    /** For each piece. One that stands in a single word joins that word's feature. */
    pieceFeatures: integers,
    featureCount: z.int(),
    /** Each term's inverse document frequency. */
    rarities: finiteFloats.refine((rarities) => rarities.every((rarity) => rarity > 0)),
    /** What each row is scaled to. */
    length: z.number().positive(),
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

/** Features follow the intercept in the order of these lists. */
export const encodingSchema = z
  .object({
    columns: z.array(z.object({ name: z.string(), kind: z.enum(['number', 'date', 'category', 'text']) })),
    numbers: z.array(numberPartSchema),
    /** Fewest values first. */
    categories: z.array(categoryPartSchema),
    texts: z.array(textPartSchema),
  })
  .refine(({ columns, numbers, categories, texts }) => {
    const kinds = new Map(columns.map(({ name, kind }) => [name, kind]));
    return (
      numbers.every(({ column }) => kinds.get(column) === 'number' || kinds.get(column) === 'date') &&
      categories.every(
        ({ column, aspect }) => kinds.get(column) === (aspect === 'value' ? 'category' : 'date'),
      ) &&
      texts.every(({ column }) => kinds.get(column) === 'text')
    );
  });

export type NumberPart = z.infer<typeof numberPartSchema>;
export type CategoryPart = z.infer<typeof categoryPartSchema>;
export type TextPart = z.infer<typeof textPartSchema>;
export type Encoding = z.infer<typeof encodingSchema>;

/** A part with the index of its first feature, and how many it has. */
export interface Placed<Part> {
  part: Part;
  first: number;
  size: number;
}

interface Layout extends Omit<DesignShape, 'rows'> {
  numbers: Placed<NumberPart>[];
  categories: Placed<CategoryPart>[];
  texts: Placed<TextPart>[];
}

export function layoutOf(encoding: Encoding): Layout {
  let next = 1;
  const place = <Part>(parts: Part[], size: (part: Part) => number) =>
    parts.map((part) => {
      const first = next;
      next += size(part);
      return { part, first, size: next - first };
    });
  const numbers = place(encoding.numbers, (part) => (part.blankShare > 0 ? 2 : 1));
  const numberCount = next;
  const categories = place(encoding.categories, (part) => part.values.length);
  const firstTextFeature = next;
  const texts = place(encoding.texts, (part) => part.featureCount);
  return {
    numbers,
    categories,
    texts,
    numberCount,
    codeCount: categories.length,
    firstTextFeature,
    featureCount: next,
  };
}
