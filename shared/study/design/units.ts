/** The units in which a line speaks of a number or a date. */
import type { ValueColumn } from '../../table/column';
import { shapeOf } from '../../terms/shapes';
import type { ColumnSummary, NumberSummary } from '../../terms/summary';
import type { StudyTerm } from './terms';

export const daysIn = { day: 1, week: 7, year: 365.25 } as const;
export type DateUnit = keyof typeof daysIn;

/** Dates count from their first day, in the largest unit that they span several of, so that odds ratios stay readable. */
export function dateScale({ lowest, highest }: NumberSummary): { unit: DateUnit; firstDay: number } {
  const span = highest - lowest;
  const unit = span >= 2 * daysIn.year ? 'year' : span >= 8 * daysIn.week ? 'week' : 'day';
  return { unit, firstDay: Math.floor(lowest) };
}

/** A line counts (value − origin) / unit. */
export function originAndUnitOf(column: ColumnSummary | null): { origin: number; unit: number } {
  if (column?.kind !== 'date') return { origin: 0, unit: 1 };
  const { unit, firstDay } = dateScale(column);
  return { origin: firstDay, unit: daysIn[unit] };
}

/** How far a feature typically is from its middle, in its line's units. */
export function typicalStep({ learned, column }: StudyTerm, feature = 0): number {
  return (shapeOf(learned).scaling?.(learned, feature).spread ?? 1) / originAndUnitOf(column).unit;
}

/** One wild value can make a standard deviation as large as it likes, so it counts for at most so many typical steps. */
const MOST_STEPS_IN_SPREAD = 3;

/** One unit, unless that is far from the spread of the rows, each counted once: then the nearest power of ten. */
export function readableStep(
  term: StudyTerm,
  { values }: ValueColumn,
  rows: Int32Array,
  summary: NumberSummary,
): number {
  let [gaps, squares] = [0, 0];
  for (let at = 0; at < rows.length; at++) {
    const gap = values[rows[at]] - summary.mean;
    gaps += gap;
    squares += gap * gap;
  }
  const deviation = Math.sqrt(squares / rows.length - (gaps / rows.length) ** 2);
  const spread = Math.min(deviation, MOST_STEPS_IN_SPREAD * typicalStep(term));
  const range = ((summary.highest - summary.lowest) * spread) / deviation;
  return spread < 50 && range >= 1 ? 1 : Number(`1e${Math.round(Math.log10(spread))}`);
}
