/**
 * Counting answers is not estimating totals: a category that is never the likeliest still occurs. A total is the labels,
 * plus the other rows' probabilities, plus the mean held-out error (prediction-powered inference).
 */
import { clamp } from '../../clamp';
import { effectiveRows, type Interval } from '../../evaluation/intervals';
import { Z_95 } from '../../study/p-values';
import { sum } from '../../sum';
import { type Errors, errorsOf, groupErrors, type Tested } from './errors';
import type { Part, Summed, Sums } from './sums';
import type { Totalled } from './totalled';

export interface Total extends Interval {
  estimate: number;
}

export interface GroupTotal extends Total {
  /** Σ (amount × label or probability)², which is the estimate's variance from one period to the next. */
  squares: number;
  /** The variance that the group's own held-out rows add, and the standard error that it shares with all groups. */
  luck: number;
  shared: number;
}

export interface Estimates {
  names: string[];
  /** By category. */
  all: Total[];
  /** By group: the sum of its amounts, and each category's part. */
  groups: { whole: number; totals: GroupTotal[] }[];
}

export interface Evidence {
  /** The held-out rows that stand for a part. Null where there are none. */
  testedFor(part: Part): Tested | null;
  trainingRows: number;
  /** Whether the model reads the column that makes the groups. */
  readsGroups: boolean;
  /** The held-out rows were picked for being easy, so they bound no error: a range spans all that the labels allow. */
  isUntested?: boolean;
}

/** A model that tells the categories apart so badly says little of their shares, however they move. */
const LEAST_GAP = 1 / 3;
const RAKINGS = 30;

/** One part's share of a cell, while it is being worked out. */
interface Piece {
  estimate: number;
  /** From the luck of the unlabelled rows themselves. */
  luck: number;
  /** Standard errors from the held-out rows, of the group and of all. */
  own: number;
  shared: number;
  /** What the group's held-out rows add to the estimate's variance. */
  ownLuck: number;
  lag: number;
}

/** Without held-out rows the probabilities are taken at their word, and as known no better than the training rows allow. */
function assumedErrors(
  part: Part,
  category: number,
  { trainingRows }: Evidence,
  categoryCount: number,
): Errors {
  const expected = sum(part.expected.filter((_, cell) => cell % categoryCount === category));
  const share = expected / sum(part.wholes);
  const variance = (share * (1 - share)) / trainingRows;
  const byGroup = Array.from(part.wholes, () => ({ offset: 0, variance: 0, rows: 0 }));
  return { mean: 0, variance, dispersion: 1, share, gap: 1, byGroup };
}

/**
 * Where a category has grown commoner, its probabilities rise by only `gap` times as much. Whether that is what
 * moved them cannot be told without labels, so the rest widens the interval on that side and leaves the estimate.
 */
function lagOf({ share, gap }: Errors, mean: number, noise: number): number {
  const moved = Math.sqrt(Math.max(0, (mean - share) ** 2 - 2 * noise));
  return Math.sign(mean - share) * moved * (1 / clamp(gap, LEAST_GAP, 1) - 1);
}

function piecesOf(
  sums: Sums,
  category: number,
  errors: Errors,
  testedRows: number,
  readsGroups = false,
): Piece[] {
  const groupCount = sums.wholes.length;
  const categoryCount = sums.expected.length / groupCount;
  const cells = Array.from(sums.wholes, (whole, group) => {
    const cell = group * categoryCount + category;
    const squares = sums.wholeSquares[group];
    const [expected, unsure] = [sums.expected[cell], sums.squares[cell] - sums.sureSquares[cell]];
    const luck = Math.max(0, errors.dispersion * unsure);
    if (whole === 0) return { whole, expected, luck, noise: errors.variance * testedRows, lag: 0 };
    const rows = whole ** 2 / squares;
    const scatter = Math.max(0, sums.sureSquares[cell] / squares - (sums.squares[cell] / squares) ** 2);
    const lag = lagOf(errors, expected / whole, scatter * (1 / rows + 1 / testedRows));
    return { whole, expected, luck, noise: luck / squares + 1 / testedRows, lag };
  });
  const byGroup = groupCount > 1 ? groupErrors(errors, cells, readsGroups) : null;
  return cells.map(({ whole, expected, luck, lag }, group) => {
    const { mean = 0, variance = 0, trust = 0, luck: ownLuck = 0 } = byGroup?.[group] ?? {};
    return {
      // A correction never wipes a category out, since the rows that showed it are few.
      estimate: Math.max(expected / 10, expected + whole * (errors.mean + mean)),
      luck,
      own: whole * Math.sqrt(variance),
      shared: whole * Math.sqrt(errors.variance * (1 - trust ** 2)),
      ownLuck: whole ** 2 * ownLuck,
      lag: whole * (1 - trust) * lag,
    };
  });
}

function scaleTo(pieces: Piece[], whole: number): void {
  const found = sum(pieces.map(({ estimate }) => estimate));
  if (found > 0) for (const piece of pieces) piece.estimate *= whole / found;
}

