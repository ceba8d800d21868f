import * as z from 'zod';

export const decisionRuleSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('likeliest') }),
  /** Two categories only: `category` is the answer when its probability reaches the threshold. */
  z.object({
    kind: z.literal('threshold'),
    category: z.literal([0, 1]),
    threshold: z.number().min(0).max(1),
  }),
  /** The answer is the category whose probability stands highest above its share of the training rows. */
  z.object({ kind: z.literal('equal-importance'), shares: z.array(z.number().min(0).max(1)) }),
]);

export type DecisionRule = z.infer<typeof decisionRuleSchema>;
