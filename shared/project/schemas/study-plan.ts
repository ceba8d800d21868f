import * as z from 'zod';

/** The model that a person has named on Study. */
export const studyPlanSchema = z.object({
  outcome: z.string(),
  /** The columns, in the blocks in which they enter. */
  blocks: z.array(z.array(z.string())),
  interactions: z.array(z.tuple([z.string(), z.string()])),
  /** Number and date columns that enter as splines. */
  curves: z.array(z.string()),
  /** Proportional-odds regression. */
  ordered: z.boolean(),
  weight: z.string().nullable(),
  surveyWeights: z.boolean(),
  group: z.string().nullable(),
});

export type StudyPlan = z.infer<typeof studyPlanSchema>;

/** The plan after some columns have changed their names. */
export function renamedInPlan(plan: StudyPlan, nameAfter: (name: string) => string): StudyPlan {
  return {
    ...plan,
    outcome: nameAfter(plan.outcome),
    blocks: plan.blocks.map((block) => block.map(nameAfter)),
    interactions: plan.interactions.map(([first, second]) => [nameAfter(first), nameAfter(second)]),
    curves: plan.curves.map(nameAfter),
    weight: plan.weight && nameAfter(plan.weight),
    group: plan.group && nameAfter(plan.group),
  };
}
