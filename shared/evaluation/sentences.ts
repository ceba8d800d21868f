/** A comparison in words. */
import type { Method } from '../model/model';
import type { Comparison, Difference, Rematch } from '../project/schemas/comparison';
import { count, figure, fixed, listed, percent, plural, quoted } from '../words/format';
import type { MixUp } from './confusion';
import { findingOf, NEGLIGIBLE } from './lead';
import { areOneModel, lowerCaseName, methodNames } from './methods';
import { decimalsFor, decimalsForShares, inHundred } from './rounding';
import { decidingLead, type PairLead, recommendedPlace } from './verdict';

export interface Sentences {
  /** How often the model is right, against guessing. A method that clearly wins is named here. */
  headline: string;
  /** How it did on the newest rows. */
  newest: string | null;
  /** The verdict between the methods or, after a clear one, what guessing would get. */
  second: string | null;
  /** Which method gives better probabilities. */
  probabilities: string | null;
  /** What was gained over the baselines. */
  baselines: string | null;
  /** What would settle a verdict of not enough data. */
  help: string | null;
}

/** A comparison, and what it was made on. */
interface Compared {
  comparison: Comparison;
  /** One for each candidate. */
  methods: readonly Method[];
  classes: string[];
  equalImportance: boolean;
  /** The candidate that answers, and whether the tested rows stand for all. */
  place?: number;
  isFair?: boolean;
}

/** On fewer rows than this, any figure is mostly luck. */
const FEWEST_ROWS = 30;
const FEWEST_PER_CATEGORY = 10;
const NOTICEABLE = 0.03;

const isTiny = ({ rows }: Comparison) => rows < FEWEST_ROWS;

/** The accuracy that the tests go by, as so many in 100: for each candidate, and then for each baseline. */
function judgedAccuracies({ comparison: { scores, baselines }, equalImportance }: Compared): string[] {
  const judged = [...scores, ...baselines.map((baseline) => baseline.scores)].map((each) =>
    equalImportance ? { ...each, accuracy: each.balancedAccuracy } : each,
  );
  const decimals = decimalsFor(judged.slice(0, scores.length));
  return judged.map(({ accuracy }) => inHundred(accuracy, decimals));
}

function of100({ comparison, equalImportance, isFair = true }: Compared): string {
  const isNew = isFair && !comparison.newest?.isLower;
  const rows = isNew ? 'new rows' : isFair ? 'held-out rows' : 'rows like those labelled';
  return `of 100 ${rows}${equalImportance ? (isFair ? ' of each category' : ', in each category') : ''}`;
}

function verdictSentence(compared: Compared, lead: PairLead): string {
  const { comparison, methods, classes } = compared;
  const accuracies = judgedAccuracies(compared);
  const { first, second } = lead;
  const wins = (winner: number, loser: number) =>
    `${methodNames[methods[winner]]} is right more often: ${accuracies[winner]} ${of100(compared)}, against ${accuracies[loser]}.`;
  const rightOn = (verb: string) =>
    accuracies[first] === accuracies[second]
      ? `both ${verb} right on ${accuracies[first]} of 100`
      : `they ${verb} right on ${accuracies[first]} and ${accuracies[second]} of 100`;
  const pair =
    methods.length === 2
      ? 'methods'
      : `${lowerCaseName(methods[first])} and ${lowerCaseName(methods[second])} methods`;
  switch (findingOf(lead.accuracy)) {
    case 'ahead':
      return wins(first, second);
    case 'behind':
      return wins(second, first);
    case 'same':
      return `The ${pair} are practically the same: ${rightOn('are')}.`;
    case 'unsettled':
      return isTiny(comparison)
        ? `Not enough data to judge either method: only ${plural(comparison.rows, 'row')} to test on, for ${count(classes.length)} categories.`
        : `Not enough data to tell the ${pair} apart: ${rightOn('were')}.`;
  }
}

function guessingWords({ comparison, classes, equalImportance }: Compared): { guess: string; share: string } {
  const { guessing, categories, scores, newest } = comparison;
  return {
    guess: `guessing ${listed((guessing.members ?? [guessing.category]).map((own) => quoted(classes[own])))}`,
    share: inHundred(
      equalImportance ? 1 / categories : guessing.accuracy,
      newest?.isLower ? 0 : decimalsFor(scores),
    ),
  };
}

