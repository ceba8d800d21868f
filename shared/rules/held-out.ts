/** Rules go before the model, so they are judged together with it, on the same held-out labels. */
import { fileColumnFinder } from '../matching/cleaned-columns';
import type { CategoryRule } from '../project/schemas/category-rules';
import type { Fit } from '../project/schemas/fit';
import type { HeldOut } from '../project/schemas/held-out';
import type { Table } from '../project/table';
import { BLANK } from '../table/column';
import { ownRows, type Ruled, ruledBy } from './matches';

/** By the rows that the fit was tested on: the project's, or its test file's. */
export function ruledInTest(table: Table, { detail }: Fit, rules: readonly CategoryRule[]): Ruled | null {
  const sheet = detail?.testSheet;
  if (!sheet || rules.length === 0) return ruledBy(ownRows(table), rules);
  return ruledBy({ rowCount: sheet.rowNumbers.length, columnLike: fileColumnFinder(table, sheet) }, rules);
}

/**
 * A rule's answer takes the place of each candidate's, with full confidence, since it is always filled in. `classes` are
 * the present names of the labels.
 */
export function withRules(heldOut: HeldOut, ruled: Ruled | null, classes: readonly string[]): HeldOut {
  if (!ruled) return heldOut;
  const { labels } = heldOut;
  const given = heldOut.rows.map((row) => ruled.codes[row]);
  const classOf = ruled.levels.map((category) => classes.indexOf(category));
  const answerAt = (at: number) =>
    ruled.levels[given[at]] === classes[labels[at]] ? labels[at] : classOf[given[at]];
  const answers = heldOut.answers.map((own) => ({
    ...own,
    predicted: own.predicted.map((answer, at) => (given[at] === BLANK ? answer : answerAt(at))),
    confidence: own.confidence.map((confidence, at) => (given[at] === BLANK ? confidence : 1)),
  }));
  return { ...heldOut, answers };
}

export interface RuleTests {
  /** All that were held out. */
  rows: number;
  /** Those that each rule decides, and on how many of them it is right. */
  byRule: { rows: number; right: number }[];
}

export function testsOfRules({ rows, labels }: HeldOut, ruled: Ruled, classes: readonly string[]): RuleTests {
  const tests = ruled.levels.map(() => ({ rows: 0, right: 0 }));
  const seen = new Set<number>();
  rows.forEach((row, at) => {
    const rule = ruled.codes[row];
    // A counted row stands once for each fold.
    if (rule === BLANK || seen.has(row)) return;
    seen.add(row);
    tests[rule].rows++;
    if (ruled.levels[rule] === classes[labels[at]]) tests[rule].right++;
  });
  return { rows: rows.length, byRule: tests };
}
