/** Durations and times of day as numbers. */

export const clockUnits = ['minutes', 'hours'] as const;
export type ClockUnit = (typeof clockUnits)[number];

const LONGEST = 48;
const SECONDS_IN = { days: 86_400, hours: 3600, minutes: 60, seconds: 1 };

const clock = /^(-?)(?:(\d+) days?,? )?(\d{1,4}):([0-5]\d)(?::([0-5]\d))?([.,]\d+)?(?: ?([ap])\.?m\.?)?$/;
const step = (names: string) => `(?:(\\d+(?:[.,]\\d+)?) ?(?:${names})\\.?,? ?)?`;
/** 1h 30m, "2 hours 5 min", and ISO 8601's PT1H30M. */
const worded = new RegExp(
  `^p?${step('d|days?')}t?${step('h|hrs?|hours?')}${step('m|mins?|minutes?')}${step('s|secs?|seconds?')}$`,
);

const decimal = (text = '0'): number => Number(text.replace(',', '.'));

/**
 * NaN unless the whole cell is a duration or a time. 34:30 is 34.5 under either unit, which is right in the unit
 * of its first part, whichever that is.
 */
export function parseDuration(cell: string, unit: ClockUnit): number {
  if (cell.length > LONGEST) return NaN;
  const text = cell.trim().toLowerCase();
  const seconds = text.includes(':') ? clockSeconds(text, unit) : wordedSeconds(text);
  return seconds / SECONDS_IN[unit];
}

function clockSeconds(text: string, unit: ClockUnit): number {
  const parts = clock.exec(text);
  if (!parts) return NaN;
  const [, minus, days, first, second, third, fraction, half] = parts;
  const sign = minus ? -1 : 1;
  const startsWithMinutes = unit === 'minutes' && !third && !half && !days;
  if (startsWithMinutes) return sign * (Number(first) * 60 + Number(second) + decimal(fraction));
  const hours = half ? (Number(first) % 12) + (half === 'p' ? 12 : 0) : Number(first);
  const minutes = (decimal(days) * 24 + hours) * 60 + Number(second);
  return sign * (minutes * 60 + decimal(third) + decimal(fraction) * (third ? 1 : 60));
}

function wordedSeconds(text: string): number {
  const parts = /\d/.test(text) ? worded.exec(text) : null;
  if (!parts) return NaN;
  const [days, hours, minutes, seconds] = parts.slice(1).map((part) => decimal(part));
  return ((days * 24 + hours) * 60 + minutes) * 60 + seconds;
}

/** 1:02:03 */
export function clockText(value: number, unit: ClockUnit): string {
  const seconds = Math.round(Math.abs(value) * SECONDS_IN[unit]);
  const twoDigits = (part: number) => String(Math.floor(part) % 60).padStart(2, '0');
  return `${value < 0 ? '-' : ''}${Math.floor(seconds / 3600)}:${twoDigits(seconds / 60)}:${twoDigits(seconds)}`;
}
