import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { dateText, parseDate } from '@shared/table/dates';
import { fuzzing } from '../reading/fuzzing';

describe('parseDate', () => {
  it.each([
    ['2025-03-04', '2025-03-04'],
    ['2025/3/4', '2025-03-04'],
    ['20250304', '2025-03-04'],
    ['4.3.25', '2025-03-04'],
    ['04/03/75', '1975-03-04'],
    ['04-Mar-25', '2025-03-04'],
    ['04MAR2025', '2025-03-04'],
    ['Tuesday, March 4th, 2025', '2025-03-04'],
    ['4. März 2025', '2025-03-04'],
    ['1er août 2025', '2025-08-01'],
    ['2025年3月4日', '2025-03-04'],
    ['Mar-25', '2025-03-01'],
    ['2025-03', '2025-03-01'],
    ['2025-03-30T02:30:00Z', '2025-03-30 02:30'],
    ['2025-03-04T23:30:05.250+09:00', '2025-03-04 23:30:05'],
    ['2025/03/04 1:05:09 PM GMT+1', '2025-03-04 13:05:09'],
    ['4/3/2025 12:10 am', '2025-03-04 00:10'],
    ['Tue, 04 Mar 2025 10:00:00 GMT', '2025-03-04 10:00'],
    ['March 4, 2025 at 9:15 PM', '2025-03-04 21:15'],
  ])('reads %s', (text, iso) => expect(dateText(parseDate(text, 'day-first'))).toBe(iso));

  it.each([
    '',
    '2025',
    '31/02/2025',
    '2025-13-01',
    '1900-02-29',
    '00/01/2025',
    '12:30',
    '2025-03-04 25:00',
    'May',
    'Mark 12',
    '1.2.3',
    '3-4',
    '4 jui 2025',
  ])('refuses %j', (text) => expect(parseDate(text, 'day-first')).toBeNaN());

  it('counts days from 1970', () => expect(parseDate('01/02/1970 18:00', 'month-first')).toBe(1.75));

  it.each([
    'en-US',
    'en-GB',
    'de-DE',
    'fr-FR',
    'es-ES',
    'it-IT',
    'pt-BR',
    'nl-NL',
    'sv-SE',
    'pl-PL',
    'ru-RU',
    'ja-JP',
    'ko-KR',
  ])('reads back what Intl writes in %s', (locale) => {
    const formats = (['short', 'medium', 'long'] as const).map(
      (dateStyle) => new Intl.DateTimeFormat(locale, { dateStyle, timeZone: 'UTC' }),
    );
    fc.assert(
      fc.property(fc.integer({ min: -7000, max: 25_000 }), fc.constantFrom(...formats), (day, format) => {
        const text = format.format(day * 86_400_000);
        // Korean's short form starts with a two-digit year, which nothing in the cell shows.
        fc.pre(!/^\d\d\. \d+\. \d+\.$/.test(text));
        expect(parseDate(text, locale === 'en-US' ? 'month-first' : 'day-first'), text).toBe(day);
      }),
      fuzzing(150),
    );
  });

  it('gives NaN, or a date that reads back, for any text', () => {
    const piece = fc.constantFrom(
      ...'0 1 12 13 29 31 99 2024 9999 - / . : T pm Z mar feb , 年'.split(' '),
      ' ',
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 11 }), (pieces) => {
        const day = parseDate(pieces.join(''), 'month-first');
        return Number.isNaN(day) || Math.abs(parseDate(dateText(day), 'day-first') - day) < 1e-4;
      }),
      fuzzing(10_000),
    );
  });
});

it('shows a day past the calendar as its number', () => expect(dateText(1e9)).toBe('1000000000'));
