/** From a row's probabilities to its category. A rule never changes the probabilities themselves. */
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

/** Gives the class index for the row whose probabilities start at `offset`. */
export type Decide = (probabilities: ArrayLike<number>, offset?: number) => number;

export function decider(rule: DecisionRule, classCount: number): Decide {
  if (rule.kind === 'threshold') {
    const { category, threshold } = rule;
    return (probabilities, offset = 0) =>
      probabilities[offset + category] >= threshold ? category : 1 - category;
  }
  const importance = new Float64Array(classCount).fill(1);
  if (rule.kind === 'equal-importance')
    importance.set(rule.shares.map((share) => (share > 0 ? 1 / share : 0)));
  return (probabilities, offset = 0) => {
    let best = 0;
    let highest = -1;
    for (let category = 0; category < classCount; category++) {
      const standing = probabilities[offset + category] * importance[category];
      if (standing > highest) {
        best = category;
        highest = standing;
      }
    }
    return best;
  };
}

/** The probability of `category` from which a rule between two categories answers with it. */
export function thresholdOf(rule: DecisionRule, category: number): number {
  if (rule.kind === 'likeliest') return 0.5;
  if (rule.kind === 'equal-importance') return rule.shares[category];
  return rule.category === category ? rule.threshold : 1 - rule.threshold;
}
