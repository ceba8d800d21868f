/** What can be said of the rows that rules fill in. */
import type { RuleTests } from '../../rules/held-out';
import { sum } from '../../sum';
import { count, plural } from '../../words/format';
import { type FinalCategories, MODEL, RULE } from '../final-categories';

/** A share of the filled-in rows that moves no accuracy by much. */
const HARMLESS_SHARE = 0.02;
/** A rule that this many held-out rows should have matched, and none did, is for other rows than those. */
const MISSED_ROWS = 3;

/** `isTested` is false where the held-out rows say nothing of too many of them. */
export function rulesPromise(
  finals: FinalCategories,
  tests: RuleTests | null,
): { isTested: boolean; words: string[] } {
  const { ruled } = finals;
  if (!ruled || !tests) return { isTested: true, words: [] };
  let [byModel, byRule, untested] = [0, 0, 0];
  for (let row = 0; row < finals.rowCount; row++) {
    const by = finals.decidedBy(row);
    if (by === MODEL) byModel++;
    if (by !== RULE) continue;
    byRule++;
    if (tests.byRule[ruled.codes[row]].rows === 0) untested++;
  }
  if (byRule === 0) return { isTested: true, words: [] };

  const [rows, right] = (['rows', 'right'] as const).map((figure) =>
    sum(tests.byRule.map((test) => test[figure])),
  );
  const words = [
    `Rules decide ${plural(byRule, 'row')}.`,
    rows > 0 && `They were right on ${count(right)} of their ${plural(rows, 'held-out row')}.`,
    untested > 0 &&
      `${untested === byRule ? 'The rules' : `For ${plural(untested, 'row')} the rule`} matched no held-out row, and so went untested.`,
  ];
  const share = untested / (byModel + byRule);
  return {
    isTested: share <= Math.max(HARMLESS_SHARE, MISSED_ROWS / tests.rows),
    words: [words.filter(Boolean).join(' ')],
  };
}
