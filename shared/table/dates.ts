/** Dates as days since 1970-01-01. The clock time counts as written: no time zone, the computer's least of all, moves it. */

import { digitAt } from './digits';
import { monthNamed } from './month-names';
import { asciiSigns } from './numbers';

export const dateOrders = ['day-first', 'month-first'] as const;
export type DateOrder = (typeof dateOrders)[number];

export const otherOrder = (order: DateOrder): DateOrder =>
  order === 'day-first' ? 'month-first' : 'day-first';

export const DAY_MS = 86_400_000;
const LONGEST = 80;
/** The latest year that two digits stand for, where a column's cells say nothing else. */
export const USUAL_LAST_YEAR = 2039;
/** Where day 0 of a spreadsheet's serial numbers lies, for every date from March 1900 on. */
export const SERIAL_EPOCH = -25_569;
export const DAYS_FROM_1900_TO_1904 = 1462;

const clock =
  /(?:t|,? (?:at |um |à |- )?)(\d\d?):(\d\d)(?::(\d\d(?:[.,]\d+)?))? ?(?:([ap])\.? ?m\.?|uhr|h)?(?: ?(?:z|[a-z]{2,4}t|utc|gmt))?(?: ?[-+]\d\d?(?::?\d\d)?)?$/;
const weekday = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? (?=.*\d.*\d)|^\p{L}+\.?, (?=.*\d\D+\d)/u;

/** NaN unless the whole cell is a date. `order` matters only where both day and month are figures before the year. */
export function parseDate(cell: string, order: DateOrder, lastYear = USUAL_LAST_YEAR): number {
  if (cell.length > LONGEST) return NaN;
  // A short cut for the usual spelling, of which a column may hold a million.
  const iso = /^(\d{4})-(\d\d)-(\d\d)(?:[T ](\d\d):(\d\d):(\d\d(?:\.\d+)?)Z?)?$/.exec(cell);
  if (iso) return dayOf(iso[1], Number(iso[2]), iso[3]) + (iso[4] ? shareOfDay(iso[4], iso[5], iso[6]) : 0);

  const text = asciiSigns(cell).trim().toLowerCase();
  const time = text.includes(':') ? clock.exec(text) : null;
  const day = calendarDay(time ? text.slice(0, time.index).trimEnd() : text, order, lastYear);
  return time ? day + shareOfDay(time[1], time[2], time[3], time[4]) : day;
}

const twoDigitsAt = (text: string, at: number): number => 10 * digitAt(text, at) + digitAt(text, at + 1);

/** `parseDate` for a whole column. A million times that end in 14:05 or 14:05:09 fall on few days, and each day is read once. */
export function dateReader(order: DateOrder, lastYear?: number): (cell: string) => number {
  const days = new Map<string, number>();
  return (cell) => {
    const end = cell.length - Number(cell[cell.length - 1] === 'Z');
    const clockAt = end - (cell[end - 6] === ':' ? 8 : 5);
    const hasClock = (cell[clockAt - 1] === ' ' || cell[clockAt - 1] === 'T') && cell[clockAt + 2] === ':';
    if (!hasClock || cell[end - 3] !== ':' || cell.length > LONGEST) return parseDate(cell, order, lastYear);
    const hours = twoDigitsAt(cell, clockAt);
    const minutes = twoDigitsAt(cell, clockAt + 3);
    const seconds = clockAt + 5 === end ? 0 : twoDigitsAt(cell, clockAt + 6);
    if (!(hours < 24 && minutes < 60 && seconds < 60)) return parseDate(cell, order, lastYear);
    const dayText = cell.slice(0, clockAt);
    let day = days.get(dayText);
    if (day === undefined) days.set(dayText, (day = parseDate(`${dayText}00:00`, order, lastYear)));
    return day + (hours * 3600 + minutes * 60 + seconds) / 86_400;
  };
}

