/** A term is one line of each equation: a number, a date's trend, or one value of a category against its baseline. */
import type { Note } from '../../note';
import { sum } from '../../sum';
import { quoted } from '../../words/format';
import { type Factor, isFactor, type Measure, type Predictor } from './study';

export type Term = { predictor: Measure } | { predictor: Factor; level: number };

export const daysIn = { day: 1, week: 7, year: 365.25 } as const;
export type DateUnit = keyof typeof daysIn;

function rangeOf(values: Float64Array): { least: number; most: number } {
  let least = Infinity;
  let most = -Infinity;
  for (let at = 0; at < values.length; at++) {
    const value = values[at];
    if (value < least) least = value;
    if (value > most) most = value;
  }
  return { least, most };
}

/** Dates count from their first day, in the largest unit that they span several of, so that odds ratios stay readable. */
export function dateScale({ values }: Measure): { unit: DateUnit; firstDay: number } {
  const { least, most } = rangeOf(values);
  const span = most - least;
  const unit = span >= 2 * daysIn.year ? 'year' : span >= 8 * daysIn.week ? 'week' : 'day';
  return { unit, firstDay: Math.floor(least) };
}

/** One unit, unless that is far from the column's spread: then the nearest power of ten. */
export function readableStep({ values }: Measure): number {
  const mean = sum(values) / values.length;
  let squares = 0;
  for (let at = 0; at < values.length; at++) squares += (values[at] - mean) ** 2;
  const spread = Math.sqrt(squares / values.length);
  const { least, most } = rangeOf(values);
  return spread < 50 && most - least >= 1 ? 1 : Number(`1e${Math.round(Math.log10(spread))}`);
}

function termsOfOne(predictor: Predictor): Term[] {
  if (isFactor(predictor))
    return [...predictor.levels.keys()]
      .filter((level) => level !== predictor.baseline)
      .map((level) => ({ predictor, level }));
  const { least, most } = rangeOf(predictor.values);
  return least < most ? [{ predictor }] : [];
}

export function termsOf(predictors: Predictor[]): { terms: Term[]; notes: Note[] } {
  const each = predictors.map(termsOfOne);
  const notes = predictors
    .filter((_, at) => each[at].length === 0)
    .map(({ name }) => ({
      code: 'constant-column',
      message: `${quoted(name)} is the same in every row of the table, so it is left out.`,
      column: name,
    }));
  return { terms: each.flat(), notes };
}

export const predictorsOf = (terms: Term[]): Predictor[] => [...new Set(terms.map((term) => term.predictor))];
