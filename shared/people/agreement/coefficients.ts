/**
 * Cohen's kappa and Krippendorff's nominal alpha. Each is 1 − observed / expected disagreement.
 *
 * ± 1.96 standard errors has no width at perfect agreement, and far too little for a rare category. The intervals
 * come from Rubin's Bayesian bootstrap over the rows instead, with one imagined row among them: one on which people
 * differ for the lower end, and one on which they agree for the upper. For a share, that is Clopper and Pearson's.
 */
import { randomGamma } from 'd3-random';
import type { Interval } from '../../evaluation/intervals';
import { seededRandom } from '../../random/random';
import { sum } from '../../sum';

/** So many rows were given these values, one by each person who labelled them. */
export interface Pattern {
  values: readonly number[];
  rows: number;
}

export interface Coefficient extends Interval {
  value: number;
}

/** Takes each pattern's values, which are below `valueCount`, and gives the coefficient for any rows of each. */
type Formula = (patterns: (readonly number[])[], valueCount: number) => (rows: Float64Array) => number;

const kappaFormula: Formula = (patterns, valueCount) => {
  const [ofFirst, ofSecond] = [new Float64Array(valueCount), new Float64Array(valueCount)];
  return (rows) => {
    ofFirst.fill(0);
    ofSecond.fill(0);
    let [total, differing, alikeByChance] = [0, 0, 0];
    for (let at = 0; at < rows.length; at++) {
      const first = patterns[at][0];
      const second = patterns[at][1];
      ofFirst[first] += rows[at];
      ofSecond[second] += rows[at];
      total += rows[at];
      if (first !== second) differing += rows[at];
    }
    for (let value = 0; value < valueCount; value++) alikeByChance += ofFirst[value] * ofSecond[value];
    return 1 - (differing * total) / (total ** 2 - alikeByChance);
  };
};

/** Each of a row's labels counts the share of the row's other labels that differ from it. */
const differingLabels = (values: readonly number[]): number =>
  sum(values.map((value) => values.filter((other) => other !== value).length)) / (values.length - 1);

const alphaFormula: Formula = (patterns, valueCount) => {
  const differences = patterns.map(differingLabels);
  const labels = new Float64Array(valueCount);
  return (rows) => {
    labels.fill(0);
    let [total, differing, alikeByChance] = [0, 0, 0];
    for (let at = 0; at < rows.length; at++) {
      for (const value of patterns[at]) labels[value] += rows[at];
      total += rows[at] * patterns[at].length;
      differing += rows[at] * differences[at];
    }
    for (const given of labels) alikeByChance += given ** 2;
    return 1 - (differing * (total - 1)) / (total ** 2 - alikeByChance);
  };
};

/** One row of two people, spread evenly over the values. The second person's value is `step` further on. */
const imaginedRow = (valueCount: number, step: 0 | 1): Pattern[] =>
  Array.from({ length: valueCount }, (_, value) => ({
    values: [value, (value + step) % valueCount],
    rows: 1 / valueCount,
  }));

/** The patterns with their values replaced, those that become equal added up, and in an order of their own. */
export function recoded(patterns: readonly Pattern[], valueOf: (value: number) => number): Pattern[] {
  const merged = new Map<string, Pattern>();
  for (const pattern of patterns) {
    const values = pattern.values.map(valueOf);
    const key = values.join();
    merged.set(key, { values, rows: pattern.rows + (merged.get(key)?.rows ?? 0) });
  }
  return [...merged].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, pattern]) => pattern);
}

/** Many patterns mean many rows and a narrow interval, whose ends need fewer draws. */
const drawsFor = (patternCount: number): number => Math.round(Math.min(2000, 200 + 2e6 / patternCount));

function estimate(given: readonly Pattern[], formula: Formula): Coefficient | null {
  const used = [...new Set(given.flatMap(({ values }) => values))].sort((a, b) => a - b);
  if (used.length < 2) return null;
  const places = new Map(used.map((value, place) => [value, place]));
  const real = recoded(given, (value) => places.get(value) ?? 0);
  const [withDiffering, withAgreeing] = ([1, 0] as const).map((step) =>
    formula(
      [...real, ...imaginedRow(used.length, step)].map(({ values }) => values),
      used.length,
    ),
  );
  const value = withAgreeing(Float64Array.from(real, ({ rows }) => rows));

  const gamma = randomGamma.source(seededRandom(1));
  const drawers = [...real, ...imaginedRow(used.length, 0)].map(({ rows }) => gamma(rows));
  const draws = drawsFor(real.length);
  const [lows, highs, rows] = [draws, draws, drawers.length].map((length) => new Float64Array(length));
  for (let draw = 0; draw < draws; draw++) {
    for (let at = 0; at < drawers.length; at++) rows[at] = drawers[at]();
    lows[draw] = withDiffering(rows);
    highs[draw] = withAgreeing(rows);
  }
  const tail = Math.floor(0.025 * draws);
  return {
    value,
    low: Math.min(value, lows.sort()[tail]),
    high: Math.max(value, highs.sort()[draws - 1 - tail]),
  };
}

/** Every pattern has two values, in the same order of people. Null where only one value was ever given. */
export const cohensKappa = (patterns: readonly Pattern[]): Coefficient | null =>
  estimate(patterns, kappaFormula);

/** Every pattern has two values or more. Null where only one value was ever given. */
export const krippendorffsAlpha = (patterns: readonly Pattern[]): Coefficient | null =>
  estimate(patterns, alphaFormula);
