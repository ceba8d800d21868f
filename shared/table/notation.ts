/** What a column writes around its numbers, such as a unit or "DR". Reading decides it, and stores it in the guess. */

import * as z from 'zod';
import { endsInDigit, isDigitAt } from './digits';
import { clockUnits, parseDuration } from './durations';
import { asciiSigns, type DecimalMark, parseNumber, withoutCurrency } from './numbers';
import { inOtherUnit, withoutUnit } from './units';

const ledgerSides = ['debit', 'credit'] as const;
type LedgerSide = (typeof ledgerSides)[number];

export const notationSchema = z.object({
  /** As in 12 kg. */
  unit: z.string().optional(),
  /** 180 lb among kilograms is converted. */
  convertsUnits: z.boolean().optional(),
  /** 30k is 30,000. */
  kIsThousand: z.boolean().optional(),
  /** <3 and "89 or older" count as their limits. */
  hasLimits: z.boolean().optional(),
  /** As accounting formats show it: "$ -". */
  dashIsZero: z.boolean().optional(),
  /** Amounts are marked DR or CR, and those of this side are negative. */
  negativeSide: z.enum(ledgerSides).optional(),
  /** The cells are times or durations, counted in this unit. */
  clockUnit: z.enum(clockUnits).optional(),
  /** A bare 7 is 7%. */
  bareIsPercent: z.boolean().optional(),
  /** Takes a later file's numbers, once they are read, to the project's scale: from pounds to kilograms, say. */
  scale: z.number().positive().optional(),
});

export type Notation = z.infer<typeof notationSchema>;

const LONGEST = 48;

const limitBefore =
  /^\s*(?:[<>]=?|[≤≥＜＞]|under|over|below|above|up to|at (?:least|most)|(?:less|fewer|more|greater) than)\s*(?=\S*\s?\d)/i;
const limitAfter =
  /(?<=\d)\s?(?:\+|plus\b)(?=\s*(?:\p{L}+\s*)?$)|\s(?:or|and|&) (?:more|over|above|older|up|higher|greater|less|fewer|under|below|younger|lower)\s*$/iu;

/** "3" from "<3", and "10 years" from "10+ years". */
export function withoutLimit(text: string): string {
  if (text.length > LONGEST) return text;
  const rest = isDigitAt(text, 0) ? text : text.replace(limitBefore, '');
  return endsInDigit(rest) ? rest : rest.replace(limitAfter, '');
}

/** A dash for an amount, and whether a currency stands with it. Excel pads it with question marks for the decimals. */
export function dashOf(text: string): 'bare' | 'with-currency' | undefined {
  if (text.length > LONGEST || endsInDigit(text)) return undefined;
  if (!/[-\u2010-\u2015\u2212]/.test(text) || /\d/.test(text)) return undefined;
  const signs = asciiSigns(text).replace(/ |(?<=-)\?+/g, '');
  if (signs === '-') return 'bare';
  return withoutCurrency(signs) === '-' ? 'with-currency' : undefined;
}

// Before the amount it needs a space, since CR1042 is more likely a reference.
const sideMark = /^\s*(dr|cr|debit|credit)\.?\s|(?<!\p{L})(dr|cr|debit|credit)\.?\s*$/iu;

/** D and C, or the German Soll and Haben. These are units too, so only a column with both sides is read by them. */
export const sideLetter = /(?<=[.,]\d\d)\s?([DCSH])\s*$/;

export function splitSide(text: string): { amount: string; side: LedgerSide } | undefined {
  if (text.length > LONGEST) return undefined;
  const letter = sideLetter.exec(text);
  if (letter)
    return { amount: text.slice(0, letter.index), side: 'DS'.includes(letter[1]) ? 'debit' : 'credit' };
  const mark = sideMark.exec(text);
  if (!mark) return undefined;
  const side = /^d/i.test(mark[1] ?? mark[2]) ? 'debit' : 'credit';
  return { amount: text.replace(sideMark, ''), side };
}

/** "$30" from "$30k". */
export const thousandsIn = (text: string): string | undefined =>
  text.length > LONGEST ? undefined : /^(.*\d) ?k\s*$/i.exec(text)?.[1];

/** Rounded to a spreadsheet's digits, so that 57 hundredths are the same double as 0.57. */
export const scaled = (value: number, factor: number): number =>
  factor === 1 || !Number.isFinite(value) ? value : Number((value * factor).toPrecision(15));

/** A cell's number, before any `scale`. NaN unless the whole cell is one. */
export function parseAmount(cell: string, mark: DecimalMark, notation: Notation): number {
  if (notation.dashIsZero && dashOf(cell)) return 0;
  const text = notation.hasLimits ? withoutLimit(cell) : cell;
  if (notation.clockUnit) {
    const duration = parseDuration(text, notation.clockUnit);
    if (!Number.isNaN(duration)) return duration;
  }
  const entry = notation.negativeSide && splitSide(text);
  if (entry) {
    const size = Math.abs(parseNumber(entry.amount, mark));
    return entry.side === notation.negativeSide ? 0 - size : size;
  }
  const thousands = notation.kIsThousand && thousandsIn(text);
  if (thousands) return scaled(parseNumber(thousands, mark), 1000);
  const other = notation.convertsUnits && notation.unit && inOtherUnit(text, notation.unit);
  if (other) return scaled(parseNumber(other.amount, mark), other.factor);
  const value = parseNumber(withoutUnit(text, notation.unit), mark);
  return notation.bareIsPercent && !/[%％]/.test(text) ? scaled(value, 0.01) : value;
}
