/** Where there are rules, the accuracy that is stated is theirs and the model's together. The tables stay the model's own. */
import { writtenAccuracy } from '../evaluation/rounding';
import { scoresOf } from '../evaluation/scores';
import { choiceFor, candidateIndexOf } from '../fits/in-use';
import { currentCategories, heldOutNames } from '../fits/recoding';
import type { Scores } from '../project/schemas/comparison';
import type { Fit } from '../project/schemas/fit';
import type { Table } from '../project/table';
import { ruledInTest, withRules } from '../rules/held-out';
import { rulesOf } from '../rules/matches';
import { wasTestedWholesale } from '../rules/wholesale';
import { plural } from '../words/format';
import { type Result, resultOf, shownRows } from './result';

export type Together = Pick<Scores, 'accuracy' | 'low' | 'high'> & { rules: number };

/** Of the rules as they are now, and the fit's chosen method. Null without rules, or without held-out rows that can judge them. */
export function accuracyWithRules(table: Table, fit: Fit): Together | null {
  const rules = rulesOf(table, fit.target);
  const heldOut = rules.length > 0 && table.has(fit.target) ? shownRows(table.project, fit, false) : null;
  if (!heldOut || wasTestedWholesale(fit)) return null;
  const { method, rule } = choiceFor(table.project, fit);
  const classes = heldOutNames(heldOut, currentCategories(table, { fit, rule }));
  const together = withRules(heldOut, ruledInTest(table, fit, rules), classes);
  const { accuracy, low, high } = scoresOf(together, classes.length, fit.comparison?.folds ?? 1)[
    candidateIndexOf(fit, method)
  ];
  return { accuracy, low, high, rules: rules.length };
}

export function resultWithRules(
  table: Table,
  fit: Fit,
  allRows = false,
): Result & { together: Together | null } {
  const result = resultOf(table.project, fit, allRows);
  const together = accuracyWithRules(table, fit);
  if (!together || !result.sentences) return { ...result, together };
  const { accuracy, interval } = writtenAccuracy(together);
  const isFair = !fit.notes.some(({ code }) => code === 'no-fair-set');
  const rows = isFair ? 'held-out rows' : 'rows like those labelled';
  const joint = `${together.rules === 1 ? 'The rule' : `The ${plural(together.rules, 'rule')}`} and the model together are right on ${accuracy} of ${rows} (${interval}).`;
  const { headline, second } = result.sentences;
  // That the model ages is the more pressing news.
  const [first, next] = fit.comparison?.newest?.isLower
    ? [headline, `${joint} What follows is without rules.`]
    : [joint, `What follows is without rules. ${headline}`];
  const sentences = {
    ...result.sentences,
    headline: first,
    second: [next, second].filter(Boolean).join(' '),
  };
  return { ...result, sentences, together };
}
