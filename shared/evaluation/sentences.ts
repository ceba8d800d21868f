/** A comparison in words. */
import type { Method } from '../model/model';
import { count, figure, fixed, percent, plural, quoted } from '../words/format';
import type { MixUp } from './confusion';
import { type Difference, NEGLIGIBLE, outcomeOf } from './paired';
import type { Comparison, Rematch } from '../project/schemas/comparison';

export const methodNames: Record<Method, string> = { multinomial: 'Multinomial', oneVsRest: 'One-vs-rest' };

/** With two categories the methods are one model. */
export const modelName = (method: Method, classCount: number): string =>
  classCount === 2 ? 'Logistic regression' : methodNames[method];

export interface Sentences {
  verdict: string;
  guessing: string;
  /** Which method gives better probabilities. */
  probabilities: string | null;
  /** What would settle a verdict of not enough data. */
  help: string | null;
}

/** On fewer rows than this, any figure is mostly luck. */
const FEWEST_ROWS = 30;
const FEWEST_PER_CATEGORY = 10;

/** Shares as so many in 100, with a decimal where two are under a point apart, or one would read as all or none. */
function inHundred(...shares: number[]): string[] {
  const whole = shares.map((share) => Math.round(100 * share));
  const misleads = whole.some((value, at) => (value === 0 || value === 100) && value !== 100 * shares[at]);
  const gap = Math.max(...shares) - Math.min(...shares);
  const decimals = misleads || (gap > 0 && gap < 0.00999) ? 1 : 0;
  const shown = (share: number) =>
    share > 0 && share < 1 ? Math.min(99.9, Math.max(0.1, 100 * share)) : 100 * share;
  return shares.map((share) => fixed(shown(share), decimals));
}

const isTiny = ({ rows }: Comparison) => rows < FEWEST_ROWS;

function verdictSentence(comparison: Comparison, classCount: number, equalImportance: boolean): string {
  const { verdict, scores, rows } = comparison;
  const [first, second = first] = inHundred(
    ...scores.map((s) => (equalImportance ? s.balancedAccuracy : s.accuracy)),
  );
  const of100 = equalImportance ? 'of 100 new rows of each category' : 'of 100 new rows';
  if (classCount === 2)
    return `With two categories the two methods are one model. It is right on ${first} ${of100}.`;
  switch (verdict) {
    case null:
      return `${methodNames[scores[0].method]} is right on ${first} ${of100}.`;
    case 'multinomial-better':
      return `Multinomial is right more often: ${first} ${of100}, against ${second}.`;
    case 'one-vs-rest-better':
      return `One-vs-rest is right more often: ${second} ${of100}, against ${first}.`;
    case 'practically-the-same':
      return first === second
        ? `The methods are practically the same: both are right on ${first} ${of100}.`
        : `The methods are practically the same: they are right on ${first} and ${second} ${of100}.`;
    case 'not-enough-data':
      if (isTiny(comparison))
        return `Not enough data to judge either method: only ${plural(rows, 'row')} to test on, for ${count(classCount)} categories.`;
      return first === second
        ? `Not enough data to tell the methods apart: both were right on ${first} ${of100}.`
        : `Not enough data to tell the methods apart: they were right on ${first} and ${second} ${of100}.`;
  }
}

function guessingSentence(comparison: Comparison, classes: string[], equalImportance: boolean): string {
  const { guessing, lead, categories } = comparison;
  const [share] = inHundred(equalImportance ? 1 / categories : guessing.accuracy);
  const guess = `always guessing ${quoted(classes[guessing.category])}`;
  if (guessing.beaten) return `A${guess.slice(1)} would get ${share} of 100.`;
  return `${lead ? 'Neither method beats' : 'It does not beat'} ${guess}, which gets ${share} of 100, by more than luck could.`;
}

