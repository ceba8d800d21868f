/** Text into a plain decimal. This runs on every cell of a file: it allocates nothing and branches little. */

import { EXACT_DIGITS, forms, PADDED } from './plain-decimal';

export const NOT_PLAIN = -1;

const LONGEST = 24;
const powersOfTen = Float64Array.from({ length: LONGEST }, (_, power) => Number(`1e${power}`));
// Once, since each use of another bundle's export is a call.
const { whole, point, unclearPoint } = forms;
const inexactFrom = powersOfTen[EXACT_DIGITS];

/** Puts the value in `values[at]` and returns the spelling, or NOT_PLAIN. */
export function scanDecimal(text: string, values: Float64Array, at: number): number {
  const SPACE = 32;
  const COMMA = 44;
  const MINUS = 45;
  const POINT = 46;
  const ZERO = 48;

  const end = text.length;
  if (end === 0 || end > LONGEST) return NOT_PLAIN;
  let first = text.charCodeAt(0);
  if (first > ZERO + 9) return NOT_PLAIN;
  const isPadded = first === SPACE && end > 1;
  if (isPadded) first = text.charCodeAt(1);
  const minus = Number(first === MINUS);
  const start = Number(isPadded) + minus;

  let digits = 0;
  let markAt = end;
  let comma = 0;
  for (let index = start; index < end; index++) {
    const code = text.charCodeAt(index);
    if (code >= ZERO && code <= ZERO + 9) digits = digits * 10 + (code - ZERO);
    else if ((code === POINT || code === COMMA) && markAt === end) {
      markAt = index;
      comma = Number(code === COMMA);
    } else return NOT_PLAIN;
  }
  const wholeDigits = markAt - start;
  if (wholeDigits === 0 || markAt === end - 1) return NOT_PLAIN;
  const leadingZero = Number(text.charCodeAt(start) === ZERO);
  if (leadingZero & Number(wholeDigits > 1)) return NOT_PLAIN;

  const decimals = markAt === end ? 0 : end - markAt - 1;
  const isUnclear = decimals === 3 && wholeDigits <= 3 && !leadingZero;
  const form = decimals === 0 ? whole : (isUnclear ? unclearPoint : point) + comma;
  const spelling = form | (decimals << 3) | (isPadded ? PADDED : 0);
  if (digits < inexactFrom) {
    // Both operands are exact, so the quotient is the correctly rounded value.
    values[at] = (digits / powersOfTen[decimals]) * (1 - 2 * minus);
    return spelling;
  }
  if (decimals < 2 || digits >= 1e17) return NOT_PLAIN;
  values[at] = Number(comma ? text.replace(',', '.') : text);
  const lastTwo = (text.charCodeAt(end - 2) - ZERO) * 10 + text.charCodeAt(end - 1) - ZERO;
  return spelling | ((lastTwo + 1) << 8);
}
