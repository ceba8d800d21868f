/** From a row's probabilities to its category. A rule never changes the probabilities themselves. */
import type { DecisionRule } from '../project/schemas/decision-rule';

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
