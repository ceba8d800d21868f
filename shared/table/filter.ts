import * as z from 'zod';
import { type Column, isBlank } from './column';
import { levelsWith } from './picks';

const column = z.string();

export const filterSchema = z.discriminatedUnion('is', [
  z.object({ column, is: z.enum(['blank', 'filled']) }),
  z.object({ column, is: z.literal('one-of'), values: z.array(z.string()) }),
  /** Both ends count. Dates are in days since 1970, and the last day counts whole. */
  z.object({ column, is: z.literal('between'), from: z.number().nullable(), to: z.number().nullable() }),
]);

export type Filter = z.infer<typeof filterSchema>;

/** A filter that no longer suits its column's kind keeps no row. */
export function keeperFor(column: Column, filter: Filter): (row: number) => boolean {
  if (filter.is === 'one-of') {
    if (!('codes' in column)) return () => false;
    const wanted = levelsWith(column, filter.values);
    return (row) => wanted[column.codes[row]] === true;
  }
  if (filter.is === 'between') {
    if (!('values' in column)) return () => false;
    const [from, to] = [filter.from ?? -Infinity, filter.to ?? Infinity];
    const { kind, values } = column;
    return (row) => values[row] >= from && (kind === 'date' ? Math.floor(values[row]) : values[row]) <= to;
  }
  return (row) => isBlank(column, row) === (filter.is === 'blank');
}
