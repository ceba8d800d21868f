/**
 * A plain decimal, such as -12.50 or 0,3, kept as its value and a code for its spelling:
 *
 *   bits 0-2   its form
 *   bits 3-7   how many decimals it has
 *   bits 8-14  with 16 or 17 digits, which a double cannot tell apart: its last two digits, plus one
 *   bit 15     a space stands before it, as in files with one after each separator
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
export const MAX_SPELLING = 0xffff;
export const PADDED = 1 << 15;

/** A double holds any decimal of this many digits. */
export const EXACT_DIGITS = 15;

export const formOf = (spelling: number): number => spelling & 7;
export const decimalsOf = (spelling: number): number => (spelling >> 3) & 31;
export const hasManyDigits = (spelling: number): boolean => spelling > 0xff;

export function decimalText(value: number, spelling: number): string {
  const form = formOf(spelling);
  if (form === forms.native) return String(value);
  const decimals = decimalsOf(spelling);
  const nearest = Math.abs(value).toFixed(decimals);
  const lastTwo = ((spelling >> 8) & 127) - 1;
  const text = lastTwo < 0 ? nearest : withLastTwo(nearest, decimals, lastTwo);
  const sign = (spelling & PADDED ? ' ' : '') + (value < 0 || Object.is(value, -0) ? '-' : '');
  return sign + (form === forms.comma || form === forms.unclearComma ? text.replace('.', ',') : text);
}

/** Decimals of 17 digits that share a double differ by under 23 in the last place, so two digits single one out. */
function withLastTwo(nearest: string, decimals: number, lastTwo: number): string {
  const shift = ((lastTwo - Number(nearest.slice(-2)) + 150) % 100) - 50;
  if (!shift || !/^\d+\.\d\d+$/.test(nearest)) return nearest;
  const digits = String(BigInt(nearest.replace('.', '')) + BigInt(shift)).padStart(decimals + 1, '0');
  return `${digits.slice(0, -decimals)}.${digits.slice(-decimals)}`;
}
