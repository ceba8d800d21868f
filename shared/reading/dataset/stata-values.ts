/** Stata's numbers, missing values and dates. */

import type { CellValue } from '../grid';
import type { ByteReader } from './byte-reader';
import type { Variable } from './dataset';

/** The 27 highest values of each type are missing: the plain one, then .a to .z. */
const missingAt = (step: number): string =>
  Number.isInteger(step) && step >= 1 && step <= 26 ? `.${String.fromCharCode(96 + step)}` : '';

const whole = (value: number, missingFrom: number): CellValue =>
  value < missingFrom ? value : missingAt(value - missingFrom);

const fractional = (value: number, missingFrom: number): CellValue =>
  value < missingFrom && value > -Infinity ? value : missingAt((value / missingFrom - 1) * 4096);

export const longValue = (value: number): CellValue => whole(value, 2_147_483_621);

/** 1.1, as it was typed, from the float that holds it, which is 1.100000023841858. */
function asTyped(float: number): number {
  if (Number.isInteger(float) || !Number.isFinite(float)) return float;
  const magnitude = Math.floor(Math.log10(Math.abs(float)));
  for (let digits = 6; digits <= 9; digits++) {
    const scale = 10 ** Math.max(0, digits - 1 - magnitude);
    const short = Math.round(float * scale) / scale;
    if (Math.fround(short) === float) return short;
  }
  return float;
}

/** In the order of their codes: byte, int, long, float, double. */
export const numberTypes: ((reader: ByteReader) => CellValue)[] = [
  (reader) => whole(reader.view.getInt8(reader.skip(1)), 101),
  (reader) => whole(reader.view.getInt16(reader.skip(2), reader.isLittleEndian), 32_741),
  (reader) => longValue(reader.int32()),
  (reader) => fractional(asTyped(reader.view.getFloat32(reader.skip(4), reader.isLittleEndian)), 2 ** 127),
  (reader) => fractional(reader.float64(), 2 ** 1023),
];
export const numberSizes = [1, 2, 4, 4, 8];

const DAY_MS = 86_400_000;
/** 1 January 1960, from which Stata counts. */
const EPOCH = -3653;

const firstOfMonth = (months: number): number => Date.UTC(1960, months) / DAY_MS;

/** By the letter after %t. A week, month, quarter or half-year is its first day. Leap seconds are ignored. */
const calendars: Record<string, ((stored: number) => number) | undefined> = {
  c: (milliseconds) => milliseconds / DAY_MS + EPOCH,
  d: (days) => days + EPOCH,
  w: (weeks) => firstOfMonth(12 * Math.floor(weeks / 52)) + 7 * (weeks - 52 * Math.floor(weeks / 52)),
  m: firstOfMonth,
  q: (quarters) => firstOfMonth(3 * quarters),
  h: (halves) => firstOfMonth(6 * halves),
};

export function timeOf(format: string): Variable['time'] {
  const [, letter = 'd', details] = /^%-?(?:t(.)|d)(.*)$/.exec(format) ?? [];
  const days = details === undefined ? undefined : calendars[letter.toLowerCase()];
  const isClock = /c/i.test(letter) && /^[Hh]{2}[^DdYyNnJj]*$/.test(details);
  if (isClock) return { kind: 'duration', days: (milliseconds) => (milliseconds / DAY_MS) % 1 };
  return days && { kind: 'date', days };
}
