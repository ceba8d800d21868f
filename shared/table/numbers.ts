/** Numbers as people and spreadsheets spell them. */

import { EXACT_DIGITS, forms } from './plain-decimal';

export const decimalMarks = ['.', ','] as const;
export type DecimalMark = (typeof decimalMarks)[number];

export const otherMark = (mark: DecimalMark): DecimalMark => (mark === '.' ? ',' : '.');

const LONGEST = 64;

const currencyCodes =
  'USD|EUR|GBP|CHF|JPY|CNY|RMB|INR|CAD|AUD|NZD|SEK|NOK|DKK|PLN|CZK|HUF|RON|BRL|MXN|ZAR|RUB|TRY|KRW|SGD|HKD|AED|ILS';
const currency = `(?:[A-Z]{0,2}\\p{Sc}(?:US|CA|AU|GB)?|${currencyCodes}|[kK]r\\.?|zł|Kč|Ft|lei|Fr\\.|Rs\\.?|Rp|TL|руб\\.?|元|円|원)`;
const leadingCurrency = new RegExp(`^([-+(]?) ?${currency} ?`, 'u');
const trailingCurrency = new RegExp(` ?${currency}([-)]?)$`, 'u');

export const withoutCurrency = (text: string): string =>
  text.replace(leadingCurrency, '$1').replace(trailingCurrency, '$1');

/** Groups are threes, or India's twos before a last three, all with the same mark. */
const digitsWith = (mark: DecimalMark): RegExp =>
  new RegExp(
    `^(\\d*|[1-9]\\d{0,2}([${otherMark(mark)} '])(?:(?:\\d{3}\\2)*|(?:\\d{2}\\2)+)\\d{3})` +
      `(?:[${mark}](\\d*))?(?:[eE]([-+]?\\d{1,3}))?$`,
  );
const digitPatterns = { '.': digitsWith('.'), ',': digitsWith(',') };

/** Full-width, Arabic and typographic signs as their ASCII twins. NFKC would not do: it turns 10² into 102. */
export function asciiSigns(text: string): string {
  if (!/[^ -~]/.test(text)) return text;
  return text
    .replace(/[\uff01-\uff5e]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) - 0xfee0))
    .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) & 15))
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/\p{Cf}/gu, '')
    .replace(/\s/g, ' ')
    .replaceAll('’', "'");
}

/** A short cut for -1,234.56 and $1,234.56, of which a column may hold a million. NaN leaves the cell to the patterns. */
function usualAmount(cell: string, mark: DecimalMark): number {
  const markCode = mark.charCodeAt(0);
  const groupCode = otherMark(mark).charCodeAt(0);
  const isNegative = cell[0] === '-';
  let start = Number(isNegative);
  if (cell[start] === '$' || cell[start] === '€' || cell[start] === '£') start++;
  let value = 0;
  let digits = 0;
  /** The digits since the last sign. */
  let run = 0;
  let scale = 1;
  let isGrouped = false;
  let hasMark = false;
  for (let at = start; at < cell.length; at++) {
    const code = cell.charCodeAt(at);
    if (code >= 48 && code <= 57) {
      value = 10 * value + (code - 48);
      digits++;
      run++;
      if (hasMark) scale *= 10;
      continue;
    }
    if (hasMark || run === 0 || (isGrouped && run !== 3)) return NaN;
    if (code === markCode) hasMark = true;
    else if (code === groupCode && run <= 3 && cell[start] !== '0') isGrouped = true;
    else return NaN;
    run = 0;
  }
  if (run === 0 || digits > EXACT_DIGITS || (isGrouped && !hasMark && run !== 3)) return NaN;
  // Both operands are exact, so the quotient is the correctly rounded value.
  return isNegative ? -value / scale : value / scale;
}

/** NaN unless the whole cell is one number under this decimal mark. 12% is 0.12 and (12) is -12. */
export function parseNumber(cell: string, mark: DecimalMark): number {
  if (cell.length > LONGEST) return NaN;
  const usual = usualAmount(cell, mark);
  if (!Number.isNaN(usual)) return usual;
  const bare = digitPatterns[mark].exec(cell);
  if (bare) return valueOf(bare, 0);

  // A leading apostrophe is how spreadsheets, and our own export, keep a cell from being taken for a formula.
  let text = asciiSigns(cell).trim().replace(/^'/, '');
  if (!/\d/.test(text)) return NaN;
  text = withoutCurrency(text);
  const isPercent = /%\)?$|^-?%/.test(text);
  if (isPercent) text = text.replace('%', '').trim();

  const negative = /^\((.*)\)$|^-(.*)$|^(.*[^.,])-$/.exec(text);
  const unsigned = negative ? (negative[1] ?? negative[2] ?? negative[3]) : text.replace(/^\+/, '');
  // 12,- is a price with no cents.
  const parts = digitPatterns[mark].exec(unsigned.trim().replace(/([.,])--?$/, '$1'));
  return parts ? (negative ? -1 : 1) * valueOf(parts, isPercent ? -2 : 0) : NaN;
}

/** One conversion from the digits, so that 53.8% is the same double as 0.538. */
function valueOf([, whole, group, fraction = '', exponent = '0']: RegExpExecArray, shift: number): number {
  const value = Number(
    `${group ? whole.replaceAll(group, '') : whole}.${fraction}e${Number(exponent) + shift}`,
  );
  return Number.isFinite(value) ? value : NaN;
}

/** What `parseNumber` would make of a plain decimal, from its stored value and form. */
export function numberUnder(mark: DecimalMark, stored: number, form: number): number {
  if (form === (mark === '.' ? forms.unclearComma : forms.unclearPoint)) return Math.round(stored * 1000);
  return form === (mark === '.' ? forms.comma : forms.point) ? NaN : stored;
}

/** Digits that a number would spoil: leading zeros, more than a double holds, or a telephone number's plus. */
const codePattern = new RegExp(`^(?:0\\d+|\\d{${EXACT_DIGITS + 1},}|\\+\\d{9,})$`);
export const isDigitCode = (cell: string): boolean => codePattern.test(cell.trim());
