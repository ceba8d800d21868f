/** The confusion matrix and what follows from it. */
import { sum } from '../sum';
import type { Answers, HeldOut } from '../project/schemas/held-out';

/** Weights of rows, as [actual][predicted]. Always K × K. */
export type Confusion = number[][];

export function confusionOf(
  { labels, weights }: HeldOut,
  { predicted }: Answers,
  classCount: number,
): Confusion {
  const matrix = Array.from({ length: classCount }, () => new Array<number>(classCount).fill(0));
  for (let at = 0; at < labels.length; at++) matrix[labels[at]][predicted[at]] += weights[at];
  return matrix;
}

/** A figure is null where it would divide by zero: nothing was predicted as the category, or no row has it. */
interface ReportLine {
  precision: number | null;
  recall: number | null;
  f1: number | null;
  support: number;
}

interface Report {
  categories: ReportLine[];
  macro: ReportLine;
  weighted: ReportLine;
}

/** Averages take a null figure as 0, and pass over categories that are neither held out nor predicted. */
export function reportOf(matrix: Confusion): Report {
  const ratio = (part: number, whole: number) => (whole > 0 ? part / whole : null);
  const categories = matrix.map((row, category): ReportLine => {
    const support = sum(row);
    const predicted = sum(matrix.map((other) => other[category]));
    const right = row[category];
    return {
      precision: ratio(right, predicted),
      recall: ratio(right, support),
      f1: ratio(2 * right, predicted + support),
      support,
    };
  });
  const present = categories.filter((line) => line.f1 !== null);
  const averaged = (weightOf: (line: ReportLine) => number): ReportLine => {
    const mean = (figure: 'precision' | 'recall' | 'f1') =>
      ratio(sum(present.map((line) => weightOf(line) * (line[figure] ?? 0))), sum(present.map(weightOf)));
    const support = sum(present.map((line) => line.support));
    return { precision: mean('precision'), recall: mean('recall'), f1: mean('f1'), support };
  };
  return { categories, macro: averaged(() => 1), weighted: averaged((line) => line.support) };
}

export interface MixUp {
  actual: number;
  predicted: number;
  rows: number;
  /** Of the actual category's rows. */
  share: number;
}

/** The fullest cells off the diagonal, fullest first. */
export function commonestMixUps(matrix: Confusion, most: number): MixUp[] {
  const cells = matrix.flatMap((row, actual) => {
    const support = sum(row);
    return row.flatMap((rows, predicted) =>
      rows > 0 && predicted !== actual ? [{ actual, predicted, rows, share: rows / support }] : [],
    );
  });
  return cells.sort((a, b) => b.rows - a.rows || b.share - a.share).slice(0, most);
}
