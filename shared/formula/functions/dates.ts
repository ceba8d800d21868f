import { SERIAL_EPOCH } from '../../table/dates';
import { ofNumbers, type Operation } from '../operators';
import { dateOf, textOf, type Value } from '../value';

const DAY_MS = 86_400_000;

const momentOf = (serial: number): Date => new Date(Math.round((serial + SERIAL_EPOCH) * 86_400) * 1000);

const part = (read: (moment: Date) => number): Operation =>
  ofNumbers([1, 1], ([serial]) => read(momentOf(serial)));

/** Whole days, months or years, as an age is counted. */
function elapsed([start, end]: number[], unit: string): Value {
  const days = Math.floor(end) - Math.floor(start);
  if (days < 0) return NaN;
  if (unit === 'D') return days;
  const [from, to] = [momentOf(start), momentOf(end)];
  const begun = 12 * (to.getUTCFullYear() - from.getUTCFullYear()) + to.getUTCMonth() - from.getUTCMonth();
  const months = begun - Number(to.getUTCDate() < from.getUTCDate());
  return unit === 'M' ? months : unit === 'Y' ? Math.floor(months / 12) : NaN;
}

/** By Excel's second argument: the weekday that starts the week, from Sunday as 0, and the number that it gets. */
const weekStarts = new Map([
  [1, [0, 1]],
  [2, [1, 1]],
  [3, [1, 0]],
]);

export const dateFunctions: Record<string, Operation> = {
  DATE: ofNumbers([3, 3], ([year, month, day]) =>
    dateOf(Date.UTC(year, month - 1, day) / DAY_MS - SERIAL_EPOCH),
  ),
  YEAR: part((moment) => moment.getUTCFullYear()),
  MONTH: part((moment) => moment.getUTCMonth() + 1),
  DAY: part((moment) => moment.getUTCDate()),
  HOUR: part((moment) => moment.getUTCHours()),
  MINUTE: part((moment) => moment.getUTCMinutes()),
  WEEKDAY: ofNumbers([1, 2], ([serial, numbering = 1]) => {
    const [firstDay, firstNumber] = weekStarts.get(numbering) ?? [NaN, NaN];
    return ((momentOf(serial).getUTCDay() - firstDay + 7) % 7) + firstNumber;
  }),
  DAYS: ofNumbers([2, 2], ([end, start]) => Math.floor(end) - Math.floor(start)),
  DATEDIF: {
    takes: [3, 3],
    build([start, end, unit]) {
      let chosen = '';
      const between = ofNumbers([2, 2], (dates) => elapsed(dates, chosen)).build([start, end]);
      return (row) => {
        chosen = textOf(unit(row)).toUpperCase();
        return between(row);
      };
    },
  },
};
