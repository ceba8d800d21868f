/** How far one category's probabilities fell short of its labels on held-out rows: on the whole, and group by group. */
import { average, effectiveRows, spread, type Weighing } from '../../evaluation/intervals';
import { sum } from '../../sum';
import { BLANK } from '../../table/column';

/** Held-out rows, weighed by their amounts. */
export interface Tested extends Weighing {
  /** The group of each for the totals, or BLANK. `groups` are those that were held out together. */
  slices: Int32Array;
  labels: Int32Array;
  /** For each label, its places among the totals' categories. */
  members: number[][];
  /** Rows × those categories. */
  probabilities: Float32Array;
  /** The model ages, so the next period's error may be another, of the same size. */
  drifts: boolean;
  /** By category: how much higher the model in use would put these rows' mean probability. */
  shifts: number[];
}

export interface Errors {
  /** The mean of label − probability, and its variance. */
  mean: number;
  variance: number;
  /** The errors' variance over that which the probabilities claim. */
  dispersion: number;
  /** The mean probability, and by how much it is higher in rows of the category than in others. */
  share: number;
  gap: number;
  /** By group: its mean error less that of all, its variance by the group's own rows, and their effective number. */
  byGroup: { offset: number; variance: number; rows: number }[];
}

export function errorsOf(
  tested: Tested,
  category: number,
  categoryCount: number,
  groupCount: number,
): Errors {
  const { labels, members, probabilities, weights, times, slices } = tested;
  const chance = (at: number) => probabilities[at * categoryCount + category];
  const holds = members.map((places) => Number(places.includes(category)));
  const isIn = (at: number) => holds[labels[at]];
  const error = (at: number) => isIn(at) - chance(at);
  const rows = effectiveRows(tested);
  const mean = average(tested, error);
  const squared = average(tested, (at) => error(at) ** 2);
  const claimed = average(tested, (at) => chance(at) * (1 - chance(at)));
  const [share, found] = [average(tested, chance), average(tested, isIn)];
  const together = average(tested, (at) => isIn(at) * chance(at));

  const sums = Array.from({ length: groupCount }, () => ({ weight: 0, spread: 0, error: 0, squares: 0 }));
  for (let at = 0; groupCount > 1 && at < slices.length; at++) {
    if (slices[at] === BLANK) continue;
    const own = sums[slices[at]];
    const square = weights[at] ** 2 / (times?.[at] ?? 1);
    own.weight += weights[at];
    own.spread += square;
    own.error += weights[at] * error(at);
    own.squares += square * (error(at) - mean) ** 2;
  }
  const shift = tested.shifts.at(category) ?? 0;
  return {
    mean: mean - shift,
    // One wholly wrong row is added to each, since a category that no held-out row had may still occur.
    variance: spread(tested, (at) => error(at) - mean) + 1 / rows ** 2 + (tested.drifts ? mean ** 2 : 0),
    dispersion: (squared * rows + 1) / (claimed * rows + 1),
    share: share + shift,
    gap: found > 0 && found < 1 ? (together - found * share) / (found * (1 - found)) : 0,
    byGroup: sums.map(({ weight, spread, error, squares }) =>
      weight > 0
        ? { offset: error / weight - mean, variance: squares / weight ** 2, rows: weight ** 2 / spread }
        : { offset: 0, variance: 0, rows: 0 },
    ),
  };
}

/** How much groups may differ in ways that the model cannot see: standard deviations in log odds, and their prior chances. */
const UNSEEN = [0, 0.15, 0.3, 0.6, 1.2, 2.4];
const UNSEEN_CHANCES = [0.4, 0.25, 0.18, 0.1, 0.05, 0.02];

export interface GroupGuess {
  /** The variance of one row's error. */
  noise: number;
  /** What the group's error would be if its shares had moved by more than the probabilities show. */
  lag: number;
}

export interface GroupError {
  /** Beyond the mean error of all groups. */
  mean: number;
  variance: number;
  /** How much the group's own held-out rows count, from 0 to 1, and the variance that their luck adds. */
  trust: number;
  luck: number;
}

/**
 * A group's few held-out rows count for as much as groups are seen to differ (Fay and Herriot's model, averaged over
 * how much they might). A model that `readsGroups` has already followed those rows, with all their luck.
 */
export function groupErrors({ byGroup }: Errors, guesses: GroupGuess[], readsGroups: boolean): GroupError[] {
  const groups = byGroup.map((own, group) => ({
    ...guesses[group],
    offset: own.offset,
    sampling: own.rows > 0 ? Math.max(own.variance, guesses[group].noise / own.rows) : Infinity,
  }));
  const between = (size: number, { noise }: GroupGuess) => (size * noise) ** 2;
  const logChances = UNSEEN.map((size, at) => {
    const misfits = groups.map((group) => {
      const variance = between(size, group) + group.lag ** 2 + group.sampling;
      return variance < Infinity ? Math.log(variance) + group.offset ** 2 / variance : 0;
    });
    return Math.log(UNSEEN_CHANCES[at]) - sum(misfits) / 2;
  });
  const weights = Float64Array.from(logChances, (own) => Math.exp(own - Math.max(...logChances)));

  return groups.map((group) => {
    const { lag, offset, sampling } = group;
    const trusts = UNSEEN.map((size) => {
      const prior = between(size, group) + lag ** 2;
      return prior / (prior + sampling);
    });
    const trust = average({ weights }, (at) => trusts[at]);
    const luckAt = (own: number) => (own > 0 ? own ** 2 * sampling : 0);
    const varianceAt = (at: number) =>
      luckAt(trusts[at]) +
      (1 - trusts[at]) ** 2 * between(UNSEEN[at], group) +
      ((trusts[at] - trust) * offset) ** 2;
    const followed = readsGroups && sampling < Infinity ? sampling : 0;
    return {
      mean: trust * offset,
      variance: Math.max(followed, average({ weights }, varianceAt)),
      trust,
      luck: Math.max(followed, luckAt(trust)),
    };
  });
}