function probabilitySentence(comparison: Comparison): string | null {
  if (!comparison.lead || isTiny(comparison)) return null;
  const { mean, low, high } = comparison.lead.logLoss;
  const losses = comparison.scores.map(({ logLoss }) => logLoss);
  const [multinomial, oneVsRest] = losses.map((value) => fixed(value, 3));
  const slightly = Math.abs(mean) < 0.02 * Math.max(...losses) ? 'slightly ' : '';
  if (high < 0 && losses[0] < losses[1])
    return `Multinomial gives ${slightly}better probabilities (log loss ${multinomial} against ${oneVsRest}).`;
  if (low > 0 && losses[1] < losses[0])
    return `One-vs-rest gives ${slightly}better probabilities (log loss ${oneVsRest} against ${multinomial}).`;
  return `Neither gives clearly better probabilities (log loss ${multinomial} and ${oneVsRest}).`;
}

/** An interval narrows with the root of the rows. It must come clear of 0, or fit inside the negligible range. */
function rowsToSettle({ mean, high }: Difference, rows: number): number {
  const wanted = Math.max(Math.abs(mean), NEGLIGIBLE - Math.abs(mean));
  const atFloor = (high - mean) * rows <= 3.0001;
  const needed = Math.max(3 / wanted, 1.5 * rows, atFloor ? 0 : rows * ((high - mean) / wanted) ** 2);
  const step = 10 ** Math.floor(Math.log10(needed));
  return Math.ceil(needed / step) * step;
}

function helpSentence(comparison: Comparison, classCount: number): string | null {
  const { verdict, lead, rows, folds } = comparison;
  if (isTiny(comparison)) {
    const step =
      folds > 1
        ? `Label at least ${count(Math.max(FEWEST_ROWS, FEWEST_PER_CATEGORY * classCount))} rows, with ${FEWEST_PER_CATEGORY} or more of each category, and fit again.`
        : 'Test with folds, which use every row, and label more rows.';
    return `One row more or less moves the accuracy by ${figure(100 / rows, 2)} points. ${step}`;
  }
  if (verdict !== 'not-enough-data' || !lead) return null;
  const [behind, ahead] = [-lead.accuracy.low, lead.accuracy.high].map((gap) => fixed(100 * gap, 1));
  const rowsNeeded = `Testing on about ${count(rowsToSettle(lead.accuracy, rows))} rows might settle it`;
  return `On ${plural(rows, 'row')}, multinomial could be anything from ${behind} points behind to ${ahead} ahead. ${rowsNeeded}${folds > 1 ? '' : ', and folds would test on every row'}.`;
}

export function sentencesOf(comparison: Comparison, classes: string[], equalImportance: boolean): Sentences {
  return {
    verdict: verdictSentence(comparison, classes.length, equalImportance),
    guessing: guessingSentence(comparison, classes, equalImportance),
    probabilities: probabilitySentence(comparison),
    help: helpSentence(comparison, classes.length),
  };
}

export function rematchSentence(number: number, rematch: Rematch): string {
  const { against, rows, newRows, oldAccuracy, newAccuracy, gain } = rematch;
  const [now, before] = inHundred(newAccuracy, oldAccuracy);
  const tested = newRows
    ? `On ${plural(rows, 'new row')} that neither learned from`
    : `On ${plural(rows, 'row')} held out from both`;
  const meaning = {
    same: 'They are practically the same.',
    ahead: `Fit ${number} is better.`,
    behind: `Fit ${against} is better.`,
    unsettled: 'That shows neither to be better.',
  }[outcomeOf(gain)];
  return `${tested}, fit ${number} is right on ${now} of 100 and fit ${against} on ${before}. ${meaning}`;
}

/** "17 “pilot” taken for “commander” (12%)" */
export const mixUpWords = ({ actual, predicted, rows, share }: MixUp, classes: string[]): string =>
  `${count(rows)} ${quoted(classes[actual])} taken for ${quoted(classes[predicted])} (${percent(share)})`;
