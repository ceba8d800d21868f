/** Which changes from one period to the next are more than chance. Even a known count varies from month to month by luck. */
import { normalP } from '../../study/p-values';
import { sum } from '../../sum';
import type { Estimates, GroupTotal } from '../totals/estimate';
import type { Span } from './lines';

/** Of the changes that are marked, no more than this share should be luck (Benjamini and Hochberg). */
const FALSE_DISCOVERIES = 0.05;

export type Direction = 'up' | 'down' | null;

/** One category in one period. */
interface Side extends GroupTotal {
  /** The sum of all categories. */
  whole: number;
  span: Span;
}

/** In standard errors, less half a row, as for any test of counts. */
const inErrors = (difference: number, step: number, variance: number): number =>
  variance > 0
    ? (Math.sign(difference) * Math.max(0, Math.abs(difference) - step / 2)) / Math.sqrt(variance)
    : 0;

/** What correcting the two by held-out rows adds to the variance of their difference, once each is divided by its size. */
const correction = (before: Side, now: Side, [one, other]: number[]): number =>
  before.luck / one ** 2 + now.luck / other ** 2 + (before.shared / one - now.shared / other) ** 2;

/** Rows that arrive at one rate over periods of these `sizes`: a compound Poisson process. */
function rateChange(before: Side, now: Side, sizes: number[]): number {
  const [one, other] = sizes;
  const squares = before.squares + now.squares;
  const typicalRow = squares / (Math.abs(before.estimate) + Math.abs(now.estimate));
  return inErrors(
    now.estimate / other - before.estimate / one,
    typicalRow * (1 / one + 1 / other),
    squares / (one * other) + correction(before, now, sizes),
  );
}

/** A short or unfinished month has fewer rows for no reason, so the total must have moved, and the rate a day with it. */
function totalChange(before: Side, now: Side): number {
  const [plain, daily] = [
    rateChange(before, now, [1, 1]),
    rateChange(before, now, [before.span.covered, now.span.covered]),
  ];
  return plain * daily > 0 ? Math.sign(plain) * Math.min(Math.abs(plain), Math.abs(daily)) : 0;
}

function shareChange(before: Side, now: Side): number {
  const sizes = [before.whole, now.whole];
  if (sizes.includes(0)) return 0;
  const share = (before.estimate + now.estimate) / sum(sizes);
  const rowVariance = Math.max(0, (before.squares + now.squares) / sum(sizes) - share ** 2);
  const rarity = 1 / before.whole + 1 / now.whole;
  return inErrors(
    now.estimate / now.whole - before.estimate / before.whole,
    rarity * Math.min(1, rowVariance / (share * (1 - share)) || 0),
    rowVariance * rarity + correction(before, now, sizes),
  );
}

/** Lines × categories. With so many comparisons some would pass a 5% test by luck, so they are judged together. */
export function clearChangesOf(
  { groups }: Estimates,
  spans: (Span | null)[],
  ofShares: boolean,
): Direction[][] {
  const sides = spans.map((span, line) => {
    const { totals, whole } = groups[line];
    return span && totals.map((total): Side => ({ ...total, whole, span }));
  });
  const errors = sides.map((now, line) => {
    const before = line > 0 && sides[line - 1];
    return now && before
      ? now.map((own, at) => (ofShares ? shareChange : totalChange)(before[at], own))
      : null;
  });
  const chances = errors
    .flatMap((line) => line ?? [])
    .map(normalP)
    .sort((a, b) => a - b);
  const limit =
    chances.filter((p, rank) => p <= (FALSE_DISCOVERIES * (rank + 1)) / chances.length).at(-1) ?? -1;
  return spans.map((_, line) =>
    groups[line].totals.map((_, category) => {
      const error = errors[line]?.[category] ?? 0;
      return normalP(error) > limit ? null : error > 0 ? 'up' : 'down';
    }),
  );
}
