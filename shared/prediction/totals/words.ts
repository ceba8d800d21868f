/** Totals as they are written. */
import { sentences } from '../../study/print/section';
import { count, plural, quoted } from '../../words/format';
import type { Subject } from '../subject';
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

/** How the totals differ from a count of the rows. Empty if they do not. */
export function countingWords({ times, table }: Subject): string {
  const { size } = table.project.leftOut;
  return sentences(
    times && `In the totals a row stands as often as ${quoted(times.name)} says.`,
    size > 0 && `The totals are without ${plural(size, 'left-out row')}.`,
  );
}
