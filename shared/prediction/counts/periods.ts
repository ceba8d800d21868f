/** Days, weeks, months, quarters and years, each numbered from that of 1970-01-01. Dates are days since then. */
import type { Period } from '../../project/schemas/predicting';
import { locale } from '../../words/locale';

const DAY_MS = 86_400_000;
const MONTHS = { month: 1, quarter: 3, year: 12 };
/** Weeks start on Monday, three days before day 0. */
const MONDAY = -3;

export function periodOf(days: number, period: Period): number {
  if (period === 'day') return Math.floor(days);
  if (period === 'week') return Math.floor((days - MONDAY) / 7);
  const date = new Date(Math.floor(days) * DAY_MS);
  return Math.floor((12 * (date.getUTCFullYear() - 1970) + date.getUTCMonth()) / MONTHS[period]);
}

export function firstDayOf(number: number, period: Period): number {
  if (period === 'day') return number;
  return period === 'week' ? MONDAY + 7 * number : Date.UTC(1970, number * MONTHS[period]) / DAY_MS;
}

export function periodName(number: number, period: Period): string {
  const date = new Date(firstDayOf(number, period) * DAY_MS);
  const written = (parts: Intl.DateTimeFormatOptions) =>
    date.toLocaleDateString(locale(), { ...parts, year: 'numeric', timeZone: 'UTC' });
  if (period === 'year') return String(date.getUTCFullYear());
  if (period === 'quarter') return `Q${1 + date.getUTCMonth() / 3} ${date.getUTCFullYear()}`;
  if (period === 'month') return written({ month: 'short' });
  const day = written({ day: 'numeric', month: 'short' });
  return period === 'week' ? `Week of ${day}` : day;
}

/** Months, unless so many days would give too few of them or too many. */
export function periodFor(days: number): Period {
  if (days < 21) return 'day';
  if (days < 45) return 'week';
  return days < 3.1 * 365 ? 'month' : days < 8 * 365 ? 'quarter' : 'year';
}
