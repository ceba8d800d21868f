/**
 * What the models answered for rows that they did not train on. Of each row's probabilities only two are
 * kept, which is all that Compare needs, so the size does not grow with the number of categories.
 */
import * as z from 'zod';

const arrayOf = <T>(Type: new () => T) => z.custom<T>((value) => value instanceof Type);
export const ints = arrayOf<Int32Array>(Int32Array);

const answersSchema = z.object({
  predicted: ints,
  /** The probability of the predicted category. */
  confidence: arrayOf<Float32Array>(Float32Array),
  /** The probability of the row's own label. */
  labelProbability: arrayOf<Float32Array>(Float32Array),
});

/** All arrays are parallel. A counted row stands once for each fold that held out some of its count. */
export const heldOutSchema = z.object({
  rows: ints,
  labels: ints,
  /** Where a row can have several categories: the sets of classes that labels and answers index. */
  sets: z.array(z.array(z.int().nonnegative())).optional(),
  weights: arrayOf<Float64Array>(Float64Array),
  /** Whether the weights say how many times a row stands. */
  counted: z.boolean(),
  groups: ints.nullable(),
  /** 1 for the rows of the fair set. Null where the headline figures come from all rows. */
  fair: arrayOf<Uint8Array>(Uint8Array).nullable(),
  /** One for each candidate, in their order. */
  answers: z.array(answersSchema).min(1),
});

/** Some of the held-out rows with all their probabilities: for each candidate, rows × categories. */
export const chancesSchema = heldOutSchema
  .omit({ fair: true, answers: true })
  .extend({ probabilities: z.array(arrayOf<Float32Array>(Float32Array)) });

export type Chances = z.infer<typeof chancesSchema>;
export type Answers = z.infer<typeof answersSchema>;
export type HeldOut = z.infer<typeof heldOutSchema>;
