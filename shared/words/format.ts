/** Figures and names as they stand in sentences, in the system's locale. */
import { clamp } from '../clamp';
import { locale } from './locale';

const formats = new Map<string, Intl.NumberFormat>();

/** Building a formatter costs a hundred times more than using one. */
function formatWith(options: Intl.NumberFormatOptions, value: number): string {
  const key = locale() + JSON.stringify(options);
  const format = formats.get(key) ?? new Intl.NumberFormat(locale(), options);
  formats.set(key, format);
  return format.format(value);
}

/** 12,345 */
export const count = (value: number): string => formatWith({ maximumFractionDigits: 0 }, value);

/** 0.940 */
export const fixed = (value: number, decimals: number): string =>
  formatWith({ minimumFractionDigits: decimals, maximumFractionDigits: decimals }, value);

/** To so many significant digits, but never rounding a whole part: 0.00123, 12,346. */
export const figure = (value: number, digits = 3): string =>
  Math.abs(value) >= 10 ** digits ? count(value) : formatWith({ maximumSignificantDigits: digits }, value);

/** 84% from 0.84. A share short of all or above none never reads 100% or 0%: 99.7%, <0.01%. */
export function percent(share: number, decimals = 0): string {
  const gap = Math.min(Math.abs(share), Math.abs(1 - share)) * 100;
  let shown = decimals;
  while (gap > 0 && gap <= 0.5 / 10 ** shown && shown < Math.max(decimals, 2)) shown++;
  const write = (value: number) =>
    formatWith({ style: 'percent', minimumFractionDigits: shown, maximumFractionDigits: shown }, value);
  const least = 0.01 / 10 ** shown;
  if (share > 0 && share < least / 2) return `<${write(least)}`;
  return share < 1 && share >= 1 - least / 2 ? `>${write(1 - least)}` : write(share);
}

/** A model's probability, which rounding may have made 0 or 1 though it never is. */
export const chance = (probability: number): string => percent(clamp(probability, 1e-9, 1 - 1e-9));

/** Jan 2, 2027, 9:30 AM */
export const dateAndTime = (moment: string | number): string =>
  new Date(moment).toLocaleString(locale(), { dateStyle: 'medium', timeStyle: 'short' });

/** "1 row", "2,000 rows" */
export const plural = (amount: number, one: string, many = `${one}s`): string =>
  `${count(amount)} ${amount === 1 ? one : many}`;

/** A name or cell in quotes, on one line and cut short if long. */
export function quoted(text: string): string {
  const letters = [...text.slice(0, 200).replace(/[\r\n\t]+/g, ' ')];
  return `“${letters.length > 60 ? `${letters.slice(0, 57).join('')}…` : letters.join('')}”`;
}

/** A name where room is short. Long names often share their start, so the middle gives way. */
export function shortened(name: string, most = 32): string {
  const spaced = name.replace(/\s+/g, ' ');
  if (2 * spaced.length <= most) return spaced;
  const letters = [...spaced];
  const room = /\p{Script=Han}/u.test(name) ? Math.ceil(most / 2) : most;
  if (letters.length <= room) return letters.join('');
  const end = Math.floor(room / 2);
  return `${letters.slice(0, room - end - 1).join('')}…${letters.slice(-end).join('')}`;
}

/** "a, b and c", or "a, b, c and 4 more" */
export function listed(items: readonly string[], most = 5, last: 'and' | 'or' = 'and'): string {
  const shown = items.length > most ? [...items.slice(0, most), `${count(items.length - most)} more`] : items;
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} ${last} ${shown.at(-1)}`;
}

/** A phrase at the start of a sentence. */
export const capitalised = (phrase: string): string => phrase.charAt(0).toUpperCase() + phrase.slice(1);