/** The lower of the two tests is the one that new rows can expect. */
function accuracySentence(compared: Compared): string {
  const { comparison, equalImportance, place = recommendedPlace(comparison) } = compared;
  const { newest, guessing } = comparison;
  const { guess, share } = guessingWords(compared);
  const own = judgedAccuracies(compared)[place];
  if (newest?.isLower) {
    const onNewest = inHundred(equalImportance ? newest.scores.balancedAccuracy : newest.scores.accuracy, 0);
    return `The model is right on only ${onNewest} of 100 of the newest rows; always ${guess} would get ${share}.`;
  }
  const right = `The model is ${guessing.members ? 'wholly ' : ''}right on ${own} ${of100(compared)}`;
  return guessing.beaten
    ? `${right}; always ${guess} would get ${share}.`
    : `${right}. That does not beat always ${guess}, which gets ${share}, by more than luck could.`;
}

function newestSentence(compared: Compared): string | null {
  const { comparison, equalImportance, place = recommendedPlace(comparison) } = compared;
  if (!comparison.newest) return null;
  const { column, rows, scores, isLower } = comparison.newest;
  const tested = `the newest ${plural(rows, 'row')} by ${quoted(column)}`;
  if (isLower)
    return `That is on ${tested}, after learning from the older ones. With old and new rows mixed, as below, it gets ${judgedAccuracies(compared)[place]} of 100, which later rows cannot expect.`;
  const right = inHundred(equalImportance ? scores.balancedAccuracy : scores.accuracy, 0);
  const usual = comparison.scores[place].accuracy;
  return scores.accuracy < usual - NOTICEABLE
    ? `On ${tested} it gets ${right} of 100, a drop that luck could explain.`
    : `It holds up over time: on ${tested} it gets ${right} of 100.`;
}

function openingSentences(compared: Compared, lead: PairLead | null): Pick<Sentences, 'headline' | 'second'> {
  const { comparison, classes } = compared;
  const accuracy = accuracySentence(compared);
  if (!lead) {
    const second = areOneModel(classes.length) ? 'With two categories the two methods are one model.' : null;
    return { headline: accuracy, second };
  }
  const verdict = verdictSentence(compared, lead);
  const isClear = ['ahead', 'behind'].includes(findingOf(lead.accuracy));
  if (!isClear || !comparison.guessing.beaten || comparison.newest?.isLower)
    return { headline: accuracy, second: verdict };
  const { guess, share } = guessingWords(compared);
  return { headline: verdict, second: `Always ${guess} would get ${share} of 100.` };
}

function probabilitySentence({ comparison, methods }: Compared, lead: PairLead | null): string | null {
  if (!lead || isTiny(comparison)) return null;
  const { first, second, logLoss } = lead;
  const losses = comparison.scores.map((scores) => scores.logLoss);
  const written = losses.map((value) => fixed(value, 3));
  if (written[first] === written[second]) return null;
  const slightly = Math.abs(logLoss.mean) < 0.02 * Math.max(losses[first], losses[second]) ? 'slightly ' : '';
  const wins = (winner: number, loser: number) =>
    `${methodNames[methods[winner]]} gives ${slightly}better probabilities (log loss ${written[winner]} against ${written[loser]}).`;
  if (logLoss.high < 0 && losses[first] < losses[second]) return wins(first, second);
  if (logLoss.low > 0 && losses[second] < losses[first]) return wins(second, first);
  return `Neither gives clearly better probabilities (log loss ${written[first]} and ${written[second]}).`;
}

function baselineSentences(compared: Compared): string | null {
  const { scores, baselines } = compared.comparison;
  const accuracies = judgedAccuracies(compared);
  const own = accuracies[recommendedPlace(compared.comparison)];
  const sentences = baselines.map(({ name, lead }, at) => {
    const finding = {
      ahead: `It beats ${name}`,
      behind: `It does worse than ${name}`,
      same: `It is practically the same as ${name}`,
      unsettled: `It is not shown to differ from ${name}`,
    }[findingOf(lead.accuracy)];
    return `${finding}: ${own} of 100, against ${accuracies[scores.length + at]}.`;
  });
  return sentences.join(' ') || null;
}

