/** Totals as they are written. */
import { count } from '../../words/format';
import type { Total } from './estimate';

export const TOTALS_EXPLAINED =
  'An estimate adds up the labels and the other rows’ probabilities, corrected by how far those erred on held-out rows. So it also counts rows where a category is possible but not the likeliest. The true total lies in the range 95 times in 100.';

/** "470 to 560". Empty where labels alone give the total. */
export const rangeText = ({ low, high }: Total, write = count): string =>
  write(low) === write(high) ? '' : `${write(low)} to ${write(high)}`;

/** "518 (470 to 560)" */
export function totalText(total: Total, write = count): string {
  const range = rangeText(total, write);
  return range === '' ? write(total.estimate) : `${write(total.estimate)} (${range})`;
}

export const OVERLAP_EXPLAINED =
  'A row counts under each of its categories, so the totals add up to more than the rows.';
