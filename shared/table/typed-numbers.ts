/** Numbers that a person types for a column, in a cell, a filter, a cut point or What if. They mean what they would in the sheet. */

import { sum } from '../sum';
import { locale } from '../words/locale';
import type { Cells } from './cells';
import { clockText } from './durations';
import { type Notation, notationSchema, parseAmount, scaled } from './notation';
import { type DecimalMark, otherMark } from './numbers';
import { forms } from './plain-decimal';
import { logSize } from './sizes';
import { type SheetPart, partAt, type Source } from './source';
import { correctedValue } from './type-values';

/** How a column shows its numbers. */
export interface NumberStyle extends Notation {
  decimalMark: DecimalMark;
  /** Its numbers are bare and above 1, so a typed 85% is 85 and not 0.85. */
  dropsPercentSign?: boolean;
}

const LOOKED_AT = 1000;

export function showsPercents({ texts, textCounts, formCounts }: Cells): boolean {
  const figures = texts.slice(0, LOOKED_AT).filter((text) => /\d/.test(text));
  const percents = figures.filter((text) => /[%％]/.test(text));
  return percents.length > figures.length / 2 && sum(textCounts) - textCounts[0] >= sum(formCounts);
}

const showsMarks = ({ texts, formCounts }: Cells): boolean =>
  formCounts[forms.unclearPoint] + formCounts[forms.unclearComma] + formCounts[forms.native] > 0 ||
  texts.slice(0, LOOKED_AT).some((text) => /\d[.,]\d/.test(text));

const localeMark = (): DecimalMark => ((1.5).toLocaleString(locale()).includes(',') ? ',' : '.');

/** That of the column's first file, unless another is given. Where the file shows no decimal mark, the computer's holds. */
export function numberStyleOf(source: Source, part: SheetPart | undefined = source.parts[0]): NumberStyle {
  if (!part) return { decimalMark: localeMark() };
  const { cells, guess } = part;
  const bareIsPercent = guess.bareIsPercent === true || showsPercents(cells);
  return {
    ...notationSchema.parse(guess),
    decimalMark: guess.markIsSure || showsMarks(cells) ? guess.decimalMark : localeMark(),
    bareIsPercent,
    dropsPercentSign: !bareIsPercent && logSize(cells.numbers?.subarray(0, LOOKED_AT) ?? []) > 0,
  };
}

/** NaN unless the text is a number. The other decimal mark is taken only where the column's own makes no sense of it. */
export function readTypedNumber(typed: string, style: NumberStyle): number {
  const text = style.dropsPercentSign ? typed.replace('%', '') : typed;
  const value = parseAmount(text, style.decimalMark, style);
  return scaled(
    Number.isNaN(value) ? parseAmount(text, otherMark(style.decimalMark), style) : value,
    style.scale ?? 1,
  );
}

/** A value as it would be typed. */
export function writeNumber(
  value: number,
  { decimalMark, bareIsPercent, clockUnit, scale = 1 }: NumberStyle,
): string {
  const unscaled = scaled(value, 1 / scale);
  if (clockUnit) return clockText(unscaled, clockUnit);
  const digits = String(bareIsPercent ? scaled(unscaled, 100) : unscaled).replace('.', decimalMark);
  return bareIsPercent ? `${digits}%` : digits;
}

/**
 * What to keep for a text that is typed into a row. A correction is read as the file's cells are, so 12 among
 * percents is kept as 12%.
 */
export function correctionWriter(source: Source): (row: number, typed: string) => string {
  if ((source.rule.kind ?? source.guess?.kind) !== 'number') return (_, typed) => typed;
  const styles = new Map(source.parts.map((part) => [part, numberStyleOf(source, part)]));
  const usualStyle = numberStyleOf(source);
  return (row, typed) => {
    const part = partAt(source, row);
    const guess = part?.guess ?? source.guess;
    const style = (part && styles.get(part)) ?? usualStyle;
    const meant = readTypedNumber(typed, style);
    if (Number.isNaN(meant) || meant === correctedValue(typed, 'number', guess)) return typed;
    return writeNumber(meant, { ...style, decimalMark: guess?.decimalMark ?? '.' });
  };
}

/** A result of arithmetic with as many decimals as Excel shows. */
export const shortNumber = (value: number): string =>
  String(Math.abs(value) < 1e9 ? Number(value.toPrecision(10)) : value);