/** An interval narrows with the root of the rows. It must come clear of 0, or fit inside the negligible range. */
function rowsToSettle({ mean, high }: Difference, rows: number): number {
  const wanted = Math.max(Math.abs(mean), NEGLIGIBLE - Math.abs(mean));
  const atFloor = (high - mean) * rows <= 3.0001;
  const needed = Math.max(3 / wanted, 1.5 * rows, atFloor ? 0 : rows * ((high - mean) / wanted) ** 2);
  const step = 10 ** Math.floor(Math.log10(needed));
  return Math.ceil(needed / step) * step;
}

function helpSentence({ comparison, methods, classes }: Compared, lead: PairLead | null): string | null {
  const { rows, folds } = comparison;
  if (isTiny(comparison)) {
    const step =
      folds > 1
        ? `Label at least ${count(Math.max(FEWEST_ROWS, FEWEST_PER_CATEGORY * classes.length))} rows, with ${FEWEST_PER_CATEGORY} or more of each category, and fit again.`
        : 'Test with folds, which use every row, and label more rows.';
    return `One row more or less moves the accuracy by ${figure(100 / rows, 2)} points. ${step}`;
  }
  if (!lead || findingOf(lead.accuracy) !== 'unsettled') return null;
  const [behind, ahead] = [-lead.accuracy.low, lead.accuracy.high].map((gap) => fixed(100 * gap, 1));
  const rowsNeeded = `Testing on about ${count(rowsToSettle(lead.accuracy, rows))} rows might settle it`;
  return `On ${plural(rows, 'row')}, ${lowerCaseName(methods[lead.first])} could be anything from ${behind} points behind to ${ahead} ahead. ${rowsNeeded}${folds > 1 ? '' : ', and folds would test on every row'}.`;
}

export function sentencesOf(compared: Compared): Sentences {
  const lead = decidingLead(compared.comparison);
  const { headline, second } = openingSentences(compared, lead);
  return {
    headline,
    newest: newestSentence(compared),
    second,
    probabilities: probabilitySentence(compared, lead),
    baselines: baselineSentences(compared),
    help: helpSentence(compared, lead),
  };
}

export const testName = (folds: number): string =>
  folds > 1 ? 'the corrected resampled t-test' : 'McNemar’s test';

/** Every lead in figures. */
export function leadSentences(
  { leads, baselines, folds, scores }: Comparison,
  methods: readonly Method[],
): string[] {
  const sentence = (first: number, second: string, { mean, low, high }: Difference) => {
    const [points, from, to] = [mean, low, high].map((share) => fixed(100 * share, 1));
    return `${methodNames[methods[first]]} minus ${second}: ${points} points, 95% interval ${from} to ${to} (${testName(folds)}).`;
  };
  const recommended = recommendedPlace({ scores, leads });
  return [
    ...leads.map(({ first, second, accuracy }) => sentence(first, lowerCaseName(methods[second]), accuracy)),
    ...baselines.map(({ name, lead }) => sentence(recommended, name, lead.accuracy)),
  ];
}

export function rematchSentence(number: number, rematch: Rematch, leak?: string): string {
  const { against, rows, newRows, oldAccuracy, newAccuracy, gain } = rematch;
  const shares = [newAccuracy, oldAccuracy];
  const [now, before] = shares.map((share) => inHundred(share, decimalsForShares(shares)));
  const tested = newRows
    ? `On ${plural(rows, 'new row')} that neither learned from`
    : `On ${plural(rows, 'row')} held out from both`;
  const meaning = {
    same: 'They are practically the same.',
    ahead: `Fit ${number} is better.`,
    behind:
      leak === undefined
        ? `Fit ${against} is better.`
        : `But fit ${against} had ${quoted(leak)}, which may give the answer away.`,
    unsettled: 'That shows neither to be better.',
  }[findingOf(gain)];
  return `${tested}, fit ${number} is right on ${now} of 100 and fit ${against} on ${before}. ${meaning}`;
}

/** "17 “pilot” taken for “commander” (12%)" */
export const mixUpWords = ({ actual, predicted, rows, share }: MixUp, classes: string[]): string =>
  `${count(rows)} ${quoted(classes[actual])} taken for ${quoted(classes[predicted])} (${percent(share)})`;
