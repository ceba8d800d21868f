/** What a column's dates say together, that none says alone. */

import type { Cells } from '../../table/cells';
import { type DateOrder, parseDate, USUAL_LAST_YEAR, yearOf } from '../../table/dates';
import { namesBirth, namesMonth } from './headers';
import { sampledTexts } from './sample';

const SAMPLED_ROWS = 1000;

/**
 * 1/1, 2/1, 3/1 and so on: the figure that never changes is the day of a monthly series. The first days of one
 * January look the same, so it is sure only with several years, quarters, or a header that says so. All twelve
 * months of one year make it likely.
 */
export function monthlyOrder(
  header: string,
  cells: Cells,
): { order: DateOrder; isSure: boolean } | undefined {
  const [firsts, seconds, years] = [new Set<number>(), new Set<number>(), new Set<string>()];
  for (const text of sampledTexts(cells, SAMPLED_ROWS)) {
    const figures = /^(\d\d?)[-/](\d\d?)[-/](\d+)(?: (?:0?0:00(?::00)?|12:00(?::00)? ?am))?$/i.exec(text);
    if (!figures) return undefined;
    firsts.add(Number(figures[1]));
    seconds.add(Number(figures[2]));
    years.add(figures[3]);
  }
  const [days, months] = firsts.size === 1 ? [firsts, seconds] : [seconds, firsts];
  if (days.size !== 1 || months.size < 2) return undefined;
  const isQuarterly = months.size === 4 && new Set([...months].map((month) => month % 3)).size === 1;
  const isSure = namesMonth(header) || (years.size > 1 && months.size > 2) || (days.has(1) && isQuarterly);
  const isLikely = days.has(1) && months.size === 12;
  return isSure || isLikely ? { order: days === firsts ? 'day-first' : 'month-first', isSure } : undefined;
}

/** The years that the cells give by two digits, from 0 to 99, rising. */
function shortYears(cells: Cells, order: DateOrder): number[] {
  const years = new Set<number>();
  for (const text of sampledTexts(cells, SAMPLED_ROWS)) {
    const days = parseDate(text, order, 1999);
    if (Math.abs(parseDate(text, order, 2099) - days) > 0) years.add(yearOf(days) - 1900);
  }
  return [...years].sort((a, b) => a - b);
}

const OLDEST_AGE = 112;

/** Where people are nearly a hundred, the years just before theirs are older people's, unless babies lead up to them. */
function lastBirthYear(years: readonly number[], thisYear: number): number {
  const holdsAny = (first: number, last: number) =>
    years.some((year) => (year - (first % 100) + 100) % 100 <= last - first);
  if (!holdsAny(thisYear + 1, thisYear + 3)) return thisYear;
  for (let last = thisYear; last >= thisYear + 100 - OLDEST_AGE; last--)
    if (!holdsAny(last - 4, last)) return last;
  return thisYear;
}

/**
 * The latest year that two digits stand for, where that is not the usual one. Nobody is born in the future; and the
 * years of any column are one run, which the turn of the century must not cut.
 */
export function lastYearOf(header: string, cells: Cells, order: DateOrder): number | undefined {
  const thisYear = new Date().getUTCFullYear();
  const years = shortYears(cells, order);
  if (namesBirth(header)) return lastBirthYear(years, thisYear);
  if (years.length < 2) return undefined;

  const gapsAfter = years.map((year, at) => (years[at + 1] ?? years[0] + 100) - year);
  const widest = gapsAfter.indexOf(Math.max(...gapsAfter));
  const [start, end] = [years[(widest + 1) % years.length], years[widest]];
  const yearsFromStart = (year: number) => (year - start + 100) % 100;
  const isCut = yearsFromStart(USUAL_LAST_YEAR % 100) < yearsFromStart(end);
  if (!isCut) return undefined;
  // The run may be 1928 to 1975 or 2028 to 2075. Mostly before 2040 it is a plan, and otherwise history.
  const middle = start + yearsFromStart(end) / 2;
  if (start < end && middle < USUAL_LAST_YEAR % 100) return 2000 + end + (gapsAfter[widest] >> 1);
  return gapsAfter[widest] < 5 ? thisYear : Math.min(thisYear, 1999 + start);
}
