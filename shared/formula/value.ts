/**
 * What a formula works with. Null is a blank, and NaN is what Excel shows as an error, such as #DIV/0!.
 * A blank is an answer that is missing, so unlike in Excel it never passes for 0: what is worked out from it is blank.
 */

import { dateText, parseDate, SERIAL_EPOCH } from '../table/dates';
import { spellingKey } from '../table/spellings';

/** Both a number and a text: a labelled code, a number in a band, or a date with its serial number. */
export class Dual {
  constructor(
    /** What it is as a result. */
    readonly shows: 'text' | 'number' | 'date',
    readonly number: number,
    readonly label = '',
  ) {}
}

export type Value = number | string | boolean | Dual | null;

export const isFault = (value: Value): boolean => typeof value === 'number' && Number.isNaN(value);
export const isEmpty = (value: Value): value is null | '' => value === null || value === '';
export const isDate = (value: Value): value is Dual => value instanceof Dual && value.shows === 'date';

export const readsAsDate = (value: Value): boolean =>
  typeof value === 'string' ? /^\d{4}-\d\d-\d\d/.test(value) : isDate(value);

export const finite = (number: number): number => (Number.isFinite(number) ? number + 0 : NaN);

/** The serial numbers of the years 1000 to 9999. */
const [FIRST_DAY, LAST_DAY] = [-328_716, 2_958_466];

export const dateOf = (serial: number): Value =>
  serial >= FIRST_DAY && serial < LAST_DAY ? new Dual('date', serial) : NaN;

/** A text counts if it is a plain number, or a date such as 2025-03-31. */
export function numberOf(value: Value): number | null {
  if (typeof value === 'number') return value;
  if (isEmpty(value)) return null;
  if (value instanceof Dual) return value.number;
  if (typeof value === 'boolean') return Number(value);
  if (readsAsDate(value)) return parseDate(value, 'day-first') - SERIAL_EPOCH;
  return /^\s*[-+]?\.?\d[\d.e+-]*\s*$/i.test(value) ? finite(Number(value)) : NaN;
}

export function textOf(value: Value): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'number')
    return String(Number.isInteger(value) ? value : Number(value.toPrecision(15)));
  if (value instanceof Dual)
    return value.shows === 'date' ? dateText(value.number + SERIAL_EPOCH) : value.label;
  return value === null ? '' : value ? 'TRUE' : 'FALSE';
}

/** Excel compares 15 digits, so that 0.1 + 0.2 is 0.3. */
export const difference = (a: number, b: number): number =>
  Math.abs(a - b) <= 2e-15 * Math.abs(a) ? 0 : a - b;

const isWorded = (value: Value): boolean =>
  typeof value === 'string' || (value instanceof Dual && value.shows === 'text');

/** Texts are equal whatever their case. A blank equals "", and is unknown beside anything else. */
export function equal(a: Value, b: Value): Value {
  if (isFault(a) || isFault(b)) return NaN;
  if (a === '' || b === '') return isEmpty(a) && isEmpty(b);
  if (a === null || b === null) return null;
  if (a === b) return true;
  const hasText = (value: Value) => typeof value !== 'number' && !isDate(value);
  if (hasText(a) && hasText(b)) {
    if (spellingKey(textOf(a)) === spellingKey(textOf(b))) return true;
    if (isWorded(a) && isWorded(b)) return false;
  }
  return difference(numberOf(a) ?? NaN, numberOf(b) ?? NaN) === 0;
}
