/** A date's month and weekday, as categories. Its trend is encoded as a number. */
import { BLANK, type DateColumn } from '../table/column';

const MILLISECONDS_A_DAY = 86_400_000;

// prettier-ignore
export const calendar = {
  month: ['January', 'February', 'March', 'April', 'May', 'June', 'July', 'August', 'September', 'October', 'November', 'December'],
  weekday: ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'],
};

/** For each of `rows`, an index into the calendar's names. */
export function calendarCodes(
  column: DateColumn,
  aspect: keyof typeof calendar,
  rows: Int32Array,
): Int32Array {
  const date = new Date(0);
  return rows.map((row) => {
    date.setTime(Math.floor(column.values[row]) * MILLISECONDS_A_DAY);
    const code = aspect === 'month' ? date.getUTCMonth() : date.getUTCDay();
    return Number.isNaN(code) ? BLANK : code;
  });
}
