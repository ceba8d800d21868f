/**
 * A plain decimal, such as -12.50 or 0,3, kept as its value and a code for its spelling:
 *
 *   bits 0-2   its form
 *   bits 3-7   how many decimals it has
 *   bits 8-14  with 16 or 17 digits, which a double cannot tell apart: its last two digits, plus one
 */

export const forms = {
  whole: 0,
  /** A workbook's own number. No decimal mark applies to it. */
  native: 1,
  point: 2,
  comma: 3,
  /** As in 1.234, where the mark could also group thousands. The stored value takes it as a decimal mark. */
  unclearPoint: 4,
  unclearComma: 5,
} as const;

export const FORM_COUNT = 8;
export const MAX_SPELLING = (100 << 8) | 0xff;
export const NOT_PLAIN = -1;
/** A double holds any decimal of this many digits. */
export const EXACT_DIGITS = 15;

export const formOf = (spelling: number): number => spelling & 7;

const [COMMA, MINUS, POINT, ZERO] = [44, 45, 46, 48];
const LONGEST = 24;
const powersOfTen = Float64Array.from({ length: LONGEST }, (_, power) => Number(`1e${power}`));

/** Puts the value in `values[at]` and returns the spelling, or NOT_PLAIN. Runs on every cell, so it allocates nothing. */
export function scanDecimal(text: string, values: Float64Array, at: number): number {
  const end = text.length;
  const start = text.charCodeAt(0) === MINUS ? 1 : 0;
  if (end > LONGEST || start === end) return NOT_PLAIN;
  let digits = 0;
  let markAt = end;
  let isComma = false;
  for (let index = start; index < end; index++) {
    const code = text.charCodeAt(index);
    if (code >= ZERO && code <= ZERO + 9) digits = digits * 10 + (code - ZERO);
    else if ((code === POINT || code === COMMA) && markAt === end) {
      markAt = index;
      isComma = code === COMMA;
    } else return NOT_PLAIN;
  }
  const wholeDigits = markAt - start;
  const startsWithZero = text.charCodeAt(start) === ZERO;
  if (wholeDigits === 0 || markAt === end - 1 || (startsWithZero && wholeDigits > 1)) return NOT_PLAIN;

  const decimals = markAt === end ? 0 : end - markAt - 1;
  const isUnclear = decimals === 3 && wholeDigits <= 3 && !startsWithZero;
  const form =
    decimals === 0 ? forms.whole : (isUnclear ? forms.unclearPoint : forms.point) + (isComma ? 1 : 0);
  if (digits < powersOfTen[EXACT_DIGITS]) {
    // Both operands are exact, so the quotient is the correctly rounded value.
    values[at] = (start ? -digits : digits) / powersOfTen[decimals];
    return form | (decimals << 3);
  }
  if (decimals < 2 || digits >= 1e17) return NOT_PLAIN;
  values[at] = Number(isComma ? text.replace(',', '.') : text);
  const lastTwo = (text.charCodeAt(end - 2) - ZERO) * 10 + text.charCodeAt(end - 1) - ZERO;
  return form | (decimals << 3) | ((lastTwo + 1) << 8);
}

export function decimalText(value: number, spelling: number): string {
  const form = formOf(spelling);
  if (form === forms.native) return String(value);
  const decimals = (spelling >> 3) & 31;
  const nearest = Math.abs(value).toFixed(decimals);
  const text = spelling >> 8 ? withLastTwo(nearest, decimals, (spelling >> 8) - 1) : nearest;
  const sign = value < 0 || Object.is(value, -0) ? '-' : '';
  return sign + (form === forms.comma || form === forms.unclearComma ? text.replace('.', ',') : text);
}

/** Decimals of 17 digits that share a double differ by under 23 in the last place, so two digits single one out. */
function withLastTwo(nearest: string, decimals: number, lastTwo: number): string {
  const shift = ((lastTwo - Number(nearest.slice(-2)) + 150) % 100) - 50;
  if (!shift || !/^\d+\.\d\d+$/.test(nearest)) return nearest;
  const digits = String(BigInt(nearest.replace('.', '')) + BigInt(shift)).padStart(decimals + 1, '0');
  return `${digits.slice(0, -decimals)}.${digits.slice(-decimals)}`;
}