function shareOfDay(hours: string, minutes: string, seconds = '0', half?: string): number {
  const second = Number(seconds.replace(',', '.'));
  if (Number(hours) > (half ? 12 : 24) || Number(minutes) > 59 || second >= 61) return NaN;
  const hour = half ? (Number(hours) % 12) + (half === 'p' ? 12 : 0) : Number(hours);
  return (hour * 3600 + Number(minutes) * 60 + second) / 86_400;
}

function calendarDay(text: string, order: DateOrder, lastYear: number): number {
  const yearFirst =
    /^(\d{4})(?:[-/]|\. ?| ?[年년] ?)(\d\d?)(?:[-/]|\. ?| ?[月월] ?)(\d\d?)[.日일]?$/.exec(text) ??
    /^((?:19|20)\d\d)(\d\d)(\d\d)$/.exec(text);
  if (yearFirst) return dayOf(yearFirst[1], Number(yearFirst[2]), yearFirst[3]);

  const yearLast = /^(\d\d?)([-/]|\. ?)(\d\d?)\2(\d{4}|\d\d)\.?$/.exec(text);
  if (yearLast) {
    const [, first, , second] = yearLast;
    const year = fullYear(yearLast[4], lastYear);
    return order === 'day-first' ? dayOf(year, Number(second), first) : dayOf(year, Number(first), second);
  }
  const month =
    /^(?<year>(?:19|20)\d\d)(?:[-/](?<month>\d\d)|年(?<cjk>\d\d?)月)$/.exec(text)?.groups ??
    /^(?<month>\d\d?)[-/](?<year>(?:19|20)\d\d)$/.exec(text)?.groups;
  return month ? dayOf(month.year, Number(month.month ?? month.cjk), '1') : namedMonthDay(text, lastYear);
}

/** 3 March 2025, Mar 3rd, 2025, 03-Mar-25, 2025-Mar-03, 3 de marzo de 2025, March 2025, Mar-25 */
function namedMonthDay(text: string, lastYear: number): number {
  if (!/\d\d/.test(text) || /[^\p{L}\p{M}\d ,./'-]/u.test(text)) return NaN;
  const bare = text
    .replace(weekday, '')
    .replace(/(\d)(?:st|nd|rd|th|er|º)(?!\p{L})| (?:of|del?) | г\.$/gu, '$1 ');
  const words = bare.match(/[\p{L}\p{M}]+/gu) ?? [];
  const figures = bare.match(/\d+/g) ?? [];
  const month = words.length === 1 ? monthNamed(words[0] ?? '') : undefined;
  const [first = '', second] = figures;
  if (month === undefined || figures.length > 2) return NaN;
  if (second !== undefined)
    return first.length === 4 ? dayOf(first, month, second) : dayOf(fullYear(second, lastYear), month, first);
  return first.length === 4 || /^\p{L}+\.?(?:-| ?')\d\d$/u.test(bare)
    ? dayOf(fullYear(first, lastYear), month, '1')
    : NaN;
}

const fullYear = (written: string, lastYear: number): string =>
  written.length === 2 ? String(lastYear - ((lastYear - Number(written)) % 100)) : written;

function dayOf(yearText: string, month: number, dayText: string): number {
  const year = Number(yearText);
  if (year < 1000 || year > 9999 || month < 1 || month > 12 || dayText.length > 2) return NaN;
  const day = Number(dayText);
  const time = Date.UTC(year, month - 1, day);
  return day >= 1 && (day <= 28 || time < Date.UTC(year, month, 1)) ? time / DAY_MS : NaN;
}

export const yearOf = (days: number): number => new Date(days * DAY_MS).getUTCFullYear();

/** 2025-03-31, with 14:05 or 14:05:09 after it if the time is not midnight. */
export function dateText(days: number): string {
  const moment = new Date(Math.round(days * 86_400) * 1000);
  // A stranger's project can hold any number as a date.
  if (Number.isNaN(moment.getTime())) return String(days);
  const [date, time] = moment.toISOString().split('T');
  return time.startsWith('00:00:00') ? date : `${date} ${time.slice(0, 8).replace(/:00$/, '')}`;
}
