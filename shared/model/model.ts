/** A fitted model, as plain data: JSON values and typed arrays only. */
import * as z from 'zod';
import { designSchema, layoutOf } from '../terms/design';
import { finiteFloats } from '../terms/shape';
import type { Sets } from './sets';

export const methods = ['multinomial', 'oneVsRest'] as const;
export type Method = (typeof methods)[number];

export const stopReasons = ['optimum', 'separation', 'no-progress', 'step-limit'] as const;
export type StopReason = (typeof stopReasons)[number];

export const stopWords: Record<StopReason, string> = {
  optimum: 'The fit reached its optimum.',
  separation:
    'The fit did not converge: the columns separate some categories perfectly (separation), so without a penalty ' +
    'the weights grow without end. Use the automatic penalty, or one above 0.',
  'no-progress':
    'The fit did not converge: rounding errors stopped it short of the optimum. Use a stronger penalty, or untick ' +
    'columns that nearly repeat each other.',
  'step-limit':
    'The fit did not converge: it was still moving after the most steps allowed. Use a stronger penalty, or untick ' +
    'columns that nearly repeat each other.',
};

/** Two categories share one score, under either method. So does a lone category, whose weights are all 0. */
export const scoreCountOf = (learned: readonly number[]): number => (learned.length > 2 ? learned.length : 1);

/** For each class, the score that its rows should raise. A lone score has 0 for yes and -1 for no. */
export function scoreOfClass({ classes }: { classes: string[] }, learned: readonly number[]): Int32Array {
  const scores = new Int32Array(classes.length);
  learned.forEach((index, at) => (scores[index] = learned.length > 2 ? at : at - 1));
  return scores;
}

/** For each of `sets`, the scores that its rows should raise. */
export function scoresOfSets(
  training: { classes: string[] },
  sets: Sets,
  learned: readonly number[],
): number[][] {
  const scores = scoreOfClass(training, learned);
  const isLearned = new Set(learned);
  return sets.map((members) =>
    members.flatMap((own) => (isLearned.has(own) && scores[own] >= 0 ? scores[own] : [])),
  );
}

export const modelSchema = z
  .object({
    method: z.enum(methods),
    classes: z.array(z.string()),
    /** The classes that had training rows, as rising indexes. The others get probability 0. */
    learned: z.array(z.int().nonnegative()).min(1),
    design: designSchema,
    /** Features × scores, row-major, with the intercepts first. A lone score favours the second learned class. */
    weights: finiteFloats,
    penalty: z.number().nonnegative(),
    /** Σ −w · log p + (penalty / 2) · ‖W‖², added up over the yes/no models of one-vs-rest. */
    objective: z.number(),
    /** A row can have several classes, so each probability stands alone. It gets those that reach the threshold. */
    several: z.object({ threshold: z.number().min(0).max(1) }).optional(),
    converged: z.boolean(),
    stop: z.enum(stopReasons),
  })
  .refine(({ classes, learned }) => learned.every((index, at) => index < (learned[at + 1] ?? classes.length)))
  .refine(({ several, method, learned }) => !several || (method === 'oneVsRest' && learned.length > 2))
  .refine(
    ({ weights, design, learned }) =>
      weights.length === layoutOf(design).featureCount * scoreCountOf(learned),
  );

export type Model = z.infer<typeof modelSchema>;

/** A class's score is `factor` times the model's score number `score`. */
interface ClassScore {
  score: number;
  factor: number;
}

/**
 * For each class; null for one without training rows. Softmax over the classes' scores gives the multinomial
 * probabilities and their sigmoids give one-vs-rest's raw answers, also where two classes share one score.
 */
export function classScores({
  method,
  classes,
  learned,
}: Pick<Model, 'method' | 'classes' | 'learned'>): (ClassScore | null)[] {
  const scores: (ClassScore | null)[] = classes.map(() => null);
  const share = method === 'multinomial' ? 0.5 : 1;
  learned.forEach((index, at) => {
    scores[index] =
      learned.length > 2 ? { score: at, factor: 1 } : { score: 0, factor: at === 0 ? -share : share };
  });
  return scores;
}
