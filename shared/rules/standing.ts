/** What a rule does in the project, and how often the labels so far bear it out. */
import { labelColumn } from '../project/label-setup';
import type { CategoryRule } from '../project/schemas/category-rules';
import type { Table } from '../project/table';
import { CHECKED, checkStates, LEFT_OUT } from '../sample/fair-set';
import { sum } from '../sum';
import { BLANK } from '../table/column';
import { categoriesIn } from '../table/picks';
import { lackedBy, matchesOf, ownRows } from './matches';
import { conditionWords } from './words';

export interface RuleStanding extends CategoryRule {
  words: string;
  matches: number;
  /** Matches that an earlier rule has too. The counts below leave them out. */
  taken: number;
  /** Matches without a label. */
  decides: number;
  /** Matches that a person labelled one by one: a search's own labels would agree with it by construction. */
  labelled: number;
  agreeing: number;
  /** Labels that have its categories and more. */
  fuller: number;
  /** The commonest of the labels that lack one of its categories. */
  rival: { category: string; rows: number } | null;
  /** Columns that have gone or changed their kind, so that the rule does nothing. */
  lacking: string[];
}

export function standingsOf(table: Table, rules: readonly CategoryRule[]): RuleStanding[] {
  if (rules.length === 0) return [];
  const target = labelColumn(table);
  const { codes, levels } = target;
  const [rows, states] = [ownRows(table), checkStates(table)];
  const isTaken = new Uint8Array(table.rowCount);
  return rules.map((rule) => {
    const counts = { matches: 0, taken: 0, decides: 0, labelled: 0 };
    const byLabel = levels.map((category) => ({ category, rows: 0 }));
    const matches = matchesOf(rows, rule);
    for (let row = 0; row < matches.length; row++) {
      if (!matches[row] || states[row] === LEFT_OUT) continue;
      counts.matches++;
      if (isTaken[row]) counts.taken++;
      else if (codes[row] === BLANK) counts.decides++;
      else if (states[row] === CHECKED) {
        counts.labelled++;
        byLabel[codes[row]].rows++;
      }
      isTaken[row] = 1;
    }
    const differing = byLabel.filter((one) => one.category !== rule.category && one.rows > 0);
    const holdsAll = (label: string) =>
      categoriesIn(target, rule.category).every((name) => categoriesIn(target, label).includes(name));
    const rivals = differing.filter(({ category }) => !holdsAll(category));
    return {
      ...rule,
      ...counts,
      words: conditionWords(table, rule),
      agreeing: byLabel.find(({ category }) => category === rule.category)?.rows ?? 0,
      fuller: sum(differing.filter((one) => !rivals.includes(one)).map(({ rows }) => rows)),
      rival: rivals.sort((a, b) => b.rows - a.rows).at(0) ?? null,
      lacking: lackedBy(rows, rule),
    };
  });
}
