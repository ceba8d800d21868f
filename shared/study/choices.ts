import type { Convention } from '../project/schemas/table-choices';

/** The position among `totals` that a convention picks. Of equally common values it takes the first. */
export function conventional(convention: Convention, totals: readonly number[]): number {
  if (convention === 'first') return 0;
  if (convention === 'last') return totals.length - 1;
  return totals.reduce((best, total, at) => (total > totals[best] ? at : best), 0);
}
