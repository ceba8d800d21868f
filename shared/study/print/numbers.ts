/** Figures as the table prints them: in forms that a spreadsheet reads back as numbers. */
import { clamp } from '../../clamp';
import { fixed } from '../../words/format';

/** 1.23E+8 from its base-10 logarithm, which also serves sizes that no double can hold. */
function scientific(logarithm: number): string {
  const power = Math.floor(logarithm - Math.log10(0.9995));
  return `${fixed(10 ** (logarithm - power), 2)}E${power < 0 ? '' : '+'}${power}`;
}

/** Three decimals, or as many more as keep two digits. What is below a millionth of `scale` is rounding. */
export function decimalText(value: number, scale = 0): string {
  const size = Math.abs(value);
  if (size <= 1e-6 * scale) return fixed(0, 3);
  if (size < 1e-5 || size >= 1e9) return (value < 0 ? '-' : '') + scientific(Math.log10(size));
  return fixed(value, Math.max(3, 1 - Math.floor(Math.log10(size))));
}

/** Figures to be read side by side: all with four decimals, or as many more as the largest needs for two digits. */
export function alikeTexts(values: number[]): string[] {
  const largest = Math.max(...values.map(Math.abs));
  const decimals = largest > 0 ? clamp(1 - Math.floor(Math.log10(largest)), 4, 20) : 4;
  return values.map((value) => fixed(Math.abs(value) < 0.5 / 10 ** decimals ? 0 : value, decimals));
}

/** An odds ratio from its logarithm. It gains decimals where its `standardError` would not show in three. */
export function ratioText(estimate: number, standardError: number): string {
  const logarithm = estimate / Math.LN10;
  if (logarithm < -3 || logarithm >= 6) return scientific(logarithm);
  const decimals = Math.max(3, Math.ceil(-Math.log10(Math.max(Math.abs(estimate), standardError))) + 1);
  return fixed(Math.exp(estimate), Math.min(decimals, 12));
}

export const NO_FIGURE = '–';

export function pText(p: number): string {
  if (Number.isNaN(p)) return NO_FIGURE;
  return p < 0.001 ? `< ${fixed(0.001, 3)}` : fixed(p, 3);
}

export const pWords = (p: number): string => (p < 0.001 ? `p ${pText(p)}` : `p = ${pText(p)}`);