function pooled({ wholes, wholeSquares, expected, squares, sureSquares }: Sums): Sums {
  const categoryCount = expected.length / wholes.length;
  const overGroups = (cells: Float64Array) => {
    const totals = new Float64Array(categoryCount);
    cells.forEach((value, cell) => (totals[cell % categoryCount] += value));
    return totals;
  };
  return {
    wholes: Float64Array.of(sum(wholes)),
    wholeSquares: Float64Array.of(sum(wholeSquares)),
    expected: overGroups(expected),
    squares: overGroups(squares),
    sureSquares: overGroups(sureSquares),
  };
}

/** By category: the piece of all groups together, then each group's. They are raked, so that the table adds up both ways. */
function estimatePart(part: Part, { names, separator }: Totalled, evidence: Evidence): Piece[][] {
  const categoryCount = names.length;
  const together = pooled(part);
  const categories = [...together.expected.keys()];
  if (part.kind === null) {
    const known = (estimate: number) => ({ estimate, luck: 0, own: 0, shared: 0, ownLuck: 0, lag: 0 });
    return categories.map((category) => [
      known(together.expected[category]),
      ...Array.from(part.wholes, (_, group) => known(part.expected[group * categoryCount + category])),
    ]);
  }
  const tested = evidence.testedFor(part);
  const rows = tested ? effectiveRows(tested) : evidence.trainingRows;
  const pieces = categories.map((category) => {
    const errors = tested
      ? errorsOf(tested, category, categoryCount, part.wholes.length)
      : assumedErrors(part, category, evidence, categoryCount);
    return [
      ...piecesOf(together, category, errors, rows),
      ...piecesOf(part, category, errors, rows, evidence.readsGroups),
    ];
  });
  // Where a row can count under several categories, only each category's own groups add up.
  if (separator) {
    for (const [all, ...groups] of pieces) {
      all.estimate = Math.min(all.estimate, together.wholes[0]);
      scaleTo(groups, all.estimate);
      groups.forEach((piece, group) => (piece.estimate = Math.min(piece.estimate, part.wholes[group])));
    }
    return pieces;
  }
  const line = (place: number) => pieces.map((own) => own[place]);
  scaleTo(line(0), together.wholes[0]);
  for (let round = 0; round < RAKINGS; round++) {
    for (const [all, ...groups] of pieces) scaleTo(groups, all.estimate);
    part.wholes.forEach((whole, group) => scaleTo(line(1 + group), whole));
  }
  return pieces;
}

/** A part's piece of one cell, with the sum of the part's amounts there. */
interface Placed {
  part: Part;
  piece: Piece;
  whole: number;
}

function totalOf(placed: Placed[], isUntested = false): Total & Pick<GroupTotal, 'luck' | 'shared'> {
  const added = (figure: (each: Placed) => number) => sum(placed.map(figure));
  const estimate = added(({ part, piece }) => part.sign * piece.estimate);
  const lag = added(({ part, piece }) => part.sign * piece.lag);
  // The parts were tested on the same rows, so their standard errors add up, and not their variances.
  const [own, shared] = [added(({ piece }) => piece.own), added(({ piece }) => piece.shared)];
  const variance = added(({ piece }) => piece.luck) + own ** 2 + shared ** 2;
  const half = isUntested ? Infinity : Z_95 * Math.sqrt(variance);
  // At the extremes, every unlabelled amount of one sign is in the category and none of the other.
  const extreme = (sign: number) =>
    added(
      ({ part, piece, whole }) =>
        part.sign * (part.kind === null ? piece.estimate : whole * Number(part.sign === sign)),
    );
  return {
    estimate,
    low: Math.min(estimate, Math.max(extreme(-1), estimate - half + Math.min(0, lag))),
    high: Math.max(estimate, Math.min(extreme(1), estimate + half + Math.max(0, lag))),
    luck: added(({ piece }) => Math.sqrt(piece.ownLuck)) ** 2,
    shared,
  };
}

/** For any groups of rows and any amount. The 95% intervals allow for the luck of both these rows and the tested ones. */
export function estimateTotals(summed: Summed, evidence: Evidence): Estimates {
  const { names, groupCount, parts } = summed;
  const pieces = parts.map((part) => estimatePart(part, summed, evidence));
  const totalAt = (category: number, place: number, wholeOf: (part: Part) => number) =>
    totalOf(
      parts.map((part, at) => ({ part, piece: pieces[at][category][place], whole: wholeOf(part) })),
      evidence.isUntested,
    );
  return {
    names,
    all: names.map((_, category) => {
      const { estimate, low, high } = totalAt(category, 0, ({ wholes }) => sum(wholes));
      return { estimate, low, high };
    }),
    groups: Array.from({ length: groupCount }, (_, group) => ({
      whole: sum(parts.map(({ sign, wholes }) => sign * wholes[group])),
      totals: names.map((_, category) => ({
        ...totalAt(category, 1 + group, ({ wholes }) => wholes[group]),
        squares: sum(parts.map(({ sureSquares }) => sureSquares[group * names.length + category])),
      })),
    })),
  };
}
