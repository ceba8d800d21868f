/** A workbook keeps dates, times and zero-padded codes as numbers. Only the cell's format tells them apart. */

import { dateText, DAYS_FROM_1900_TO_1904, SERIAL_EPOCH } from '../../table/dates';
import type { CellValue } from '../grid';

export type NumberReader = (value: number) => CellValue;

/** Lotus took 1900 for a leap year, and Excel still has that day. */
const FALSE_LEAP_DAY = 60;
const AFTER_YEAR_9999 = 2_958_466;

/** Works out each format once. */
export function numberReaders(is1904: boolean): (format: string) => NumberReader {
  const readers = new Map<string, NumberReader>();
  return (format) => {
    let reader = readers.get(format);
    if (!reader) readers.set(format, (reader = readerOf(format, is1904)));
    return reader;
  };
}

function readerOf(format: string, is1904: boolean): NumberReader {
  if (/^0{2,}(?:\\?[- ]0+)*$/.test(format)) return (value) => zeroPadded(value, format.replaceAll('\\', ''));
  const [signs] = format.replace(/"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general/gi, '').split(';');
  const hasTime = /[hs]|\[m/i.test(signs);
  if (/[dy]/i.test(signs) || (/m/i.test(signs) && !hasTime)) return (value) => serialText(value, is1904);
  if (!hasTime) return (value) => value;
  // A format that shows the time alone may hide a date.
  return (value) => (value >= 366 && !signs.includes('[') ? serialText(value, is1904) : durationText(value));
}

function zeroPadded(value: number, pattern: string): CellValue {
  const width = pattern.replace(/\D/g, '').length;
  const digits = [...String(value).padStart(width, '0')];
  if (!Number.isInteger(value) || value < 0 || digits.length > width) return value;
  return pattern.replace(/0/g, () => digits.shift() ?? '');
}

function serialText(serial: number, is1904: boolean): CellValue {
  const days = is1904 ? serial + DAYS_FROM_1900_TO_1904 : serial;
  if (days < -600_000 || days >= AFTER_YEAR_9999) return serial;
  if (days >= 0 && days < 1) return durationText(days);
  // As text, so that it is named as a cell that is no date.
  if (Math.floor(days) === FALSE_LEAP_DAY) return '1900-02-29';
  return dateText(days + SERIAL_EPOCH + (days > 0 && days < FALSE_LEAP_DAY ? 1 : 0));
}

/** 255:10:10 */
function durationText(days: number): string {
  const seconds = Math.round(Math.abs(days) * 86_400);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return (days < 0 ? '-' : '') + parts.map((part) => String(part).padStart(2, '0')).join(':');
}

/** Whatever a library gives for a cell, as the grid keeps it. */
export function cellValue(value: unknown): CellValue {
  if (typeof value === 'number') return Number.isFinite(value) ? value : '#NUM!';
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  return String(value ?? '');
}
