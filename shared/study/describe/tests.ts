/** The usual test for a line of Table 1. Rows count by their weights, which must be counts. */
import { sum } from '../../sum';
import type { Ranked } from '../../terms/quantiles';
import { chiSquareP, fP } from '../p-values';
import { fisherExact, fisherSimulated } from './fisher';
import type { LineTest, NumberFigures } from './result';

/** Fisher's test keeps a logarithm for each count up to the total. */
const MOST_FOR_FISHER = 2e6;

/** Welch's t for two categories, and his F for more. Null where a category has no spread. */
export function welchTest(groups: NumberFigures[]): LineTest | null {
  if (!groups.every(({ sd }) => sd > 0)) return null;
  const precisions = groups.map(({ observations, sd }) => observations / sd ** 2);
  const total = sum(precisions);
  const grandMean = sum(groups.map(({ mean }, at) => precisions[at] * mean)) / total;
  const between = sum(groups.map(({ mean }, at) => precisions[at] * (mean - grandMean) ** 2));
  const df = groups.length - 1;
  const doubt =
    sum(groups.map(({ observations }, at) => (1 - precisions[at] / total) ** 2 / (observations - 1))) /
    (groups.length ** 2 - 1);
  const f = between / (df * (1 + 2 * (df - 1) * doubt));
  const errorDf = 1 / (3 * doubt);
  const p = fP(f, df, errorDf);
  if (df > 1) return { kind: 'welch-anova', statistic: f, df: [df, errorDf], p };
  return {
    kind: 'welch-t',
    statistic: Math.sign(groups[0].mean - groups[1].mean) * Math.sqrt(f),
    df: [errorDf],
    p,
  };
}

/** Kruskal and Wallis's H, corrected for ties. For two categories it is the square of Mann and Whitney's z. */
export function rankTest(
  { values, reached, order }: Ranked,
  labels: Int32Array,
  weights: Float64Array,
  classCount: number,
): LineTest | null {
  const total = reached[reached.length - 1];
  const [ranks, sizes] = [new Float64Array(classCount), new Float64Array(classCount)];
  let squares = 0;
  for (let at = 0, tied = 0, before = 0; at < values.length; at++) {
    if (values[at + 1] === values[at]) continue;
    const fromMiddle = (before + reached[at] - total) / 2;
    for (; tied <= at; tied++) {
      const position = order[tied];
      ranks[labels[position]] += weights[position] * fromMiddle;
      sizes[labels[position]] += weights[position];
    }
    squares += (reached[at] - before) * fromMiddle ** 2;
    before = reached[at];
  }
  if (squares === 0) return null;
  const between = [...sizes].flatMap((size, at) => (size > 0 ? ranks[at] ** 2 / size : []));
  const statistic = ((total - 1) * sum(between)) / squares;
  const df = between.length - 1;
  return {
    kind: df > 1 ? 'kruskal-wallis' : 'mann-whitney',
    statistic,
    df: [df],
    p: chiSquareP(statistic, df),
  };
}

/** Pearson's chi-square, or Fisher's test where Cochran's rule finds the expected counts too small for that. */
export function countsTest(all: number[][]): LineTest | null {
  const held = [...all[0].keys()].filter((column) => all.some((line) => line[column] > 0));
  const counts = all.filter((line) => sum(line) > 0).map((line) => held.map((column) => line[column]));
  if (counts.length < 2 || held.length < 2) return null;
  const columnTotals = held.map((_, column) => sum(counts.map((line) => line[column])));
  const total = sum(columnTotals);
  const expected = counts.flatMap((line) => {
    const share = sum(line) / total;
    return columnTotals.map((columnTotal) => share * columnTotal);
  });
  const df = (counts.length - 1) * (held.length - 1);
  const isSparse =
    expected.some((cell) => cell < 1) || expected.filter((cell) => cell < 5).length > expected.length / 5;
  if (isSparse && total <= MOST_FOR_FISHER) {
    const p = df === 1 ? fisherExact(counts) : fisherSimulated(counts);
    if (p !== null) return { kind: df === 1 ? 'fisher' : 'fisher-simulated', statistic: null, df: [], p };
  }
  const statistic = sum(counts.flat().map((cell, at) => (cell - expected[at]) ** 2 / expected[at]));
  return { kind: 'chi-square', statistic, df: [df], p: chiSquareP(statistic, df) };
}
