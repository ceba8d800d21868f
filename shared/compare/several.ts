/** What Compare shows in place of the matrices, where a row can have several categories. */
import { type SetReport, setReportOf } from '../evaluation/set-report';
import type { Fit } from '../project/schemas/fit';
import type { HeldOut } from '../project/schemas/held-out';
import { count, percent } from '../words/format';

export interface SeveralResult extends SetReport {
  threshold: number;
  sentence: string;
}

export function severalResult({ classes, detail }: Fit, heldOut: HeldOut | null): SeveralResult | null {
  const threshold = detail?.models[0].several?.threshold;
  if (!heldOut?.sets || threshold === undefined) return null;
  const report = setReportOf(heldOut, heldOut.sets, classes);
  const sentence =
    `Category by category, its F1 is ${percent(report.microF1, 1)} over all of them together (micro), ` +
    `and ${percent(report.macroF1, 1)} on average (macro). A row gets each category from a probability of ${percent(threshold)}.`;
  return { ...report, threshold, sentence };
}

export const tallyHeadings = ['Category', 'Found', 'Missed', 'False alarms', 'F1'];

/** One line of text cells for each category that was held or given. */
export const tallyLines = ({ categories }: SetReport, classes: readonly string[]): string[][] =>
  categories.flatMap(({ found, missed, falseAlarms, f1 }, at) =>
    f1 === null ? [] : [[classes[at], count(found), count(missed), count(falseAlarms), percent(f1, 1)]],
  );
